"""What the commands' results have in common."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.core.findings import Finding


@dataclass(frozen=True)
class Written:
    """Files that were written, and what to do with them."""

    folder: Path
    files: tuple[Path, ...]
    findings: tuple[Finding, ...]
    summary: str


def json_document(content: Mapping[str, object]) -> dict[str, object]:
    return {"format": 1, **content}


def indented(heading: str, lines: Iterable[str]) -> str:
    return "\n  ".join((heading, *lines))
