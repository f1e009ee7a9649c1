"""Results go to standard output. Findings and progress go to standard error."""

import codecs
import io
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Protocol

import typer

from generator.core.findings import Finding
from generator.core.folding import folded
from generator.core.progress import Progress
from generator.core.words import counted

_COLOURS = {"error": "red", "warning": "yellow", "note": "blue"}
_PLAIN = {"→": "->", "×": "x", "…": "...", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "″": '"'}
_PLAIN |= {"█": "#", "░": "-", "·": "."}
# A cell could otherwise move the cursor or retitle the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MOST_ALIKE = 25
_QUIET_SECONDS = 0.7


class _Result(Protocol):
    @property
    def findings(self) -> Iterable[Finding]: ...

    @property
    def summary(self) -> str: ...


def tolerate_any_encoding() -> None:
    """A console that lacks a character gets the nearest plain one, not a crash."""
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN.get(each) or ascii(each)[1:-1] for each in lacking), error.end


def say(text: str = "", *, err: bool = False) -> None:
    print(_harmless(text), file=sys.stderr if err else sys.stdout, flush=True)


def print_json(document: Mapping[str, object]) -> None:
    print(json.dumps(document, indent=2))


def print_result(result: _Result, document: Mapping[str, object] | None = None) -> None:
    """Its findings, and then its summary or, if there is one, the JSON."""
    print_findings(result.findings)
    if document is None:
        say(result.summary)
    else:
        print_json(document)


def print_findings(findings: Iterable[Finding], *, err: bool = True, every: bool = False) -> None:
    """Repeats share a line. Unless `every`, a long run of like warnings is cut short."""
    stream = sys.stderr if err else sys.stdout
    seen: Counter[str] = Counter()
    for finding in folded(findings):
        seen[finding.code] += finding.severity != "error" and not every
        if seen[finding.code] > _MOST_ALIKE and finding.severity != "error":
            continue
        label: str = finding.severity
        if stream.isatty() and "NO_COLOR" not in os.environ:
            label = typer.style(label, fg=_COLOURS[label], bold=True)
        place = f"{_harmless(str(finding.place))}: " if finding.place.file else ""
        text = f"{finding.message} [{finding.code}]"
        if finding.hint:
            text += f" {finding.hint}" if finding.code == "guess" else f"\n    hint: {finding.hint}"
        print(f"{place}{label}: {_harmless(text)}", file=stream)
    for code, count in seen.items():
        if count > _MOST_ALIKE:
            more = counted(count - _MOST_ALIKE, f"more {code} finding")
            say(f"…and {more}. `cutsheet check` lists them all.", err=err)


def _harmless(text: str) -> str:
    return _CONTROL.sub("?", text)


@contextmanager
def progress(label: str) -> Iterator[Progress]:
    """A callback for `(done, total)`. A bar appears on a terminal, once the work proves long."""
    started = monotonic()
    bar, is_seen = None, sys.stderr.isatty()
    with ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            nonlocal bar
            if is_seen and bar is None and monotonic() - started > _QUIET_SECONDS:
                from rich.console import Console
                from rich.progress import Progress as Bar

                bar = stack.enter_context(Bar(console=Console(stderr=True), transient=True))
                bar.add_task(_harmless(label).replace("[", "("))
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done, total=total)

        yield advance
