"""Reads a game's zones, counters and cards."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from generator.core import limits
from generator.core.findings import BadValue, ContentError, Findings, did_you_mean
from generator.core.numbers import read_number
from generator.core.validation import validate
from generator.core.words import variable_name
from generator.games.cards.engine.values import bounded
from generator.games.cards.materials import NAME, CardKind, Materials, Zone
from generator.games.cards.schema import PlayEntry, PlayerCount, StartingValue
from generator.model.game import Component, Game, Piece
from generator.ruletext.words import spoken

_TEXT_COLUMNS = ("text", "rules_text", "rule_text", "card_text", "effect", "ability", "rules")
_NEVER_PLAYED = re.compile(r"id|flavou?r(_text)?|notes?|comments?|art|image|picture|icon|back")
_LONGEST_VALUE = 4
"""In words. A longer cell is prose, and not something to name a card by."""
_BETWEEN_VALUES = re.compile(r"[,;/\n]|\s[-–—]\s")


def text_column(component: Component) -> str | None:
    headers = {variable_name(header): header for header in component.columns}
    return next((headers[name] for name in _TEXT_COLUMNS if name in headers), None)


def prose_column(component: Component) -> str | None:
    """In a table with no rule text, a column that has sentences in it."""
    for header in () if text_column(component) else component.columns:
        cells = (piece.fields.get(header, "") for piece in component.pieces)
        is_free = header != component.title_column and not _NEVER_PLAYED.fullmatch(
            variable_name(header)
        )
        if is_free and any(len(cell.split()) > _LONGEST_VALUE for cell in cells):
            return header
    return None


def read_materials(game: Game, play: PlayEntry, findings: Findings) -> Materials | None:
    before = len(findings.errors)
    count = {key: value for key, value in game.rules.items() if key == "players"}
    players = validate(PlayerCount, count, partial(game.place_of, "rules"), findings)
    for key in ("zones", "counters", "shared_counters", "card_counters", "marks", "bots"):
        if len(getattr(play, key)) > limits.PLAY_NAMES.most:
            findings.add(limits.PLAY_NAMES.refusal(f"`{key}`").at(game.place_of("play", key)))
    homes = _homes(game, play, findings)
    held = [(each, piece) for each, piece in game.pieces() if each.id in homes]
    if max(sum(piece.copies for _, piece in held), len(held)) > limits.CARDS_PLAYED.most:
        findings.add(limits.CARDS_PLAYED.refusal("the game").at(game.place_of("play", "zones")))
    counters, shared = (
        _starting(game, each, findings) for each in (play.counters, play.shared_counters)
    )
    for name in counters.keys() & shared.keys():
        message = f"{name} is both each player's counter and a shared one"
        findings.error(
            "bad-value", message, "Rename one.", game.place_of("play", "shared_counters", name)
        )
    if players is None or len(findings.errors) > before:
        return None

    kinds = _kinds(held, homes, play, findings)
    numbered = (column for kind in kinds for column in kind.numbers)
    zones = {
        name: Zone(name, **entry.model_dump(exclude={"holds"}))
        for name, entry in play.zones.items()
    }
    score = "points" if "points" in counters and "score" not in counters else "score"
    columns = tuple(dict.fromkeys([*numbered, *play.card_counters]))
    counters.setdefault(score, 0)
    return Materials(players.players, zones, kinds, counters, score, shared, columns, play.marks)


def _kinds(
    held: list[tuple[Component, Piece]],
    homes: Mapping[str, str],
    play: PlayEntry,
    findings: Findings,
) -> tuple[CardKind, ...]:
    """A card goes by its title, or by its id if another has that title."""
    titles = Counter(component.title_of(piece).casefold() for component, piece in held)
    worth = {variable_name(column): values for column, values in play.values.items()}
    kinds, values = [], 0
    for component, piece in held:
        numbers, words = _cells(component, piece, worth, findings)
        if (values := values + sum(map(len, words.values()))) > limits.CARD_VALUES.most:
            raise ContentError(*findings, limits.CARD_VALUES.refusal("the game").at(piece.place))
        title, home = component.title_of(piece), homes[component.id]
        name = title if titles[title.casefold()] == 1 else piece.id
        kinds.append(CardKind(name, component.id, piece.id, piece.copies, home, numbers, words))
    return tuple(kinds)


def _starting(game: Game, counters: Mapping[str, int], findings: Findings) -> dict[str, int]:
    """A rule with a counter's name sets its starting value, so that `--set` can reach it."""
    values = dict(counters)
    for name in counters.keys() & game.rules.keys():
        place = game.place_of("rules", name)
        entry = validate(
            StartingValue, {"value": game.rules[name]}, lambda *_, p=place: p, findings
        )
        values[name] = entry.value if entry else 0
    return values


def _homes(game: Game, play: PlayEntry, findings: Findings) -> dict[str, str]:
    """The zone in which each component starts."""
    homes: dict[str, str] = {}
    for name, zone in play.zones.items():
        for key, problem in _zone_faults(game, play, name, homes):
            findings.add(problem.at(game.place_of("play", "zones", name, key)))
        homes |= dict.fromkeys(zone.holds, name)
    if not homes:
        hint = f"Give one of them `holds: {game.components[0].id}`."
        findings.error(
            "bad-value", "no zone starts with any cards", hint, game.place_of("play", "zones")
        )
    return homes


def _zone_faults(
    game: Game, play: PlayEntry, name: str, homes: Mapping[str, str]
) -> Iterator[tuple[str, BadValue]]:
    zone, ids = play.zones[name], [each.id for each in game.components]
    for held in zone.holds:
        if held not in ids:
            yield "holds", BadValue(f"there is no component {held!r}", did_you_mean(held, ids))
        elif held in homes:
            yield "holds", BadValue(f"{held} starts in {homes[held]} already", "Keep one.")
    if zone.holds and zone.each_player:
        hint = "Start them in a shared zone, and give each player theirs in `setup`."
        yield "holds", BadValue(f"{name} is each player's, so it cannot hold all the cards", hint)
    if zone.seen_by == "owner" and not zone.each_player:
        yield "seen_by", BadValue(f"{name} has no owner", "Add `each_player: true`.")
    if zone.refill_from is not None:
        others = [each for each in play.zones if each != name]
        if zone.refill_from not in others:
            hint = did_you_mean(zone.refill_from, others)
            yield "refill_from", BadValue(f"there is no other zone {zone.refill_from!r}", hint)
        elif play.zones[zone.refill_from].each_player and not zone.each_player:
            message = f"{name} is shared, but {zone.refill_from} is each player's"
            yield "refill_from", BadValue(message, "Refill it from a shared zone.")


def _cells(
    component: Component, piece: Piece, worth: Mapping[str, Mapping[str, int]], findings: Findings
) -> tuple[dict[str, int], dict[str, tuple[str, ...]]]:
    """A card's numbers, and the values by which it can be named."""
    numbers: dict[str, int] = {}
    words: dict[str, tuple[str, ...]] = {NAME: (component.title_of(piece),)}
    skipped = component.copies_column, text_column(component)
    for header, cell in piece.fields.items():
        column = variable_name(header)
        if not cell.strip() or _NEVER_PLAYED.fullmatch(column) or header in skipped:
            continue
        try:
            number = worth.get(column, {}).get(cell.strip(), read_number(cell))
        except BadValue as problem:
            findings.add(problem.at(piece.place, piece.id))
            continue
        if number is not None and number == int(number):
            numbers[column] = bounded(int(number))
        values = _BETWEEN_VALUES.split(spoken(cell).strip()) if number is None else [cell.strip()]
        if column != NAME and all(len(value.split()) <= _LONGEST_VALUE for value in values):
            words[column] = tuple(filter(None, map(str.strip, values)))
    return numbers, words
