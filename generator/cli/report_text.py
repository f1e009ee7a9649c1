"""A report on the terminal: the answers, then the findings, then the tables."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from textwrap import fill, wrap
from typing import TypeAlias

from rich.cells import cell_len

from generator.cli import console
from generator.simulate.report.content import CAUTION, Report, ReportTable
from generator.simulate.report.examples import ExampleGame

WIDEST = 100
_GAP = "  "
_NARROWEST = 12

_Row: TypeAlias = Sequence[Sequence[str]]
"""Cells, each of a paragraph or two."""


def print_report(name: str, report: Report, examples: Sequence[ExampleGame]) -> None:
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

    paragraph(f"{name}: {report.kind.lower()}")
    paragraph(report.preface)
    for question, verdict, grounds in report.answers:
        console.say()
        paragraph(f"{question} {verdict}")
        for line in grounds:
            paragraph(line, "  - ")
    for label in dict.fromkeys(each.version.label for each in examples if each.finding):
        console.say(f"\nFindings {label}".rstrip())
        cited = (each.cited_finding for each in examples if each.version.label == label)
        console.print_findings(filter(None, cited), err=False, every=True)
    for table in (*report.rankings, *report.tables):
        console.say(f"\n{table.title}")
        for line in _lines(table, width):
            console.say(line)
        if table.note:
            paragraph(table.note, "  ")
    console.say()
    paragraph(CAUTION)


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
