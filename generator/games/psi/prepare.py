"""Types a Psi game as it was read."""

from collections.abc import Sequence
from dataclasses import replace

from generator.core.findings import Findings
from generator.core.limits import MAP_SIZE
from generator.core.numbers import read_whole_number
from generator.games.psi.columns import NUMBER_COLUMNS
from generator.games.psi.creatures import (
    CREATURE_COLUMNS,
    leaves_wording_to_template,
    read_creature,
)
from generator.games.psi.language.goals import GOAL
from generator.games.psi.language.meanings import Named
from generator.games.psi.language.vocabulary import language_of, rulings
from generator.games.psi.pieces import with_cards, with_supplies, with_tiles
from generator.games.psi.setup import Creature, PsiSettings, PsiSetup, Territory
from generator.games.psi.territories import TERRITORY_COLUMNS, read_territories
from generator.games.psi.unprinted import find_unprinted
from generator.games.psi.wide_choices import too_wide_choices
from generator.games.rows import Row, one_of, read_rows
from generator.games.sections import needed_component, sound_rules
from generator.model.game import Component, Game
from generator.ruletext.language import Language
from generator.ruletext.reading import Reading


def prepare(game: Game, findings: Findings) -> Game:
    settings = _settings(game, findings)
    game = replace(game, rules=settings.model_dump(), setup=PsiSetup(settings))
    tiles = needed_component(game, "territories", findings)
    cards = needed_component(game, "creatures", findings)
    if tiles is None:
        return game.with_component(replace(cards, pieces=())) if cards else game

    language = language_for(game)
    tile_rows = read_rows(tiles, *TERRITORY_COLUMNS, findings)
    terrains = tuple(read_territories(tile_rows, language))
    _warn_of_numbers_not_quoted(tile_rows, terrains)
    if sum(terrain.copies for terrain in terrains) > MAP_SIZE.most:
        findings.add(MAP_SIZE.refusal("the number of territory tiles").at(tiles.place))
    _check_the_shapes(game, tiles, findings)
    game = game.with_component(with_tiles(tiles, terrains))
    if cards is None:
        return game

    # Territories at fault are still names, so that their creatures are not blamed.
    named = one_of(
        [tile.id for tile in tiles.pieces], "in the territory table", "unknown-territory"
    )
    homes = {each.id: each for each in terrains}
    rows = read_rows(cards, *CREATURE_COLUMNS, findings)
    read = (
        read_creature(row, homes.get(row.read("territory", named) or ""), settings, language)
        for row in rows
    )
    setup = PsiSetup(settings, terrains, tuple(filter(None, read)))
    _warn_of_numbers_not_quoted(rows, setup.creatures)
    for each in setup.holders:
        findings.add(*each.reading.findings(each.name, each.place, each.id))
    setup = _with_goals_and_rulings(game, setup, language, findings)
    unworded = {row.piece.id for row in rows if leaves_wording_to_template(row, settings)}
    game = game.with_component(with_cards(cards, setup.creatures, unworded))
    game = replace(with_supplies(game, setup, findings), setup=setup)
    findings.add(*find_unprinted(game, setup))
    return game


def language_for(game: Game) -> Language:
    def names(component_id: str) -> list[Named]:
        component = game.component(component_id)
        pieces = component.pieces if component else ()
        return [Named(piece.id, Row(piece, Findings()).name) for piece in pieces]

    return language_of(names("creatures"), names("territories"), game.keywords)


def _settings(game: Game, findings: Findings) -> PsiSettings:
    sound = sound_rules(game, PsiSettings, findings)
    settings, faulty = PsiSettings(**sound), game.rules.keys() - sound
    if settings.spawn_cost > settings.max_coins and not faulty & {"spawn_cost", "max_coins"}:
        findings.error(
            "spawn-cost-exceeds-coins",
            f"nothing can be spawned: spawn_cost is {settings.spawn_cost}, "
            f"but max_coins is {settings.max_coins}",
            "Lower spawn_cost, or raise max_coins.",
            game.place_of("rules", "spawn_cost"),
        )
    return settings


def _warn_of_numbers_not_quoted(
    rows: Sequence[Row], holders: Sequence[Territory | Creature]
) -> None:
    """A column of the designer's own, such as `hp`, is played only in the rows that quote it."""
    readings = {each.id: each.reading for each in holders}
    quoted = {name for each in readings.values() for name in each.columns}
    for row in rows:
        if (reading := readings.get(row.piece.id)) and not reading.unread:
            for column in sorted(quoted - reading.columns - {*NUMBER_COLUMNS, "copies", "id"}):
                if read_whole_number(row[column]) is not None:
                    message = f"{column} {row[column]!r} has no effect: its text does not use it"
                    hint = f"Leave {column} blank, or write {{{column}}} in the text."
                    row.warn("ignored-field", message, hint)


def _check_the_shapes(game: Game, tiles: Component, findings: Findings) -> None:
    side = float(tiles.size.width)
    for component, across in ((tiles, 1), (game.component("start"), 3)):
        if component is None:
            continue
        sides = (float(component.size.width), float(component.size.height))
        if not component.die.is_rectangle or any(
            abs(each - across * side) > 0.02 * side * across for each in sides
        ):
            findings.warning(
                "not-simulated",
                f"the size or shape of {component.id} is not simulated: "
                "games are played on square tiles, round a start three tiles wide",
                "It prints as it is, so try it on paper.",
                game.place_of("components", component.id, "size"),
            )


def _with_goals_and_rulings(
    game: Game, setup: PsiSetup, language: Language, findings: Findings
) -> PsiSetup:
    text, place = (setup.settings.win or "").strip(), game.place_of("rules", "win")
    win = Reading() if text.casefold() in ("", "none") else language.read(text, kind=GOAL)
    obstacles = [*win.findings("The way to win", place), *too_wide_choices(setup)]
    findings.add(*obstacles)
    readings = [win, *(each.reading for each in setup.in_box)]
    used = {phrase for each in readings for line in each.sentences for phrase in line.phrases}
    return replace(
        setup,
        goals=win.meanings,
        rulings=tuple(rulings(language, used, setup.verbs, setup.has_sequences)),
        unplayable=tuple(replace(each, severity="error") for each in obstacles),
    )
