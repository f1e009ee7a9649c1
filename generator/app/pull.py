"""Refreshes the local copy of each table that has a `source`, and says what changed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.app.requests import PullRequest
from generator.app.results import indented, json_document
from generator.changes.tables import row_changes
from generator.core.findings import BadValue, ContentError, Finding, Findings, gathering
from generator.core.words import counted
from generator.export.single import write_file
from generator.load.locate import locate
from generator.load.sources.address import fetch_table
from generator.load.tables import read_table
from generator.load.text_files import shown
from generator.load.web.linked import LinkedTable, linked_tables
from generator.model.table import Table


class PulledTable(NamedTuple):
    file: Path
    changes: tuple[str, ...]
    """A line for each row that differs, such as `Troll: cost 3 → 4`."""


@dataclass(frozen=True)
class Pulled:
    tables: tuple[PulledTable, ...]
    findings: tuple[Finding, ...]

    @property
    def summary(self) -> str:
        return "\n".join(
            indented(
                f"{shown(file)}: {counted(len(lines), 'change') if lines else 'no change'}", lines
            )
            for file, lines in self.tables
        )

    def as_json(self) -> dict[str, object]:
        tables = [{"file": shown(file), "changes": list(lines)} for file, lines in self.tables]
        return json_document({"tables": tables})


def pull(request: PullRequest) -> Pulled:
    """Refresh each table that has a `source` address. Unless all of them arrive, none changes."""
    with gathering() as findings:
        downloads = {}
        for table in linked_tables(locate(str(request.game)), findings):
            try:
                _, data = fetch_table(table.address, table.readings[0], table.path.name)
                downloads[PulledTable(table.path, tuple(_changes(table, data)))] = data
            except ContentError as failure:
                findings.add(*(_kept_whole(table, each) for each in failure.findings))
        findings.stop_on_errors()
        for (path, _), data in downloads.items():
            write_file(path, data)
    return Pulled(tuple(downloads), tuple(findings))


def _changes(table: LinkedTable, data: bytes) -> Iterator[str]:
    for options in table.readings:
        new = read_table(table.path, options, Findings(), data=data)
        if not new.pieces:
            problem = BadValue("the download has no rows", "Check the link.", "empty-table")
            raise ContentError(problem.at(table.place))
        old = Table((), ())
        with suppress(ContentError):
            old = read_table(table.path, options, Findings())
        yield from row_changes(old, new)


def _kept_whole(table: LinkedTable, finding: Finding) -> Finding:
    message = f"{table.path.name} was not refreshed: {finding.message}"
    return Finding(finding.severity, finding.code, message, finding.hint, table.place)
