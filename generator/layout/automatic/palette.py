"""Colours that tell one kind of card from another."""

import zlib
from collections.abc import Mapping, Sequence
from unicodedata import normalize

from generator.core.colour import Colour
from generator.layout.automatic.columns import ColumnSurvey, Role

PLAIN = Colour(0x2F, 0x4A, 0x66)
# Each is dark enough to carry white letters.
_SUITS = (
    Colour(0xA8, 0x32, 0x2D),
    Colour(0x1F, 0x61, 0x9E),
    Colour(0x2E, 0x74, 0x3C),
    Colour(0x6C, 0x3F, 0x94),
    Colour(0xB0, 0x5E, 0x0C),
    Colour(0x0F, 0x73, 0x78),
    Colour(0xA6, 0x30, 0x6E),
    Colour(0x55, 0x58, 0x5E),
    Colour(0x6B, 0x6B, 0x14),
    Colour(0x6E, 0x45, 0x2A),
    Colour(0x3B, 0x3F, 0x9E),
    Colour(0x22, 0x26, 0x2B),
)
_PLAYING_CARDS = {
    **dict.fromkeys(("♥", "♦", "Hearts", "Diamonds"), _SUITS[0]),
    **dict.fromkeys(("♠", "♣", "Spades", "Clubs"), _SUITS[-1]),
}


def colouring_column(roles: Mapping[ColumnSurvey, Role], piece_count: int) -> ColumnSurvey | None:
    """The colour column or, failing that, one that sorts the cards into a few kinds."""
    few = [column for column in roles if 1 < len(column.values) <= len(_SUITS)]
    choices = (
        *(column for column, role in roles.items() if role == "colour"),
        *(column for column in few if roles[column] == "kind"),
        *(
            column
            for column in few
            if roles[column] == "stat"
            and not (column.is_numeric or column.has_blanks)
            and 3 * len(column.values) <= piece_count
        ),
    )
    return next(iter(choices), None)


def palette_for(values: Sequence[str]) -> dict[str, Colour]:
    """A colour for each value, which seldom changes when others come and go."""
    suits = _SUITS[: 8 if len(values) <= 8 else None]
    kinds = {value: _kind(value) for value in values}
    palette = {kind: _PLAYING_CARDS[kind] for kind in kinds.values() if kind in _PLAYING_CARDS}
    for kind in kinds.values():
        first = zlib.crc32(kind.encode()) % len(suits)
        in_turn = suits[first:] + suits[:first]
        unused = (colour for colour in in_turn if colour not in palette.values())
        palette.setdefault(kind, next(unused, in_turn[0]))
    return {value: palette[kind] for value, kind in kinds.items()}


def _kind(value: str) -> str:
    """`Spell` and `spell.` are one kind, typed twice."""
    return normalize("NFKC", value).capitalize().rstrip(".\ufe0e\ufe0f")
