"""The formulas by which a design reads a row. A header can only ever land in one as text."""

import keyword
import re
from collections import Counter
from collections.abc import Iterable, Mapping

from generator.core.words import variable_name
from generator.layout.automatic.quoting import jinja_text
from generator.layout.automatic.survey import ColumnSurvey

_RESERVED = {
    *keyword.kwlist,
    *("game", "piece", "row", "low_ink", "on_card", "self", "true", "false", "none"),
    *("accent", "palette", "deep", "pale", "on_accent", "brief", "theme", "emblems"),
}


def formula(expression: str) -> str:
    return "{{ " + expression + " }}"


class RowFormulas:
    def __init__(self, headers: Iterable[str]) -> None:
        self._uses = Counter(map(variable_name, headers))
        self._keys: dict[ColumnSurvey, str] = {}

    @property
    def wordings(self) -> dict[str, Mapping[str, str]]:
        """The look-ups that the formulas so far need, for the template's `let`."""
        return {key: column.wording for column, key in self._keys.items()}

    def name(self, column: ColumnSurvey) -> str:
        """The expression for what a column's cell prints."""
        cell = plain = self._as_read(column)
        if column.wording:
            key = self._keys.setdefault(column, f"words_{len(self._keys) + 1}")
            cell = f"{key}[{cell}] | default({cell})"
        for old, new in column.swaps:
            cell += f" | replace({jinja_text(old)}, {jinja_text(new)})"
        return cell if cell == plain else f"({cell})"

    def _as_read(self, column: ColumnSurvey) -> str:
        plain = variable_name(column.header)
        is_free = self._uses[plain] == 1 and plain not in _RESERVED
        if is_free and re.fullmatch("(?!words_)[a-z][a-z0-9_]*", plain):
            return plain
        return f"row[{jinja_text(column.header)}]"

    def cell(self, column: ColumnSurvey) -> str:
        return formula(self.name(column))

    def has_any(self, columns: Iterable[ColumnSurvey]) -> str:
        return " or ".join(f"{self.name(column)} != ''" for column in columns)

    def any_filled(self, columns: Iterable[ColumnSurvey]) -> str:
        return formula(self.has_any(columns))

    def if_filled(self, column: ColumnSurvey) -> str | None:
        """None if it always is."""
        return self.any_filled([column]) if column.has_blanks else None

    def joined(self, columns: list[ColumnSurvey]) -> str:
        if len(columns) == 1:
            return self.cell(columns[0])
        return formula(f"[{', '.join(map(self.name, columns))}] | select | join(' · ')")
