"""Chooses the worksheets that hold the cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.core.findings import BadValue, ContentError, Findings, did_you_mean
from generator.core.limits import WORKSHEETS
from generator.core.words import counted
from generator.load.tables import vocabulary
from generator.load.tables.assembly import assemble
from generator.load.tables.grid import Grid, GridRow, Worksheet, gather
from generator.load.tables.header import find_header, known_headers
from generator.load.tables.sections import Section, split_sections
from generator.load.tables.source import TableSource
from generator.load.tables.values import without_tags
from generator.model.table import TableOptions

_MOST_LISTED = 8


class _Candidate(NamedTuple):
    name: str
    grid: Grid
    labels: frozenset[str]
    """The keys of its headers. It has none if there is nothing below them."""
    known: int
    is_stale: bool
    """Whether most of its rows hold a failed formula."""

    def is_like(self, other: "_Candidate") -> bool:
        return 2 * len(self.labels & other.labels) > len(other.labels)

    @property
    def names_cards(self) -> bool:
        return self.known >= 2 or not self.labels.isdisjoint(vocabulary.TITLE)


def worksheet_sections(
    sheets: Sequence[Worksheet], options: TableOptions, source: TableSource
) -> tuple[list[Section], str | None]:
    """The sections to read, and the worksheet's name if we chose it from among several."""
    if named := _named(sheets, options.worksheet):
        grids: dict[str, Grid] = {}
        cells = 0
        for sheet in named:
            grids[sheet.name] = gather(sheet.cells(), source.file, cells)
            cells += grids[sheet.name].size
        return _sections(grids, options, source), None
    visible = [sheet for sheet in sheets if not sheet.hidden] or sheets
    candidates = list(_candidates(visible, source, every=bool(options.worksheet)))
    if not candidates:
        return [], None
    best = _likeliest(candidates, options, source)
    decks = [
        c
        for c in candidates
        if c is best or ((c.names_cards or c.is_like(best)) and not c.is_stale)
    ]
    if options.worksheet:
        message = f"read the worksheets {_listing([each.name for each in decks])}"
        if others := [s.name for s in sheets if all(s.name != each.name for each in decks)]:
            message += f" (but not {_listing(others)})"
        hint = f"To choose, list them: {source.option('worksheet', 'A,B')}."
        source.findings.note("guess", message, hint, source.at())
        return _sections({each.name: each.grid for each in decks}, options, source), None
    if len(sheets) > 1:
        others = [sheet.name for sheet in sheets if sheet.name != best.name]
        message = f"read the worksheet {best.name!r} (there is also {_listing(others)})"
        source.guess(message, "worksheet")
        _count_left_out([each for each in decks if each is not best], source)
    return _sections({best.name: best.grid}, options, source), best.name if sheets[1:] else None


def _named(sheets: Sequence[Worksheet], wanted: str | None) -> list[Worksheet]:
    """Those that the user chose, by name or number. `all` leaves it to us."""
    by_name = {str(number): sheet for number, sheet in enumerate(sheets, start=1)}
    by_name |= {sheet.name.strip().casefold(): sheet for sheet in sheets}
    if not wanted or (wanted.strip().casefold() == "all" and "all" not in by_name):
        return []
    names = [wanted] if wanted.strip().casefold() in by_name else wanted.split(",")
    WORKSHEETS.enforce(len(names), "the list")
    for name in names:
        if name.strip().casefold() not in by_name:
            hint = did_you_mean(name, (sheet.name for sheet in sheets))
            raise BadValue(f"the workbook has no worksheet {name!r}", hint, "unknown-worksheet")
    return list(dict.fromkeys(by_name[name.strip().casefold()] for name in names))


def _candidates(
    sheets: Sequence[Worksheet], source: TableSource, every: bool
) -> Iterator[_Candidate]:
    """Once there is one that will do, a worksheet past a limit only ends the search."""
    cells = 0
    has_deck = False
    for number, sheet in enumerate(sheets, start=1):
        try:
            WORKSHEETS.enforce(number, "the workbook")
            grid = gather(sheet.cells(), source.file, cells)
        except (BadValue, ContentError):
            if every or not has_deck:
                raise
            return
        cells += grid.size
        if grid.rows:
            index = find_header(grid.rows)
            header, below = grid.rows[index], grid.rows[index + 1 :]
            texts = header.cells.values() if below else ()
            is_stale = 2 * sum(bool(row.faults) for row in below) > len(below)
            known = known_headers(header) if below else 0
            labels = frozenset(map(vocabulary.header_key, texts))
            yield _Candidate(sheet.name, grid, labels, known, is_stale)
            has_deck |= known > 0


def _likeliest(
    candidates: Sequence[_Candidate], options: TableOptions, source: TableSource
) -> _Candidate:
    """The first with a header that we know, unless another is plainly better."""
    best = max(candidates, key=lambda each: (each.known > 0 and not each.is_stale, each.known))
    first = next((each for each in candidates if each.known), None)
    if first is None:
        return max(candidates, key=lambda each: each.grid.size)
    # A game file may leave out the columns that fail, and its templates expect this worksheet.
    is_broken = first.is_stale and not options.columns
    return best if is_broken or (source.lone and first.known == 1 < best.known - 1) else first


def _count_left_out(decks: Sequence[_Candidate], source: TableSource) -> None:
    quiet = replace(source, lone=True, findings=Findings())
    cards = 0
    for deck in decks:
        try:
            sections = split_sections(deck.grid, TableOptions(), quiet)
            cards += sum(piece.copies for piece in assemble(sections, TableOptions(), quiet).pieces)
        except BadValue:
            continue
    if cards:
        where = "worksheet" if len(decks) == 1 else "worksheets"
        message = f"left out {counted(cards, 'card')} on the {where} "
        hint = f"Read every one with {source.option('worksheet', 'all')}, or name the one you want."
        source.doubt("worksheets-left-out", message + _listing([d.name for d in decks]), hint)


def _sections(grids: dict[str, Grid], options: TableOptions, source: TableSource) -> list[Section]:
    several = len(grids) > 1
    return [
        section._replace(header=_plain(section.header), worksheet=name if several else "")
        for name, grid in grids.items()
        if grid.rows
        for section in split_sections(
            grid, options, replace(source, file=f"{source.file}[{name}]") if several else source
        )
    ]


def _plain(header: GridRow | None) -> GridRow | None:
    """Styled words in a header are no part of its column's name."""
    return header and header._replace(cells={c: without_tags(t) for c, t in header.cells.items()})


def _listing(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_LISTED]) + (", …" if len(names) > _MOST_LISTED else "")
