"""Turns the territory table into typed territories."""

from collections.abc import Iterator, Sequence

from generator.art.icons import ICON_NAMES, symbols
from generator.art.terrains import TERRAINS
from generator.games.psi.language.cells import RuleCell, read_cell
from generator.games.psi.language.printed import printed_sentences
from generator.games.psi.setup import Territory
from generator.games.rows import Row, as_colour, one_of
from generator.ruletext.language import Language

TERRITORY_COLUMNS = ("kind", "colour"), ("name", "symbol", "art", "habitat", "card")
"""Those that are required, and those that are not. `effect` may be missing too."""


def read_territories(rows: Sequence[Row], language: Language) -> Iterator[Territory]:
    chosen = _choose_symbols(rows)
    for row in rows:
        kind = row.read("kind", one_of(("land", "water"), "land or water"))
        colour = row.read("colour", as_colour)
        effect = _effect_of(row, language)
        if kind is None or colour is None or effect is None:
            continue
        usual = "ocean" if kind == "water" else "field"
        art = row["art"] or (row.piece.id if row.piece.id in TERRAINS else usual)
        yield Territory(
            id=row.piece.id,
            name=row.name,
            copies=row.piece.copies,
            water=kind == "water",
            colour=colour,
            symbol=chosen[row.piece.id],
            art=art,
            habitat=row["habitat"] or art,
            card=row["card"].casefold() or "white",
            reactions=tuple(effect.reactions),
            auras=tuple(effect.auras),
            reading=effect.reading,
            sentences=tuple(printed_sentences(language, effect, "tile")),
            place=row.piece.place,
        )


def _effect_of(row: Row, language: Language) -> RuleCell | None:
    text = row.as_typed("effect")
    return row.read("effect", lambda _: read_cell(language, text, row.piece.fields, "tile"))


def _choose_symbols(rows: Sequence[Row]) -> dict[str, str]:
    """One each, so that colour is never the only way to tell a territory.

    A blank cell takes the icon of its id or its art, or else a spare one.
    """
    owners: dict[str, str] = {}
    chosen = {}
    # By id, so that reordering the table changes no card.
    for row in sorted(rows, key=lambda row: (not row["symbol"], row.piece.id)):
        wanted = (row.piece.id, row["art"], *symbols.ICONS, *ICON_NAMES)
        spare = (name for name in wanted if name in ICON_NAMES and name not in owners)
        symbol = chosen[row.piece.id] = row["symbol"] or next(spare, "circle")
        if (owner := owners.setdefault(symbol, row.piece.id)) != row.piece.id:
            message = f"symbol {symbol!r} is also {owner}'s, so only colour tells them apart"
            row.warn("shared-symbol", message, "Name another icon, or leave symbol blank.")
    return chosen
