"""A report on the terminal: the answers, then the findings, then the tables."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from textwrap import fill, wrap
from typing import TypeAlias

from rich.cells import cell_len

from generator.cli import console
from generator.simulate.report.content import Provenance, Report, ReportTable
from generator.simulate.report.examples import ExampleGame
from generator.simulate.report.listing import listed_findings
from generator.simulate.wording import sentence

WIDEST = 100
_MOST_LEFT_OUT = 10
_GAP = "  "
_NARROWEST = 12

_Row: TypeAlias = Sequence[Sequence[str]]
"""Cells, each of a paragraph or two."""


def print_report(
    name: str, report: Report, provenance: Provenance, examples: Sequence[ExampleGame]
) -> None:
    width = min(shutil.get_terminal_size().columns, WIDEST) if sys.stdout.isatty() else WIDEST

    def paragraph(text: str, indent: str = "") -> None:
        hanging = " " * len(indent)
        console.say(
            fill(
                text,
                width,
                initial_indent=indent,
                subsequent_indent=hanging,
                break_on_hyphens=False,
            )
        )

    if provenance.left_out:
        paragraph(provenance.caveat)
        for finding in provenance.left_out[:_MOST_LEFT_OUT]:
            paragraph(sentence(finding.message), "  - ")
        if len(provenance.left_out) > _MOST_LEFT_OUT:
            paragraph("`cutsheet check` lists them all.", "  - ")
        console.say()
    paragraph(f"{name}: {report.kind.lower()}")
    paragraph(f"{report.preface} Version: {provenance.version}.")
    for question, verdict, grounds in filter(None, (report.lead, *report.answers)):
        console.say()
        paragraph(f"{question} {verdict}")
        for line in grounds:
            paragraph(line, "  - ")
    _print_findings(report, examples)
    for table in (*report.rankings, *report.tables):
        console.say(f"\n{table.title}")
        for line in _lines(table, width):
            console.say(line)
        if table.note:
            paragraph(table.note, "  ")
    console.say("\nBots")
    for bot, summary in provenance.bots.items():
        paragraph(f"{bot} {summary}.", "  - ")
    console.say()
    paragraph(report.caution)
    console.say(f"Made by: {provenance.command}")


def _print_findings(report: Report, examples: Sequence[ExampleGame]) -> None:
    """What a change has mended is among the answers, and is nothing to warn of."""
    standing = [each for each in listed_findings(report, examples) if each.fate != "mended"]
    for fate, listed in groupby(standing, lambda each: each.fate):
        console.say(f"\nFindings: {fate}" if fate else "\nFindings")
        cited = (f if at is None else examples[at].cited_finding or f for _, f, at in listed)
        console.print_findings(cited, err=False, every=True)


def _lines(table: ReportTable, width: int) -> Iterator[str]:
    """A cell's detail goes beside it if the table then fits, and otherwise below it."""
    room = width - len(_GAP) * len(table.headings)
    head = [[heading] for heading in table.headings]
    body = [[[f"{text} ({more})" if more else text] for text, more, _ in row] for row in table.rows]
    if sum(_widths([head, *body])) > room:
        body = [[[text, more] for text, more, _ in row] for row in table.rows]
    widths = _squeezed([head, *body], room)
    for row in (head, [["-" * size] for size in widths], *body):
        yield from _row_lines(row, widths)


def _squeezed(rows: Sequence[_Row], room: int) -> list[int]:
    """Narrows the widest columns first, and breaks a word, such as a key, only if it must."""
    widths = _widths(rows)
    words = _widths([[" ".join(cell).split() or [""] for cell in row] for row in rows])
    for floors in ([max(word, _NARROWEST) for word in words], [_NARROWEST] * len(words)):
        while sum(widths) > room:
            roomy = [column for column, floor in enumerate(floors) if widths[column] > floor]
            if not roomy:
                break
            widths[max(roomy, key=widths.__getitem__)] -= 1
    return widths


def _widths(rows: Sequence[_Row]) -> list[int]:
    columns = zip(*rows, strict=True)
    return [max(cell_len(text) or 1 for cell in column for text in cell) for column in columns]


def _row_lines(row: _Row, widths: Sequence[int]) -> Iterator[str]:
    cells = (
        [line for text in cell for line in wrap(text, size, break_on_hyphens=False)]
        for cell, size in zip(row, widths, strict=True)
    )
    for line in zip_longest(*cells, fillvalue=""):
        sized = zip(line, widths, strict=True)
        yield "".join(_GAP + text + " " * (size - cell_len(text)) for text, size in sized).rstrip()
