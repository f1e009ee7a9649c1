"""A component's printed rows, column by column, as the checks and the statistics see them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from generator.core.findings import BadValue, Finding, did_you_mean
from generator.core.numbers import readings
from generator.core.words import slug, variable_name
from generator.load.tables import vocabulary
from generator.load.tables.values import is_address, is_picture
from generator.model.expectations import ColumnRules, Expectations
from generator.model.game import Component, Piece

LONGEST_LABEL = 30

_LEAST_SHARE_OF_NUMBERS = 0.7
_SERIAL = re.compile(r"id|no|nr|n|lp|num|number|index|#|(?:card|collector|set)(?:id|no|number)")
_REMARK = re.compile(r"notes?|comments?|remarks?|status|artist|todo|kommentar|notas?")
_NO_RULES = ColumnRules.model_construct()  # Validating it would slow every start.


class DeckColumn:
    def __init__(self, header: str, pieces: Sequence[Piece], rules: ColumnRules) -> None:
        self.header = header
        self.key = vocabulary.header_key(header)
        self.cells = [piece.fields.get(header, "") for piece in pieces]
        self.rules = rules

    @cached_property
    def rows_with(self) -> Counter[str]:
        """How many rows have each value. Blanks are left out."""
        return Counter(filter(None, self.cells))

    @cached_property
    def numbers(self) -> Mapping[str, float]:
        """Each value that is a number beyond doubt."""
        read = ((text, readings(text)) for text in self.rows_with)
        return {text: both[0] for text, both in read if both and both[0] == both[1]}

    @cached_property
    def rising(self) -> Sequence[float]:
        """The number of each row that has one, from the least."""
        return sorted(self.numbers[text] for text in self.cells if text in self.numbers)

    @cached_property
    def is_numeric(self) -> bool:
        return self._share(self.numbers) >= _LEAST_SHARE_OF_NUMBERS

    @cached_property
    def holds_files(self) -> bool:
        return self._share(t for t in self.rows_with if is_picture(t) or is_address(t)) > 0.5

    @cached_property
    def is_prose(self) -> bool:
        if self.is_numeric or self.holds_files:
            return False
        long = (text for text in self.rows_with if len(text) > LONGEST_LABEL or text[-1] in ".!?。")
        return self.key in vocabulary.TEXT or self._share(long) > 0.25

    @property
    def holds_labels(self) -> bool:
        return not (self.is_numeric or self.is_prose or self.holds_files)

    @property
    def is_serial(self) -> bool:
        """Whether it only tells the rows apart."""
        return bool(_SERIAL.fullmatch(self.key)) and 2 * len(self.rows_with) > len(self.cells)

    @property
    def is_remark(self) -> bool:
        """Whether it has no bearing on play."""
        return self.key in vocabulary.FLAVOUR or bool(_REMARK.fullmatch(self.key))

    def _share(self, values: Iterable[str]) -> float:
        return sum(self.rows_with[text] for text in values) / (self.rows_with.total() or 1)


class Deck:
    """Rows are known by their index in `pieces`, which leaves out those with no copies."""

    def __init__(self, component: Component) -> None:
        self.component = component
        self.pieces = [piece for piece in component.pieces if piece.copies]
        self.expect = component.expect or Expectations()
        rules = {self._header(name): each for name, each in self.expect.columns.items()}
        self.columns = {
            header: DeckColumn(header, self.pieces, rules.get(header, _NO_RULES))
            for header in component.columns
        }

    def column(self, name: str) -> DeckColumn:
        """By its header, in any case or spacing."""
        if header := self._header(name):
            return self.columns[header]
        message = f"{self.component.id} has no column {name!r}"
        raise BadValue(message, did_you_mean(name, self.columns), "missing-column")

    def _header(self, name: str) -> str | None:
        headers = self.component.columns
        alike = (each for each in headers if variable_name(each) == variable_name(name) != "")
        return name if name in headers else next(alike, None)

    @cached_property
    def traits(self) -> list[DeckColumn]:
        """The columns that say what a card is, and not which it is or how many there are."""
        known = (self.component.title_column, self.component.copies_column)
        return [
            column
            for column in self.columns.values()
            if column.header not in known and column.rows_with and not column.is_serial
        ]

    @cached_property
    def type_column(self) -> DeckColumn | None:
        labels = [each.header for each in self.traits if each.holds_labels]
        header = vocabulary.find_column(labels, vocabulary.KIND)
        return self.columns[header] if header else None

    @cached_property
    def types(self) -> list[str]:
        """Each row's type, in a form that a slip of case does not change."""
        if not self.type_column:
            return [""] * len(self.pieces)
        return [slug(text) or text for text in self.type_column.cells]

    def title(self, row: int) -> str:
        return self.component.title_of(self.pieces[row])

    def warning(self, code: str, row: int, message: str, hint: str) -> Finding:
        piece = self.pieces[row]
        said = f"{self.title(row)}: {message}"
        return Finding("warning", code, said, hint, piece.place, (piece.id,))
