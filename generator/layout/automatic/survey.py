"""What a column holds, as it will be printed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.core.numbers import is_figure
from generator.load.tables.naming import is_unnamed
from generator.load.tables.values import plain_lines, printed_length
from generator.load.tables.vocabulary import amounts_to, header_key, mentions


@dataclass(frozen=True, eq=False)
class ColumnSurvey:
    header: str
    values: tuple[str, ...]
    """The different texts that it holds, in no order that depends on the rows'."""
    has_blanks: bool
    wording: Mapping[str, str] = field(default_factory=dict)
    """What is printed in place of certain cells."""
    swaps: Sequence[tuple[str, str]] = ()
    """What is printed in place of certain marks within a cell."""

    @classmethod
    def of(cls, header: str, cells: Iterable[str]) -> "ColumnSurvey":
        texts = set(cells)
        return cls(header, tuple(sorted(texts - {""})), "" in texts)

    def reworded(self, wording: Mapping[str, str]) -> "ColumnSurvey":
        changed = self._holding(wording.get(text, text) for text in self.values)
        return replace(changed, wording={**self.wording, **wording})

    def swapped(self, old: str, new: str) -> "ColumnSurvey":
        changed = self._holding(text.replace(old, new) for text in self.values)
        return replace(changed, swaps=(*self.swaps, (old, new)))

    def _holding(self, texts: Iterable[str]) -> "ColumnSurvey":
        other = self.of(self.header, texts)
        return replace(self, values=other.values, has_blanks=self.has_blanks or other.has_blanks)

    @property
    def label(self) -> str:
        if is_unnamed(self.header):
            return self.header.split()[-1]
        return re.sub(r"(?<=\w)_(?=\w)|^:(?=\w+$)", " ", self.header).strip()  # A program's name.

    @property
    def is_a_line(self) -> bool:
        """Whether it is one of several numbered parts of a text, such as `line2`."""
        return bool(re.fullmatch(r"(?:line|text|rule)\d", header_key(self.header)))

    @cached_property
    def longest(self) -> int:
        return max(map(printed_length, self.values), default=0)

    @cached_property
    def widest_line(self) -> int:
        return max(printed_length(line) for text in self.values for line in plain_lines(text))

    @cached_property
    def most_lines(self) -> int:
        return max(len(plain_lines(text)) for text in self.values)

    @cached_property
    def is_numeric(self) -> bool:
        return all(map(is_figure, self.values))

    def is_called(self, names: Sequence[str]) -> bool:
        return header_key(self.header) in names

    def amounts_to(self, names: Sequence[str]) -> bool:
        return amounts_to(self.header, names)

    def mentions(self, names: Sequence[str]) -> bool:
        return mentions(self.header, names)
