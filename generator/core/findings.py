"""What a stage has to tell the designer: how bad, where, why, and what to do about it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple, TypeAlias

Severity: TypeAlias = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """A file as the user would name it, and a line (or a worksheet's row) from 1."""

    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


NOWHERE = Place()


@dataclass(frozen=True, slots=True)
class Finding:
    severity: Severity
    code: str
    message: str
    hint: str = ""
    place: Place = NOWHERE
    subjects: tuple[str, ...] = ()
    """Ids of the pieces concerned, the one at fault first."""

    def __str__(self) -> str:
        place = f"{self.place}: " if self.place.file else ""
        return f"{place}{self.severity}: {self.message} [{self.code}] {self.hint}".rstrip()

    def as_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "code": self.code,
            "subjects": list(self.subjects),
            "message": self.message,
            "hint": self.hint,
            "file": self.place.file,
            "line": self.place.line,
        }


class BadValue(ValueError):
    """A value that cannot be used. Whoever knows where it came from makes it a finding."""

    def __init__(self, message: str, hint: str = "", code: str = "bad-value") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.code = code

    def at(self, place: Place, *subjects: str) -> Finding:
        return Finding("error", self.code, self.message, self.hint, place, subjects)


class ContentError(Exception):
    """Work cannot go on. `findings` holds the reasons, and any warnings met on the way."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "; ".join(each.message for each in self.findings if each.severity == "error")


class Findings:
    """Gathers findings in order and without repeats, so that one run reports every problem."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._found = dict.fromkeys(findings)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def add(self, *findings: Finding) -> None:
        self._found.update(dict.fromkeys(findings))

    def error(self, code: str, message: str, hint: str, place: Place, *subjects: str) -> None:
        self.add(Finding("error", code, message, hint, place, subjects))

    def warning(self, code: str, message: str, hint: str, place: Place, *subjects: str) -> None:
        self.add(Finding("warning", code, message, hint, place, subjects))

    def note(self, code: str, message: str, hint: str, place: Place, *subjects: str) -> None:
        self.add(Finding("note", code, message, hint, place, subjects))

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self if finding.severity == "error"]

    def stop_on_errors(self) -> None:
        if self.errors:
            raise ContentError(*self)


@contextmanager
def gathering(so_far: Findings | None = None) -> Iterator[Findings]:
    """Whatever fault stops the block leaves it as a ContentError that holds all its findings."""
    findings = Findings() if so_far is None else so_far
    try:
        yield findings
    except BadValue as problem:
        raise ContentError(*findings, problem.at(NOWHERE)) from None
    except ContentError as failure:
        raise ContentError(*Findings([*findings, *failure.findings])) from None


def did_you_mean(wrong: str, names: Iterable[str]) -> str:
    """A hint that names the nearest right name, or the choices when none is near."""
    choices = {name.casefold(): name for name in names}
    if near := get_close_matches(wrong[:100].casefold(), choices, n=1):
        return f"Did you mean {choices[near[0]]!r}?"
    if not choices:
        return "There are none to choose from."
    listed = list(choices.values())
    return f"Choose from: {', '.join(listed[:16])}{', …' if len(listed) > 16 else '.'}"
