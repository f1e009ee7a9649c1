"""What differs between two versions of one table."""

from generator.changes.comparison import compare_kits
from generator.model.snapshot import CopySnapshot, KitSnapshot, PieceSnapshot
from generator.model.table import Table

_COMPONENT = "row"
# Every cell is compared, so no real column may be taken for the count of copies.
_NO_COPIES_COLUMN = {_COMPONENT: "\0"}


def row_changes(old: Table, new: Table) -> tuple[str, ...]:
    """In the words of `build --changed`, taking each row for one card whose face is its cells."""
    return compare_kits(_snapshot(old), _snapshot(new)).described


def _snapshot(table: Table) -> KitSnapshot:
    rows = []
    for row in table.pieces:
        title = " ".join(row.fields.get(table.title_column or "", "").split()) or row.id
        face = repr(sorted(cell for cell in row.fields.items() if cell[1]))
        card = CopySnapshot(1, face, None, None)
        rows.append(PieceSnapshot(_COMPONENT, row.id, title, "", row.fields, [card]))
    return KitSnapshot(rows, copies_columns=_NO_COPIES_COLUMN)
