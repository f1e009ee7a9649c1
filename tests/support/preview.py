"""Runs `cutsheet preview` as a process of its own, and talks to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.serving import Served, serving


class Preview(Served):
    def state(self, wanted: Callable[[dict], object] = bool) -> dict:
        """The first whole state that is as wanted."""
        return self.awaited(lambda state: not state["partial"] and wanted(state))


def pieces_in(state: dict) -> dict[str, dict]:
    return {piece["id"]: piece for each in state["components"] for piece in each["pieces"]}


@contextmanager
def previewing(*arguments: object, port: int = 0) -> Iterator[Preview]:
    with serving("preview", *arguments, port=port) as started:
        yield Preview(*started)


def edit(file: Path, old: str, new: str) -> None:
    """As a careful editor saves: by putting a new file in the old one's place."""
    text = file.read_text(encoding="utf-8")
    assert old in text
    draft = file.with_name(f".{file.name}.tmp")
    draft.write_text(text.replace(old, new), encoding="utf-8")
    draft.replace(file)
