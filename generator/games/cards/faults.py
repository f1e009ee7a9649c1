"""Finds the words of a card game that were read, but could not or would not be played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from generator.core.findings import Finding, Findings, Place, did_you_mean
from generator.core.words import listed, variable_name
from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.flow import compile_script
from generator.games.cards.inventory import prose_column
from generator.games.cards.materials import Materials
from generator.games.cards.phrases.blocks import Line
from generator.games.cards.rules import compile_wish
from generator.games.cards.schema import PlayEntry
from generator.games.cards.script import Script
from generator.model.game import Game, Piece
from generator.ruletext.phrases import Unfit
from generator.ruletext.reading import PHRASEBOOK, Reading, Unread
from generator.simulate.rules import GENERAL_BOTS


def has_sound_sections(game: Game, play: PlayEntry, findings: Findings) -> bool:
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


def without_nonsense(script: Script, readings: list[Reading]) -> tuple[Script, Compiler]:
    """Moves each card's sentences that make no sense in this game to its unread ones.

    The faults that the compiler is left with are those of steps and wishes.
    """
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
    return script, code


def senseless_steps(code: Compiler) -> Iterator[Finding]:
    for line, reason in code.faults:
        message = f"“{line.text}” is not simulated: {reason}"
        yield Finding("warning", "not-simulated", message, PHRASEBOOK, line.place)


def _without(reading: Reading, reasons: list[str | None]) -> Reading:
    kept, unread = [], list(reading.unread)
    follows_a_gap = False
    for sentence, reason in zip(reading.sentences, reasons, strict=True):
        text = sentence.keyword or sentence.text
        follows_a_gap = bool(reason) or (follows_a_gap and sentence.refers_back)
        if follows_a_gap:
            unread.append(Unread(text, reason) if reason else Unread.adrift(text))
        else:
            kept.append(sentence)
    return replace(reading, sentences=tuple(kept), unread=tuple(unread))


def _check_wish(code: Compiler, wish: Any) -> None:
    compile_wish(code, wish)
    if not code.faults and all(branch.verb != wish.verb for branch in code.program.branches):
        raise Unfit(f"no step or card lets a player choose what to {wish.verb}")


def unplayed_prose(game: Game, script: Script) -> Iterator[Finding]:
    """Words that look like rules, but which nothing would ever carry out."""
    held = {kind.component for kind in script.materials.kinds}
    for component in game.components:
        if component.id in held and (column := prose_column(component)):
            message = f"{component.id}: the column {column!r} is printed, but is not simulated"
            hint = "If it holds rules, name it `text`. If not, name it `flavour` or `notes`."
            yield Finding("warning", "not-simulated", message, hint, component.place)
    if "Play" not in script.uses and (line := next(chain(*script.texts_when_played), None)):
        message = f"no step plays a card, so text such as “{line.text}” is not simulated"
        hint = "Add a step such as “Play a card from your hand to the discard.”"
        yield Finding("warning", "not-simulated", message, hint, game.place_of("play"))


def missing_numbers(code: Compiler, pieces: Sequence[Piece]) -> Iterator[Finding]:
    """Cells such as `X` or `1.5`, in a column whose numbers are played. A dash is a blank."""
    for column in sorted(code.numbers_used):
        odd: dict[str, Place] = {}
        for kind, piece in zip(code.materials.kinds, pieces, strict=True):
            cell = ", ".join(kind.words.get(column, ()))
            if column not in kind.numbers and any(map(str.isalnum, cell)):
                odd.setdefault(f"“{cell}”", piece.place)
        if odd:
            cells = listed([*odd][:4] + ["others"] * (len(odd) > 4))
            message = f"only whole numbers are played, so in {column}, 0 stands for {cells}"
            hint = "Write a whole number, or give each word its number under `values` in `play`."
            yield Finding("warning", "not-simulated", message, hint, next(iter(odd.values())))


def unused_rules(game: Game, materials: Materials, quoted: set[str]) -> Iterator[Finding]:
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
