"""Reads a game record: a decision on each line, and comments, some of which mean something."""

import re
import shlex
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.core import limits
from generator.core.findings import BadValue, ContentError, Place
from generator.load.text_files import read_text, shown

# Left by joining files, by copying from a web page, and by old DOS editors.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_CONTROLS = re.compile(r"[\x00-\x1f\x7f]")
_MEANINGFUL = re.compile(r"#\s*(version|content|players|note)\s*:\s*(.+)", re.IGNORECASE)
_AS_WRITTEN = "as written"


class RecordLine(NamedTuple):
    text: str
    place: Place


class RecordedVersion(NamedTuple):
    variant: str | None = None
    settings: tuple[str, ...] = ()

    @property
    def options(self) -> list[str]:
        variant = ["--variant", self.variant] if self.variant else []
        return [*variant, *(word for each in self.settings for word in ("--set", each))]

    def __str__(self) -> str:
        return shlex.join(self.options) or _AS_WRITTEN


@dataclass(slots=True)
class GameRecord:
    name: str
    lines: list[RecordLine] = field(default_factory=list)
    notes: list[RecordLine] = field(default_factory=list)
    version: RecordedVersion | None = None
    content: str = ""
    """The fingerprint of the content that it was played with."""
    players: Sequence[str] = ()

    def __iter__(self) -> Iterator[RecordLine]:
        return iter(self.lines)


def read_record(path: Path) -> GameRecord:
    """Raises `ContentError` for a file that cannot be read. Whether it is legal is not asked."""
    record = GameRecord(shown(path))
    place = Place(record.name)
    try:
        for number, raw in enumerate(read_text(path, limits.RECORD_SIZE).split("\n"), 1):
            text = " ".join(unicodedata.normalize("NFC", raw.translate(_INVISIBLE)).split())
            if text and not text.startswith("#"):
                place = Place(record.name, number)
                record.lines.append(RecordLine(text, place))
                limits.CELL_LENGTH.enforce(len(text), "this line")
            elif len(text) <= limits.CELL_LENGTH.most and (found := _MEANINGFUL.fullmatch(text)):
                place = Place(record.name, number)
                _take_comment(record, found[1].lower(), RecordLine(found[2], place))
            limits.RECORD_STEPS.enforce(max(len(record.lines), len(record.notes)), "this record")
    except BadValue as problem:
        raise ContentError(problem.at(place)) from None
    return record


def comment_line(text: str) -> str:
    """Without control characters, which would make the record look like no text file."""
    return f"# {' '.join(_CONTROLS.sub(' ', text).split())}"


def version_comments(version: RecordedVersion, content: str) -> tuple[str, str]:
    return f"version: {version}", f"content: {content}"


def _take_comment(record: GameRecord, key: str, line: RecordLine) -> None:
    """One that is not in our form is an ordinary comment, such as `# version: my second draft`."""
    text = line.text
    if key == "note":
        record.notes.append(line)
    elif key == "players":
        record.players = [name.strip() for name in re.split(r",|\band\b", text) if name.strip()]
    elif key == "content" and re.fullmatch("[0-9a-f]{8}", text):
        record.content = text
    elif key == "version" and (text == _AS_WRITTEN or re.match(r"--[a-z]", text)):
        record.version = _version(text)


def _version(text: str) -> RecordedVersion:
    hint = "Give only --variant NAME, --set KEY=VALUE and --players N, or write `as written`."
    refusal = BadValue("the version that this record names cannot be read", hint)
    try:
        words = [] if text == _AS_WRITTEN else shlex.split(text)
        options = list(zip(words[::2], words[1::2], strict=True))
    except ValueError:
        raise refusal from None
    variant, settings = None, []
    for flag, value in options:
        if flag == "--variant":
            variant = value
        elif flag == "--players":
            settings.append(f"rules.players={value}")
        elif flag == "--set" and "=" in value.lstrip("= "):
            settings.append(value)
        else:
            raise refusal
    return RecordedVersion(variant, tuple(settings))
