"""Cards that are listed one by one, each naming its own columns: JSON, YAML, or rows in memory."""

from collections.abc import Iterable, Iterator, Mapping

from generator.core.findings import BadValue, ContentError
from generator.core.limits import COLUMNS, ROWS, YAML_DEPTH
from generator.core.words import as_typed
from generator.load.tables.grid import GridCell, GridRow, gather
from generator.load.tables.sections import Section
from generator.load.tables.source import TableSource


def listed_section(cards: Iterable[tuple[int, object]], source: TableSource) -> Section:
    """From each card and its line. A bare text is a card of one column."""
    columns: dict[str, int] = {}
    lines: list[int] = []

    def cells() -> Iterator[GridCell]:
        for line, card in cards:
            lines.append(line)
            try:
                ROWS.enforce(len(lines), "the list")
                if not isinstance(card, Mapping | str):
                    hint = 'Give each card its names and values, as in {"name": "Ant", "cost": 1}.'
                    raise BadValue(f"item {len(lines)} is not a card", hint, "bad-table")
                for name, text in _fields({"text": card} if isinstance(card, str) else card):
                    column = columns.setdefault(_encodable(name).strip() or "?", len(columns))
                    yield GridCell(len(lines), column, _encodable(text))
                    COLUMNS.enforce(len(columns), "the list")
            except BadValue as problem:
                raise ContentError(problem.at(source.at(line))) from None

    # Several cards may share a line, so they are gathered by their numbers.
    rows = [row._replace(line=lines[row.line - 1]) for row in gather(cells(), source.file).rows]
    header = GridRow(lines[0] if lines else 1, dict(enumerate(columns)), {})
    return Section(source, header, rows, is_list=True)


def _encodable(text: str) -> str:
    """JSON can spell half of a character."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _fields(card: Mapping[object, object], depth: int = 0) -> Iterator[tuple[str, str]]:
    """`stats: {attack: 2}` gives the column `stats attack`."""
    YAML_DEPTH.enforce(depth, "the nesting")
    for name, value in card.items():
        if isinstance(value, Mapping):
            yield from ((f"{name} {inner}", text) for inner, text in _fields(value, depth + 1))
        else:
            yield str(name), _text(value, depth)


def _text(value: object, depth: int) -> str:
    YAML_DEPTH.enforce(depth, "the nesting")
    if isinstance(value, Mapping):
        return ", ".join(f"{name}: {text}" for name, text in _fields(value, depth + 1))
    if isinstance(value, list | tuple):
        texts = [_text(item, depth + 1) for item in value]
        are_words = all(len(text) <= 20 and "," not in text for text in texts)
        return (", " if are_words else "\n").join(texts)
    return as_typed(value)
