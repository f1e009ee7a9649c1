"""Gives Psi's templates what they print, and the kit the pieces that its rules call for."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from generator.art.habitats import share_out_species
from generator.art.icons import ICON_NAMES
from generator.core.findings import Findings
from generator.games.psi.columns import NUMBER_COLUMNS
from generator.games.psi.language.meanings import REST, STUN
from generator.games.psi.setup import Creature, PsiSetup, Territory
from generator.model.game import Component, Game, Piece

_PLAIN_ICON = "psi"


class _Supply(NamedTuple):
    """A component that only some games need."""

    id: str
    name: str
    front: str


_DAMAGE = _Supply("damage", "damage counters", "psi/damage.yaml")
_MARKERS = _Supply("markers", "owner markers", "psi/marker.yaml")


class Stat(NamedTuple):
    name: str
    value: str


class Emblems(NamedTuple):
    """What a creature is known by across the table."""

    species: str
    verbs: tuple[str, ...]


def with_tiles(tiles: Component, terrains: Iterable[Territory]) -> Component:
    by_id = {terrain.id: terrain for terrain in terrains}
    pieces = (_tile(piece, by_id[piece.id]) for piece in tiles.pieces if piece.id in by_id)
    return replace(tiles, pieces=tuple(pieces))


def with_cards(
    cards: Component, creatures: Iterable[Creature], unworded: Collection[str]
) -> Component:
    """Only those that were read. The wording template is left to word the `unworded`."""
    by_id = {creature.id: creature for creature in creatures}
    pieces = (
        replace(
            piece,
            values=_card_values(by_id[piece.id]),
            text="" if piece.id in unworded else _text(by_id[piece.id]),
        )
        for piece in cards.pieces
        if piece.id in by_id
    )
    return replace(cards, pieces=tuple(pieces))


def with_supplies(game: Game, setup: PsiSetup, findings: Findings) -> Game:
    if counters := game.component("counters"):
        game = game.with_component(_numbered(counters, _longest_wait(setup)))
    players = setup.settings.players
    for personal in filter(None, map(game.component, ("aids", "markers"))):
        game = game.with_component(_for_every_player(personal, players))
    needed = {_DAMAGE: setup.uses_damage, _MARKERS: players > 2}
    for supply in filter(needed.get, needed):
        if all(supply.id != each.id and supply.front != each.front for each in game.components):
            message = f"the rules call for {supply.name}, and the kit has none"
            hint = f"Use any tokens, or copy `{supply.id}` from a game made by `new --from psi`."
            findings.note("no-counters", message, hint, game.place_of("components"))
    # By template, since a designer's own component may have either id.
    unneeded = {supply.front for supply in needed if not needed[supply]}
    gone = {each.id for each in game.components if each.front in unneeded}
    kept = (_not_holding(each, gone) for each in game.components if each.id not in gone)
    return _with_emblems(replace(game, components=tuple(kept)), setup)


def _not_holding(box: Component, gone: Collection[str]) -> Component:
    if box.holds and (held := tuple(each for each in box.holds.components if each not in gone)):
        return replace(box, holds=replace(box.holds, components=held))
    return box


def _with_emblems(game: Game, setup: PsiSetup) -> Game:
    cards, chosen = game.component("creatures"), game.data.get("species")
    if cards is None:
        return game
    species = share_out_species(
        {each.id: each.terrain.habitat for each in setup.creatures},
        {k: str(v).casefold() for k, v in chosen.items() if v}
        if isinstance(chosen, Mapping)
        else {},
    )
    pieces = []
    for piece in cards.pieces:
        deeds = setup.creatures[setup.card_named[piece.id]].deeds()
        verbs = dict.fromkeys(deed.verb for deed in deeds if deed.verb != REST)
        emblems = Emblems(species[piece.id], tuple(verbs))
        pieces.append(replace(piece, values={**piece.values, "emblems": emblems}))
    return game.with_component(replace(cards, pieces=tuple(pieces)))


def _text(holder: Territory | Creature) -> str:
    """A full stop is added only where a line break stood for one."""
    *earlier, last = [sentence.text for sentence in holder.sentences] or [""]
    stopped = (each if each.rstrip("*_)").endswith((".", "!")) else f"{each}." for each in earlier)
    return " ".join([*stopped, last])


def _tile(piece: Piece, terrain: Territory) -> Piece:
    values = {
        "id": terrain.id,
        "name": terrain.name,
        "terrain": terrain,
        "sentences": terrain.sentences,
    }
    return replace(piece, values=values, text=_text(terrain))


def _card_values(creature: Creature) -> Mapping[str, object]:
    """Each text or number here is part of `piece.revision`, so another would change them all."""
    numbers = {name: NUMBER_COLUMNS[name].printed(n) for name, n in creature.numbers.items()}
    unremarkable = {("targets", 1), ("rest", 0)}
    verbs = (deed.verb for deed in creature.deeds())
    return {
        "id": creature.id,
        "name": creature.name,
        "terrain": creature.terrain,
        "territory": creature.terrain.id,
        "ability": next((verb for verb in verbs if verb in ICON_NAMES), _PLAIN_ICON),
        "sentences": creature.sentences,
        "body": creature.body,
        "stats": [
            Stat(name, str(n)) for name, n in numbers.items() if (name, n) not in unremarkable
        ],
        **dict.fromkeys(NUMBER_COLUMNS, ""),
        **numbers,
    }


def _longest_wait(setup: PsiSetup) -> int:
    """A wait that is counted out "for each" is given counters for three."""
    deeds = (deed for each in setup.in_box for deed in each.deeds() if deed.verb in (STUN, REST))
    return max((deed.amount * (3 if deed.per else 1) for deed in deeds), default=0)


def _for_every_player(aids: Component, players: int) -> Component:
    """The table lists those for two. Others are made like the last."""
    if len(aids.pieces) < 2 or "player" not in aids.pieces[-1].fields:
        return aids
    last, more = aids.pieces[-1], []
    number = last.fields["player"]
    for player in map(str, range(len(aids.pieces) + 1, players + 1)):
        named = (aids.title_column, "id", "player")
        fields = {k: v.replace(number, player) if k in named else v for k, v in last.fields.items()}
        piece_id = last.id.replace(number, player) if number in last.id else f"{last.id}-{player}"
        more.append(replace(last, id=piece_id, fields=fields | {"player": player}))
    return replace(aids, pieces=(*aids.pieces, *more))


def _numbered(counters: Component, highest: int) -> Component:
    """Shares each row's copies among the numbers from 1 to `highest`."""
    pieces, title = [], counters.title_column or ""
    for seed in counters.pieces:
        for number in range(1, highest + 1):
            piece_id, copies = f"{seed.id}-{number}", ceil(seed.copies / highest)
            fields = {"id": piece_id, "copies": str(copies), "number": str(number)}
            if name := seed.fields.get(title):
                fields[title] = f"{name} {number}"
            pieces.append(
                replace(
                    seed,
                    id=piece_id,
                    copies=copies,
                    fields={**seed.fields, **fields},
                    values={"number": number},
                )
            )
    columns = tuple(dict.fromkeys((*counters.columns, "number")))
    return replace(counters, pieces=tuple(pieces), columns=columns)
