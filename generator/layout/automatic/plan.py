"""Shares out a card among its columns. Measures are in points."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.core.colour import Colour
from generator.core.die import Die
from generator.layout.automatic.columns import (
    LONGEST_NUMERAL,
    HasPictures,
    Role,
    colour_named,
    subject_of,
)
from generator.layout.automatic.palette import colouring_column, palette_for
from generator.layout.automatic.stats import StatLayout
from generator.layout.automatic.survey import ColumnSurvey
from generator.layout.lettering import SMALLEST_TYPE
from generator.load.tables import vocabulary
from generator.load.tables.naming import is_unnamed
from generator.load.tables.values import is_colour_code

BRIEF = 120
"""The most characters in a short passage."""

_POKER_WIDTH, _POKER_HEIGHT = 180, 252
_SMALLEST_FRAMED_SIDE = 85


@dataclass(frozen=True)
class CardPlan:
    """What each column is for, and how much room everything gets."""

    roles: Mapping[ColumnSurvey, Role]
    width: float
    height: float
    die: Die
    piece_count: int
    has_pictures: HasPictures
    fillings: Sequence[frozenset[str]]
    """Each set of headers under which some card has text."""
    compact: bool = False
    """Whether pictures and stats give up room, so that more columns fit."""
    left_out: Sequence[ColumnSurvey] = ()

    def all(self, *wanted: Role) -> list[ColumnSurvey]:
        return [column for column, role in self.roles.items() if role in wanted]

    def one(self, role: Role) -> ColumnSurvey | None:
        return next(iter(self.all(role)), None)

    @cached_property
    def scale(self) -> float:
        """Against a poker card."""
        share = math.sqrt(self.width * self.height / (_POKER_WIDTH * _POKER_HEIGHT))
        return min(max(share * self.die.inscribed, 0.62), 3)

    def type_size(self, on_poker: float) -> float:
        return max(SMALLEST_TYPE, round(2 * on_poker * self.scale) / 2)

    @property
    def is_token(self) -> bool:
        """Too small or too round for a frame and a band of colour."""
        return not self.die.is_rectangle or min(self.width, self.height) < _SMALLEST_FRAMED_SIDE

    @property
    def margins(self) -> tuple[float, float]:
        """From the cut to the contents, across and down."""
        if not self.is_token:
            return (max(11, 13 * self.scale),) * 2
        share = (1 - self.die.inscribed) / 2
        spare = 6 if self.die.is_rectangle else 4.5
        return self.width * share + spare, self.height * share + spare

    @cached_property
    def colouring(self) -> ColumnSurvey | None:
        return colouring_column(self.roles, self.piece_count)

    @cached_property
    def palette(self) -> Mapping[str, Colour]:
        """For those cells of the colouring column that are not colours already."""
        values = self.colouring.values if self.colouring else ()
        return palette_for([text for text in values if not colour_named(text)])

    @property
    def kinds(self) -> list[ColumnSurvey]:
        """A colour's name is printed too, for those who cannot tell the colours apart."""
        return [
            column
            for column in self.all("kind", "colour")
            if not all(map(is_colour_code, column.values))
        ]

    @cached_property
    def main_text(self) -> ColumnSurvey | None:
        texts = self.all("text")
        named = (column for column in texts if column.is_called(vocabulary.TEXT + vocabulary.FRONT))
        return next(named, texts[0] if len(texts) == 1 else None)

    def heading_of(self, passage: ColumnSurvey) -> ColumnSurvey | None:
        """The column that names it, as `Move Name` does `Move Description`."""
        return next((name for name in self.all("heading") if subject_of(name, passage)), None)

    def headed(self, column: ColumnSurvey) -> ColumnSurvey:
        """The passage with which a heading stays or goes. Any other column stands alone."""
        return next((each for each in self.passages if self.heading_of(each) is column), column)

    def is_labelled(self, column: ColumnSurvey) -> bool:
        plain = column == self.main_text or is_unnamed(column.header) or column.is_a_line
        return self.roles[column] == "text" and not plain

    @cached_property
    def manner(self) -> Literal["brief", "mixed", "full"]:
        """A short passage alone on a card looks best large and centred, and a long one does not."""
        texts = self.all("text")
        if self.compact:
            return "full"
        if len(texts) > 1:
            return "brief" if sum(column.longest for column in texts) <= BRIEF else "full"
        if all(column.longest <= 2 * BRIEF and column.most_lines <= 2 for column in texts):
            return "brief"
        lengths = [len(text) for text in texts[0].values]
        return "mixed" if 2 * sum(length <= BRIEF for length in lengths) > len(lengths) else "full"

    @cached_property
    def is_illustrated(self) -> bool:
        """Whether any picture was found. Mere placeholders get little room."""
        return any(map(self.has_pictures, self.all("image")))

    @property
    def image_share(self) -> int:
        """Of the body's height, in per cent, when text shares it."""
        return 45 if self.is_illustrated and not self.compact else 24

    @property
    def passages(self) -> list[ColumnSurvey]:
        return self.all("text") + self.all("flavour")

    @property
    def is_title_alone(self) -> bool:
        return not (
            self.passages or self.is_illustrated or self.stats.rows or self.all("tag", "icon")
        )

    @property
    def lone_title_size(self) -> float:
        is_short = all(title.longest <= LONGEST_NUMERAL for title in self.all("title"))
        return self.type_size(56 if is_short else 24)

    @property
    def has_band(self) -> bool:
        """Whether the title is in the band of colour along the top."""
        return bool(self.all("title")) and not (self.is_title_alone or self.is_token)

    @property
    def edge(self) -> float:
        """From the cut to the frame."""
        return self.margins[0] - 6 * self.scale

    @property
    def band(self) -> float:
        return (33 if self.has_band or self.all("cost", "numeral") else 9) * self.scale

    @property
    def kinds_height(self) -> float:
        return self.type_size(7) * 1.9 if self.kinds and not self.one("numeral") else 0

    @property
    def gap(self) -> float:
        return (2 if self.compact else 4) * self.scale

    @cached_property
    def stats(self) -> StatLayout:
        return StatLayout(self)
