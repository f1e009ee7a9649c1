"""Colours that tell one kind of card from another."""

import zlib
from collections.abc import Mapping, Sequence
from unicodedata import normalize

from generator.core.colour import Colour
from generator.core.words import slug
from generator.layout.automatic.columns import Role
from generator.layout.automatic.survey import ColumnSurvey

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
_SUGGESTIONS = (
    "red fire flame lava blood rouge feu rot feuer rojo fuego fogo rosso fuoco ogień огонь 火 红",
    "blue water sea ocean river bleu eau blau wasser azul agua blu acqua woda вода 水 蓝 青",
    "green forest nature grass plant vert forêt grün wald verde bosque лес 木 草 绿 緑",
    "purple violet arcane psychic poison lila morado viola 紫",
    "orange desert sand naranja arancione",
    "ice frost air wind sky glace eis luft hielo aire aria воздух 冰 风 風",
    "pink love fairy rose rosa",
    "grey gray stone metal steel neutral gris grau pierre stein piedra 金",
    "yellow gold light sun lightning electric jaune gelb amarillo giallo oro 光 黄",
    "brown earth ground wood terre erde tierra terra ziemia земля 土",
    "night indigo nuit nacht noche",
    "black dark darkness shadow death undead noir schwarz negro nero 暗 黑 黒",
)
"""Words for each of the colours above, in their order."""
_SUGGESTED = {
    slug(word): colour
    for colour, words in zip(_SUITS, _SUGGESTIONS, strict=True)
    for word in words.split()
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
            and not (column.has_blanks or any(text[0].isdigit() for text in column.values))
            and not column.is_numeric
            and 3 * len(column.values) <= piece_count
        ),
    )
    return next(iter(choices), None)


def palette_for(values: Sequence[str]) -> dict[str, Colour]:
    """A colour for each value, which seldom changes when others come and go."""
    suits = _SUITS[: 8 if len(values) <= 8 else None]
    kinds = {value: _kind(value) for value in values}
    palette = {kind: _PLAYING_CARDS[kind] for kind in kinds.values() if kind in _PLAYING_CARDS}
    for kind in sorted(kinds.values(), key=len):
        suggested = (_SUGGESTED[word] for word in slug(kind, " ").split() if word in _SUGGESTED)
        if colour := next((each for each in suggested if each not in palette.values()), None):
            palette.setdefault(kind, colour)
    for kind in kinds.values():
        first = zlib.crc32(kind.encode()) % len(suits)
        in_turn = suits[first:] + suits[:first]
        unused = (colour for colour in in_turn if colour not in palette.values())
        palette.setdefault(kind, next(unused, in_turn[0]))
    return {value: palette[kind] for value, kind in kinds.items()}


def _kind(value: str) -> str:
    """`Spell` and `spell.` are one kind, typed twice."""
    return normalize("NFKC", value).capitalize().rstrip(".\ufe0e\ufe0f")
