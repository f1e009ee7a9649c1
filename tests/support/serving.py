"""Runs a command that serves a page, as a process of its own, and talks to it."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from time import monotonic

PATIENCE = 90
"""Seconds to wait for what is sure to come. Only a test that fails waits so long."""


@dataclass
class Served:
    process: subprocess.Popen
    port: int

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def get(self, path: str, method: str = "GET", body: str | None = None, **headers: str):
        """The response, and its body. The path is sent exactly as given."""
        with closing(self.connect()) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response, response.read()

    def awaited(self, wanted: Callable[[dict], object] = bool) -> dict:
        """The first state that is as wanted."""
        version, deadline = "", monotonic() + PATIENCE
        while monotonic() < deadline:
            state = json.loads(self.get(f"/state?after={version}")[1])
            if wanted(state):
                return state
            version = state["version"]
        raise AssertionError(f"the state stayed as {state}")


@contextmanager
def serving(name: str, *arguments: object, port: int = 0) -> Iterator[tuple[subprocess.Popen, int]]:
    command = [sys.executable, "-m", "generator", name, "--no-open", "--port", port, *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(list(map(str, command)), **pipes) as process:
        try:
            announced = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
            assert announced, process.stderr.read()
            yield process, int(announced[1])
        finally:
            process.kill()
