"""Turns the territory and creature tables into typed terrains and creatures."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from typing import NamedTuple

from generator.art.terrains import TERRAINS
from generator.core.findings import BadValue, Findings
from generator.core.limits import GAME_NUMBER
from generator.core.numbers import read_whole_number
from generator.games.psi.setup import ABILITIES, ANY, Creature, Terrain
from generator.games.psi.symbols import choose_symbols
from generator.games.rows import Row, as_colour, one_of, read_rows
from generator.model.game import Component


class NumberColumn(NamedTuple):
    least: int = 1
    most: int = GAME_NUMBER.most
    unlimited: str = ""
    """The word for no limit, if the column has one."""
    blank: str = ""
    """What an empty cell means, unless the number is required."""

    def parse(self, text: str) -> int:
        if text and text.casefold() == self.unlimited:
            return ANY
        number = read_whole_number(text)
        if number is not None and self.least <= number <= self.most:
            return number
        span = f"a whole number from {self.least} to {self.most}" if self.most > 1 else "1"
        hint = f"Write {span}, or {self.unlimited}." if self.unlimited else f"Write {span}."
        if not text:
            raise BadValue("is blank, but this ability needs it", hint, "missing-value")
        raise BadValue(f"cannot be {text!r}", hint)

    def printed(self, number: int) -> int | str:
        return self.unlimited if number == ANY else number


NUMBER_COLUMNS = {
    "range": NumberColumn(unlimited="any"),
    "targets": NumberColumn(most=1, unlimited="all", blank="1"),
    "distance": NumberColumn(unlimited="any"),
    "group": NumberColumn(blank="1"),
    "rounds": NumberColumn(),
    "rest": NumberColumn(least=0, blank="0"),
    "speed": NumberColumn(least=0, unlimited="any", blank="1"),
}


def read_terrains(component: Component, findings: Findings) -> dict[str, Terrain]:
    optional = ("name", "symbol", "art", "habitat", "card")
    rows = read_rows(component, ("kind", "colour"), optional, findings)
    symbols = choose_symbols(rows)
    terrains = (_terrain(row, symbols[row.piece.id]) for row in rows)
    return {terrain.id: terrain for terrain in terrains if terrain}


def read_creatures(
    component: Component,
    terrains: Mapping[str, Terrain],
    territory_ids: Collection[str],
    findings: Findings,
) -> dict[str, Creature]:
    """`territory_ids` includes territories at fault, so that their creatures are not blamed."""
    required = ("territory", "ability", "range")
    optional = ("name", *(column for column in NUMBER_COLUMNS if column not in required))
    territory = one_of(territory_ids, "in the territory table", "unknown-territory")
    creatures = (
        _creature(row, terrains.get(row.read("territory", territory) or ""))
        for row in read_rows(component, required, optional, findings)
    )
    return {creature.id: creature for creature in creatures if creature}


def _terrain(row: Row, symbol: str) -> Terrain | None:
    kind = row.read("kind", one_of(("land", "water"), "land or water"))
    colour = row.read("colour", as_colour)
    if kind is None or colour is None:
        return None
    usual = "ocean" if kind == "water" else "field"
    art = row["art"] or (row.piece.id if row.piece.id in TERRAINS else usual)
    return Terrain(
        id=row.piece.id,
        name=row.name,
        copies=row.piece.copies,
        water=kind == "water",
        colour=colour,
        symbol=symbol,
        art=art,
        habitat=row["habitat"] or art,
        card=row["card"].casefold() or "white",
        place=row.piece.place,
    )


def _creature(row: Row, terrain: Terrain | None) -> Creature | None:
    verb = row.read("ability", one_of(ABILITIES, "an ability", "unknown-ability"))
    needs = [each.name for each in fields(ABILITIES[verb])] if verb else []
    numbers = {}
    for name, column in NUMBER_COLUMNS.items():
        if name == "speed" and terrain and terrain.water:
            _warn_if_filled(row, name, "a water creature goes to any free water tile")
        elif name in (*needs, "rest", "speed") or (row[name] and not verb):
            if (number := row.read(name, column.parse, column.blank)) is not None:
                numbers[name] = number
        else:
            _warn_if_filled(row, name, f"{verb} does not use it")
    if row.faulty or not verb or not terrain:
        return None
    ability = ABILITIES[verb](*(numbers.pop(name) for name in needs))
    piece = row.piece
    return Creature(
        piece.id, row.name, piece.copies, terrain, ability, **numbers, place=piece.place
    )


def _warn_if_filled(row: Row, column: str, reason: str) -> None:
    if row[column]:
        message = f"{column} {row[column]!r} has no effect: {reason}"
        row.warn("ignored-field", message, f"Leave {column} blank.")
