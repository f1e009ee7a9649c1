"""Reads a card game's words, and says which of them cannot be played."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from generator.core.findings import Findings
from generator.core.validation import validate
from generator.games.cards.faults import (
    has_sound_sections,
    missing_numbers,
    senseless_steps,
    unplayed_prose,
    unused_rules,
    without_nonsense,
)
from generator.games.cards.inventory import read_materials, text_column
from generator.games.cards.language import card_language
from generator.games.cards.materials import KEYWORD, CardKind, Materials
from generator.games.cards.phrases.blocks import StepList
from generator.games.cards.phrases.endings import ENDING
from generator.games.cards.phrases.wishes import WISH
from generator.games.cards.schema import PlayEntry
from generator.games.cards.script import Script
from generator.games.cards.setup import CardSetup
from generator.games.cards.steps import StepReader, phase_names
from generator.model.game import Game
from generator.ruletext.phrases import SENTENCE
from generator.ruletext.reading import Reading

RULEBOOK = "cards/rules.md.j2"
_SECTIONS = ("setup", "deal", "turn", "round", "after_deal", "always", "end")


def prepare(game: Game, findings: Findings) -> Game:
    if not game.play:
        hint = "Add its zones and steps, as the manual's page on card games shows."
        findings.error(
            "missing-key", "the cards engine needs a `play` section", hint, game.place_of("engine")
        )
        return game
    play = validate(PlayEntry, game.play, partial(game.place_of, "play"), findings)
    materials = play and read_materials(game, play, findings)
    if not (play and materials and has_sound_sections(game, play, findings)):
        return game
    phases = tuple(phase_names([step for name in _SECTIONS for step in getattr(play, name)]))
    language = card_language(materials, game.keywords, phases)
    reader = StepReader(game, language)
    lines, printed = {}, {}
    for name in _SECTIONS:
        kind = ENDING if name == "end" else SENTENCE
        lines[name], printed[name] = reader.read(getattr(play, name), ("play", name), kind)
    wishes = {
        name: reader.read(each, ("play", "bots", name), WISH)[0] for name, each in play.bots.items()
    }
    rows = {(component.id, piece.id): piece for component, piece in game.pieces()}
    keys = [(each.component, each.id) for each in materials.kinds]
    columns = {component.id: text_column(component) or "" for component in game.components}
    readings = []
    for component, piece in keys:
        cells = rows[component, piece].fields
        text = cells.get(columns[component], "")
        readings.append(language.read(text, {**reader.settings, **cells}))
    script = Script(
        _with_keywords(materials, readings),
        (),
        StepList(lines["setup"]),
        StepList(lines["deal"]),
        StepList(lines["round"] or lines["turn"]),
        bool(play.round),
        StepList(lines["after_deal"]),
        lines["always"],
        lines["end"],
        wishes,
    )
    script, code = without_nonsense(script, readings)
    obstacles = *reader.problems, *senseless_steps(code)
    findings.add(*obstacles)
    for card, key, reading in zip(materials.kinds, keys, readings, strict=True):
        findings.add(*reading.findings(card.name, rows[key].place, card.id))
    quoted = reader.quoted.union(*(reading.columns for reading in readings))
    findings.add(*unplayed_prose(game, script), *missing_numbers(code, [rows[k] for k in keys]))
    findings.add(*unused_rules(game, materials, quoted))
    keywords = {word: keyword.means for word, keyword in game.keywords.items() if keyword.means}
    by_key = dict(zip(keys, readings, strict=True))
    setup = CardSetup(script, printed, by_key, keywords, phases, obstacles)
    rules = {**game.rules, "players": materials.players}
    game = replace(game, setup=setup, rules=rules, rulebook=game.rulebook or RULEBOOK)
    return _with_printed_text(game, setup.readings)


def _with_keywords(materials: Materials, readings: list[Reading]) -> Materials:
    def tagged(kind: CardKind, reading: Reading) -> CardKind:
        words = tuple(dict.fromkeys(each.keyword for each in reading.sentences if each.keyword))
        return replace(kind, words={**kind.words, KEYWORD: words}) if words else kind

    return replace(materials, kinds=tuple(map(tagged, materials.kinds, readings)))


def _with_printed_text(game: Game, readings: Mapping[tuple[str, str], Reading]) -> Game:
    """With each `{column}` filled in."""
    for component in game.components:
        if column := text_column(component):
            pieces = tuple(
                replace(piece, fields={**piece.fields, column: reading.printed})
                if (reading := readings.get((component.id, piece.id))) and reading.columns
                else piece
                for piece in component.pieces
            )
            game = game.with_component(replace(component, pieces=pieces))
    return game
