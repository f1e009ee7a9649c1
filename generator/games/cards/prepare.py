"""Reads a card game's words, and says which of them cannot be played."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from generator.core.findings import Finding, Findings, did_you_mean
from generator.core.validation import validate
from generator.core.words import variable_name
from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.flow import compile_script
from generator.games.cards.inventory import prose_column, read_materials, text_column
from generator.games.cards.language import card_language
from generator.games.cards.materials import KEYWORD, CardKind, Materials
from generator.games.cards.phrases.lasting import Lasting
from generator.games.cards.phrases.sentences import Block, Line
from generator.games.cards.phrases.turns import ENDING
from generator.games.cards.phrases.wishes import WISH
from generator.games.cards.rules import compile_wish
from generator.games.cards.schema import PlayEntry
from generator.games.cards.script import Script
from generator.games.cards.steps import PrintedStep, StepReader, phase_names
from generator.model.game import Game, Piece
from generator.ruletext.common import When
from generator.ruletext.language import Language
from generator.ruletext.objections import PHRASEBOOK
from generator.ruletext.phrases import SENTENCE, Unfit
from generator.ruletext.reading import Reading, Unread
from generator.simulate.rules import GENERAL_BOTS

RULEBOOK = "cards/rules.md.j2"
_SECTIONS = ("setup", "deal", "turn", "round", "after_deal", "always", "end")


class PrintedCard(NamedTuple):
    name: str
    copies: int
    text: str


@dataclass(frozen=True)
class CardSetup:
    """`game.setup`, for the plugin and the rulebook."""

    script: Script
    steps: Mapping[str, tuple[PrintedStep, ...]]
    """By section."""
    readings: Mapping[tuple[str, str], Reading]
    """By component and piece."""
    keywords: Mapping[str, str]
    phases: tuple[str, ...]
    obstacles: tuple[Finding, ...]
    """The steps that are not understood. The kit prints, but the game cannot be played."""

    @property
    def counters(self) -> dict[str, int]:
        """Each player's, without a score that starts at 0."""
        counters = self.script.materials.counters
        return {name: start for name, start in counters.items() if start or name != "score"}

    @property
    def cards(self) -> list[PrintedCard]:
        """Those with text."""
        texts = ((k, self.readings[k.component, k.id].printed) for k in self.script.materials.kinds)
        return [PrintedCard(k.name, k.copies, text) for k, text in texts if text and k.copies]


def prepare(game: Game, findings: Findings) -> Game:
    if not game.play:
        hint = "Add its zones and steps, as the manual's page on card games shows."
        findings.error(
            "missing-key", "the cards engine needs a `play` section", hint, game.place_of("engine")
        )
        return game
    play = validate(PlayEntry, game.play, partial(game.place_of, "play"), findings)
    materials = play and read_materials(game, play, findings)
    if not (play and materials and _has_sound_sections(game, play, findings)):
        return game
    phases = tuple(phase_names([step for name in _SECTIONS for step in getattr(play, name)]))
    language = card_language(materials, game.keywords, phases)
    reader = StepReader(game, language)
    sections = {
        name: reader.read(
            getattr(play, name), ("play", name), ENDING if name == "end" else SENTENCE
        )
        for name in _SECTIONS
    }
    lines = {name: read[0] for name, read in sections.items()}
    wishes = {
        name: reader.read(each, ("play", "bots", name), WISH)[0] for name, each in play.bots.items()
    }
    pieces = {(component.id, piece.id): (component, piece) for component, piece in game.pieces()}
    readings = []
    for kind in materials.kinds:
        component, piece = pieces[kind.component, kind.id]
        readings.append(_read_card(language, piece, text_column(component), reader.settings))
    script = Script(
        _with_keywords(materials, readings),
        (),
        Block(lines["setup"]),
        Block(lines["deal"]),
        Block(lines["round"] or lines["turn"]),
        bool(play.round),
        Block(lines["after_deal"]),
        lines["always"],
        lines["end"],
        wishes,
    )
    script, obstacles = _compiled(script, readings)
    obstacles = [*reader.problems, *obstacles]
    findings.add(*obstacles)
    for kind, reading in zip(materials.kinds, readings, strict=True):
        findings.add(
            *reading.findings(kind.name, pieces[kind.component, kind.id][1].place, kind.id)
        )
    quoted = reader.quoted.union(*(reading.columns for reading in readings))
    findings.add(*_unplayed_prose(game, script))
    findings.add(*_unused_rules(game, materials, quoted))
    setup = CardSetup(
        script,
        {name: read[1] for name, read in sections.items()},
        {
            (kind.component, kind.id): each
            for kind, each in zip(materials.kinds, readings, strict=True)
        },
        {word: keyword.means for word, keyword in game.keywords.items() if keyword.means},
        phases,
        tuple(obstacles),
    )
    rules = {**game.rules, "players": materials.players}
    game = replace(game, setup=setup, rules=rules, rulebook=game.rulebook or RULEBOOK)
    return _with_printed_text(game, setup.readings)


def _has_sound_sections(game: Game, play: PlayEntry, findings: Findings) -> bool:
    before = len(findings.errors)
    if bool(play.turn) == bool(play.round):
        hint = "Use `turn` if players take turns, or `round` if all act in every step."
        findings.error(
            "bad-value",
            "`play` needs `turn` steps or `round` steps, and not both",
            hint,
            game.place_of("play"),
        )
    if play.after_deal and not play.deal:
        hint = "Add `deal`, or move these steps under `end`."
        findings.error(
            "bad-value",
            "there are no `deal` steps for these to follow",
            hint,
            game.place_of("play", "after_deal"),
        )
    for name in play.bots:
        if name in GENERAL_BOTS or not name.replace("-", "_").isidentifier():
            hint = "Use one word, and neither random nor search."
            findings.error(
                "bad-value",
                f"{name!r} cannot be a bot's name",
                hint,
                game.place_of("play", "bots", name),
            )
    return len(findings.errors) == before


def _read_card(
    language: Language, piece: Piece, column: str | None, settings: Mapping[str, str]
) -> Reading:
    return language.read(piece.fields.get(column or "", ""), {**settings, **piece.fields})


def _with_keywords(materials: Materials, readings: list[Reading]) -> Materials:
    def tagged(kind: CardKind, reading: Reading) -> CardKind:
        words = tuple(dict.fromkeys(each.keyword for each in reading.sentences if each.keyword))
        return replace(kind, words={**kind.words, KEYWORD: words}) if words else kind

    return replace(materials, kinds=tuple(map(tagged, materials.kinds, readings)))


def _compiled(script: Script, readings: list[Reading]) -> tuple[Script, list[Finding]]:
    """Moves each card's sentences that make no sense in this game to its unread ones."""
    while True:
        texts = [tuple(Line(each.meaning, each.text) for each in r.sentences) for r in readings]
        script = replace(script, texts=tuple(texts))
        code = compile_script(script)
        faults = {id(line): reason for line, reason in code.faults}
        at_fault = [kind for kind, lines in enumerate(texts) if faults.keys() & map(id, lines)]
        if not at_fault:
            break
        for kind in at_fault:
            readings[kind] = _without(
                readings[kind], [faults.get(id(line)) for line in texts[kind]]
            )
    for line in (line for lines in script.wishes.values() for line in lines):
        with code.blaming(line):
            _check_wish(code, line.meaning)
    return script, [
        Finding(
            "warning",
            "not-simulated",
            f"“{line.text}” is not simulated: {reason}",
            PHRASEBOOK,
            line.place,
        )
        for line, reason in code.faults
    ]


def _without(reading: Reading, reasons: list[str | None]) -> Reading:
    kept, unread = [], list(reading.unread)
    is_adrift = False
    for sentence, reason in zip(reading.sentences, reasons, strict=True):
        if is_adrift and not reason and any(each.refers_back for each in sentence.phrases):
            reason = "it may refer to the sentence before, which is not understood"
        is_adrift = bool(reason)
        if reason:
            unread.append(Unread(sentence.keyword or sentence.text, reason, PHRASEBOOK))
        else:
            kept.append(sentence)
    return replace(reading, sentences=tuple(kept), unread=tuple(unread))


def _check_wish(code: Compiler, wish: Any) -> None:
    compile_wish(code, wish)
    if not code.faults and all(branch.verb != wish.verb for branch in code.program.branches):
        raise Unfit(f"no step or card lets a player choose what to {wish.verb}")


def _unplayed_prose(game: Game, script: Script) -> Iterator[Finding]:
    """Words that look like rules, but which nothing would ever carry out."""
    held = {kind.component for kind in script.materials.kinds}
    for component in game.components:
        if component.id in held and (column := prose_column(component)):
            message = f"{component.id}: the column {column!r} is printed, but is not simulated"
            hint = "If it holds rules, name it `text`. If not, name it `flavour` or `notes`."
            yield Finding("warning", "not-simulated", message, hint, component.place)
    done = (
        line
        for lines in script.texts
        for line in lines
        if not isinstance(line.meaning, When | Lasting)
    )
    if "Play" not in script.uses and (line := next(done, None)):
        message = f"no step plays a card, so text such as “{line.text}” is not simulated"
        hint = "Add a step such as “Play a card from your hand to the discard.”"
        yield Finding("warning", "not-simulated", message, hint, game.place_of("play"))


def _unused_rules(game: Game, materials: Materials, quoted: set[str]) -> Iterator[Finding]:
    known = ["players", *materials.counters, *materials.shared_counters, *sorted(quoted)]
    for key in game.rules:
        if key not in known and variable_name(key) not in quoted:
            hint = (
                f"{did_you_mean(key, known)} A rule is a counter's starting value, or is quoted "
                f"in a step as {{{key}}}."
            )
            yield Finding(
                "error",
                "unknown-key",
                f"no step or card uses the rule {key!r}",
                hint,
                game.place_of("rules", key),
            )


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
