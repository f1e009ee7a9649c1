"""Gives each picture in a workbook to the row that it lies in, under a file name of its own."""

import hashlib
from functools import cache
from itertools import count

from generator.core.limits import COLUMNS
from generator.load.tables import vocabulary
from generator.load.tables.grid import GridRow
from generator.load.tables.sections import Section

_SUFFIXES = {b"\xff\xd8": "jpg", b"GI": "gif", b"<?": "svg", b"<s": "svg"}
_SPARE_HEADER = "Picture"


def place_pictures(section: Section, files: dict[str, bytes]) -> Section:
    """The section with their names in its cells. Their contents are added to `files`."""
    if not section.pictures:
        return section
    labels = dict(section.header.cells) if section.header else {}
    rows = {row.line: row._replace(cells=dict(row.cells)) for row in section.rows}
    spare = 1 + max([*labels, *(max(row.cells) for row in section.rows), 0])
    name_of = cache(_file_name)  # Many cells may show one large picture.
    for line, column, data in sorted(section.pictures):
        if section.header and 0 < line <= section.header.line:
            continue  # A logo, or an icon that heads a column.
        if line and vocabulary.mentions(
            labels.get(column, ""), vocabulary.IMAGE + vocabulary.FRONT
        ):
            rows.setdefault(line, GridRow(line, {}, {}))
        if line not in rows:
            hint = "To print it, move it into a card's row and anchor it to the cell."
            message = "skipped a picture that lies in no card's row"
            section.source.doubt("skipped-picture", message, hint, line or None)
            continue
        if column not in labels or column in rows[line].cells:
            column = next(c for c in count(spare) if c not in rows[line].cells)
            labels[column] = _SPARE_HEADER + (f" {column - spare + 1}" if column > spare else "")
            COLUMNS.enforce(len(labels), "the table")
        rows[line].cells[column] = name_of(data)
        files[name_of(data)] = data
    header = section.header and section.header._replace(cells=labels)
    return section._replace(header=header, rows=[rows[line] for line in sorted(rows)])


def _file_name(data: bytes) -> str:
    return f"picture-{hashlib.sha256(data).hexdigest()[:12]}.{_SUFFIXES.get(data[:2], 'png')}"
