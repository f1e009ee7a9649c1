"""Reads the lists of steps in the `play` section, headings and all."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from generator.core import limits
from generator.core.findings import Finding, Place
from generator.games.cards.engine.meanings import Effect
from generator.games.cards.engine.trees import rewritten, walk
from generator.games.cards.language import HEADING
from generator.games.cards.phrases.blocks import ELSE, STEPS_BELOW, Line, StepList
from generator.games.cards.phrases.turns import Phase
from generator.games.cards.script import Script
from generator.model.game import Game, Key
from generator.plugins import StepReading
from generator.ruletext.common import Otherwise
from generator.ruletext.language import Language
from generator.ruletext.phrases import SENTENCE, Sequel, Unfit
from generator.ruletext.reading import Reading, Sentence, Unread, as_sentence

_PHASE = re.compile(r"(?:the )?(.+?) phase", re.IGNORECASE)


class PrintedStep(NamedTuple):
    """For the rulebook: a step as it was written, with any steps under it."""

    text: str
    steps: tuple["PrintedStep", ...] = ()


def phase_names(steps: Sequence[Any]) -> Iterator[str]:
    for step in steps:
        for heading, inner in step.items() if isinstance(step, Mapping) else ():
            if isinstance(inner, list):
                if match := _PHASE.fullmatch(str(heading).strip()):
                    yield match[1].lower()
                yield from phase_names(inner)


def step_readings(script: Script) -> Iterator[StepReading]:
    sections = {
        "setup": script.setup,
        "deal": script.deal,
        "round" if script.by_rounds else "turn": script.turn,
        "after_deal": script.after_deal,
        "always": script.always,
        "end": script.end,
    }
    for section, steps in sections.items():
        for line in walk(steps):
            if isinstance(line, Line) and not isinstance(line.meaning, Phase):
                yield StepReading(section, line.text, as_sentence(line.meaning))


class StepReader:
    def __init__(self, game: Game, language: Language) -> None:
        self._game, self._language, self._count = game, language, 0
        self.settings = {key: value for key, value in game.rules.items() if isinstance(value, str)}
        self.quoted: set[str] = set()
        """The settings that steps quote in braces."""
        self.problems: list[Finding] = []

    def read(
        self, steps: Sequence[Any], key: Key, kind: str = SENTENCE
    ) -> tuple[tuple[Line, ...], tuple[PrintedStep, ...]]:
        lines: list[Line] = []
        printed: list[PrintedStep] = []
        for index, step in enumerate(steps):
            place = self._game.place_of(*key, index)
            self._count += 1
            if self._count > limits.PLAY_NAMES.most:
                refusal = limits.PLAY_NAMES.refusal("`play`")
                self.problems.append(refusal.at(self._game.place_of("play")))
                break
            heading, inner = _parts(step)
            if inner is None or (inner and kind != SENTENCE):
                reason = (
                    "a step is a sentence, or in `setup`, `deal`, `turn` and `round` a heading "
                    "with steps under it"
                )
                self._report([Unread(heading[:60], reason, "Check the indent.")], key, place)
            elif inner:
                below, printed_below = self.read(inner, (*key, index, heading))
                text = self._headed(heading, StepList(below), lines, key, place)
                printed.append(PrintedStep(f"{text}:", printed_below))
            else:
                printed.append(PrintedStep(self._sentences(heading, kind, lines, key, place)))
        return tuple(lines), tuple(printed)

    def _sentences(self, text: str, kind: str, lines: list[Line], key: Key, place: Place) -> str:
        reading = self._read_text(text, kind, key, place)
        for sentence in reading.sentences:
            self._add(Line(sentence.meaning, sentence.text, place), lines, key)
        return reading.printed

    def _headed(
        self, heading: str, steps: StepList, lines: list[Line], key: Key, place: Place
    ) -> str:
        if match := _PHASE.fullmatch(heading.strip()):
            lines.append(Line(Phase(match[1].lower(), steps), heading, place))
            return heading
        reading = self._read_text(heading, HEADING, key, place)
        for meaning in reading.meanings:
            whole: Effect | Otherwise = (
                Otherwise(steps)
                if meaning == ELSE
                else rewritten(meaning, lambda node: steps if node == STEPS_BELOW else None)
            )
            self._add(Line(whole, heading, place), lines, key)
        return reading.printed

    def _add(self, line: Line, lines: list[Line], key: Key) -> None:
        """A step that starts with "Otherwise" or "Then" carries on the step before."""
        try:
            if not isinstance(line.meaning, Sequel):
                lines.append(line)
            elif lines:
                last = lines[-1]
                both = Sentence(last.text, last.meaning).carried_on(
                    Sentence(line.text, line.meaning)
                )
                lines[-1] = Line(both.meaning, both.text, last.place)
            else:
                raise Unfit("there is no step before it")
        except Unfit as reason:
            unread = Unread(line.text, str(reason), "Look at the step before it.")
            self._report([unread], key, line.place)

    def _read_text(self, text: str, kind: str, key: Key, place: Place) -> Reading:
        reading = self._language.read(text, self.settings, kind, follows=True)
        self.quoted |= reading.columns
        self._report(reading.unread, key, place)
        return reading

    def _report(self, unread: Iterable[Unread], key: Key, place: Place) -> None:
        section = f"bots.{key[2]}" if key[1] == "bots" else key[1]
        self.problems += (each.finding(f"`{section}`", place) for each in unread)


def _parts(step: Any) -> tuple[str, Sequence[Any] | None]:
    """The text, and the steps under it. To YAML, a colon makes a key and a value."""
    if isinstance(step, str):
        return step, ()
    if isinstance(step, Mapping) and len(step) == 1:
        ((heading, inner),) = step.items()
        if isinstance(inner, str) and inner:
            return f"{heading}: {inner}", ()
        return str(heading), inner if isinstance(inner, list) and inner else None
    return str(step), None
