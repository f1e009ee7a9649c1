"""Reads the columns and cells of a table, forgiving case and spaces and reporting every fault."""

from collections.abc import Callable, Collection, Sequence
from difflib import get_close_matches
from typing import TypeVar

from generator.core.colour import Colour, parse_colour
from generator.core.findings import BadValue, Findings, Place, did_you_mean
from generator.core.numbers import is_figure
from generator.core.words import slug, variable_name
from generator.model.game import Component, Piece

Value = TypeVar("Value")


class Row:
    def __init__(self, piece: Piece, findings: Findings) -> None:
        self.piece = piece
        self.faulty = False
        self._findings = findings
        self._cells = {variable_name(header): text for header, text in piece.fields.items()}

    def __getitem__(self, column: str) -> str:
        text = self._cells.get(column, "")
        return text if is_figure(text) else " ".join(text.split())  # A number stays settled.

    def as_typed(self, column: str) -> str:
        """With its line breaks."""
        return self._cells.get(column, "").strip()

    @property
    def name(self) -> str:
        return self["name"] or self.piece.id.replace("-", " ").title()

    def read(self, column: str, parse: Callable[[str], Value], blank: str = "") -> Value | None:
        """The cell's value, or None after reporting why it has none."""
        try:
            return parse(self[column] or blank)
        except BadValue as fault:
            self.faulty = True
            message = f"{self.piece.id}: {column} {fault.message}"
            self._findings.error(fault.code, message, fault.hint, self.piece.place, self.piece.id)
            return None

    def warn(self, code: str, message: str, hint: str) -> None:
        piece = self.piece
        self._findings.warning(code, f"{piece.id}: {message}", hint, piece.place, piece.id)


def as_colour(text: str) -> Colour:
    try:
        return parse_colour(text)
    except BadValue as fault:
        raise BadValue(f"cannot be {text!r}" if text else "is blank", fault.hint) from None


def one_of(names: Collection[str], what: str, code: str = "bad-value") -> Callable[[str], str]:
    """A parser that gives the name as it is spelt in `names`."""
    spellings = {slug(name): name for name in names}

    def parse(text: str) -> str:
        if name := text if text in names else spellings.get(slug(text)):
            return name
        problem = f"{text!r} is not {what}" if text else "is blank"
        raise BadValue(problem, did_you_mean(text, names), code)

    return parse


def read_rows(
    component: Component, required: Sequence[str], optional: Sequence[str], findings: Findings
) -> list[Row]:
    """The rows, or none if a column is missing or misspelt. Other columns are the designer's."""
    if not component.pieces:
        return []
    known = (*required, *optional)
    headers = {variable_name(header): header for header in component.columns}
    strangers = [name for name in headers if name not in known]
    header_place = Place(component.pieces[0].place.file, 1)
    sound = True
    for column in known:
        if column in headers:
            continue
        if near := get_close_matches(column, strangers, n=1, cutoff=0.7):
            message = f"{component.id} has a column {headers[near[0]]!r}, but none named {column!r}"
            findings.error("unknown-column", message, f"Did you mean {column!r}?", header_place)
            sound = False
        elif column in required:
            hint = f"Add a column with {column!r} as its header."
            message = f"{component.id} has no {column!r} column"
            findings.error("missing-column", message, hint, header_place)
            sound = False
    return [Row(piece, findings) for piece in component.pieces] if sound else []
