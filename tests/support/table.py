"""Runs `cutsheet play` as a process of its own, and talks to it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support.serving import Served, serving


class ServedTable(Served):
    def view(self) -> dict:
        return self.awaited()

    def waiting(self) -> dict:
        """The view once a person is needed, or the game is over."""
        return self.awaited(lambda view: view["awaited"] is not None or view["player"] is None)

    def ask(self, act: str, **details: object) -> int:
        body = json.dumps({"position": self.view()["position"], **details})
        return self.get(f"/{act}", "POST", body)[0].status


@contextmanager
def playing(*arguments: object) -> Iterator[ServedTable]:
    with serving("play", "--seed", 1, *arguments) as (process, port):
        yield ServedTable(process, port)
