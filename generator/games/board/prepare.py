"""Types a game of Board as it was read, and makes the pieces for this many players."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator.core.findings import Findings
from generator.core.words import counted
from generator.games.board.component_set import ComponentSet, read_component_set
from generator.games.board.conditions import Rule
from generator.games.board.printed import read_printed
from generator.games.board.setup import BoardSettings, BoardSetup, Player
from generator.games.board.tables import read_players, read_rules
from generator.games.sections import needed_component, sound_rules
from generator.model.game import Component, Game, Piece


def prepare(game: Game, findings: Findings) -> Game:
    settings = BoardSettings(**sound_rules(game, BoardSettings, findings))
    game = replace(game, rules=settings.model_dump())
    printed = read_printed(game, findings)
    place_of = partial(game.place_of, "data", "component_set")
    components = read_component_set(game.data.get("component_set", {}), place_of, findings)
    tokens = needed_component(game, "tokens", findings)
    cards = needed_component(game, "sample-rules", findings)
    players = _seated(tokens, settings.players, findings) if tokens else []
    rules = read_rules(cards, components, findings) if cards and components else []
    if not (printed and tokens and cards and components and players):
        return game

    game = game.with_component(_tokens(tokens, players, settings.tokens))
    game = game.with_component(_cards(cards, rules, components))
    if slips := game.component("slips"):
        game = game.with_component(_slips(slips, players))
    deck = tuple(rule for rule in rules if rule.copies)
    return replace(game, setup=BoardSetup(settings, components, tuple(players), deck))


def _seated(tokens: Component, seats: int, findings: Findings) -> list[Player]:
    if len(tokens.pieces) < seats:
        message = f"tokens has {counted(len(tokens.pieces), 'row')}, for {seats} players"
        hint = "Add a row for each player, or lower rules.players."
        findings.error("too-few-rows", message, hint, tokens.place)
    for piece in tokens.pieces:
        if piece.copies != 1:
            message = f"{piece.id}: copies is ignored, since every player has the same number"
            findings.warning("ignored-field", message, "Set rules.tokens.", piece.place, piece.id)
    players = {player.id: player for player in read_players(tokens, findings)}
    seated = sorted((piece.id for piece in tokens.pieces), key=_number_in)[:seats]
    return [players[each] for each in seated if each in players]


def _number_in(player_id: str) -> float:
    """Seats follow the ids, so that sorting the table changes nothing."""
    digits = re.search(r"[0-9]+$", player_id)
    return float(digits[0]) if digits else math.inf


def _tokens(tokens: Component, players: Sequence[Player], each: int) -> Component:
    rows = {piece.id: piece for piece in tokens.pieces}
    pieces = (replace(rows[one.id], copies=each, values={"player": one}) for one in players)
    return replace(tokens, pieces=tuple(pieces))


def _slips(slips: Component, players: Sequence[Player]) -> Component:
    """Every player gets each row. The first row's slips take the ids of the tokens."""

    def slip(seed: Piece, player: Player) -> Piece:
        slip_id = player.id if seed is slips.pieces[0] else f"{player.id}-{seed.id}"
        own = {"name": player.name, "symbol": player.symbol, "colour": str(player.colour)}
        fields = {**seed.fields, "id": slip_id, **own}
        return replace(
            seed, id=slip_id, fields=fields, values={"player": player}, place=player.place
        )

    pieces = tuple(slip(seed, player) for seed in slips.pieces for player in players)
    columns = tuple(dict.fromkeys((*slips.columns, "name", "symbol", "colour")))
    return replace(slips, pieces=pieces, columns=columns, title_column="name")


def _cards(cards: Component, rules: Sequence[Rule], components: ComponentSet) -> Component:
    """Only the rows that gave a rule: the rest were at fault."""
    rows = {piece.id: piece for piece in cards.pieces}

    def card(rule: Rule) -> Piece:
        kinds = dict.fromkeys(each.kind for each in components.pieces if rule.allows_piece(each))
        return replace(rows[rule.id], values={"rule": rule, "obeying_kinds": tuple(kinds)})

    return replace(cards, pieces=tuple(map(card, rules)))
