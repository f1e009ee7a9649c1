"""Checks and scores a game record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from generator.core.findings import NOWHERE, BadValue, Finding, Place
from generator.core.words import listed
from generator.load.records import RecordLine
from generator.simulate.chance import Chance, ReadChance, is_chance_line
from generator.simulate.protocol import AdaptedRules, Position, Rules
from generator.simulate.rules import GameRules
from generator.simulate.state import EndlessTurn, Outcome

_SAME_RULES = "Replay a record with the --variant, --set and --players that it was played under."


class ReplayedStep(NamedTuple):
    seat: int
    action: str
    legal: list[str] | None
    line: int | None

    def as_json(self) -> dict[str, object]:
        legal = {} if self.legal is None else {"legal": self.legal}
        return {"player": self.seat + 1, "action": self.action, **legal, "line": self.line}


@dataclass(frozen=True, slots=True)
class Replayed:
    steps: list[ReplayedStep]
    position: Position
    fault: Finding | None
    """The first illegal line. Nothing after it can be judged."""

    def as_json(self) -> dict[str, object]:
        outcome = self.position.outcome
        return {
            "steps": [step.as_json() for step in self.steps],
            "outcome": outcome and _outcome_as_json(outcome),
            "findings": [self.fault.as_json()] if self.fault else [],
        }


def follow_record(
    rules: GameRules, lines: Iterable[RecordLine], list_legal: bool = False
) -> Replayed:
    if isinstance(rules, AdaptedRules):
        return _follow_own_reader(rules.inner, lines, list_legal)
    (_, dealt), *decisions = _with_their_chance(lines)
    steps: list[ReplayedStep] = []
    # Something to show, should the record's own deal be at fault.
    state = rules.start(Chance(Random(0)))
    place = next((line.place for line in (*dealt, *(each for each, _ in decisions))), NOWHERE)
    try:
        state = rules.start(chance := ReadChance(line.text for line in dealt))
        chance.expect_no_more()
        for (text, place), drawn in decisions:
            _expect_unfinished(state)
            legal = [state.write(each) for each in state.legal()] if list_legal else None
            action, chance = state.read(text), ReadChance(line.text for line in drawn)
            step = ReplayedStep(state.player, state.write(action), legal, place.line)
            state.play(action, chance)
            chance.expect_no_more()
            steps.append(step)
    except EndlessTurn:
        endless = BadValue("this turn never ends", "Change a card in the loop.", "endless-turn")
        return Replayed(steps, state, endless.at(place))
    except BadValue as problem:
        return Replayed(steps, state, _illegal(problem, place))
    return Replayed(steps, state, None)


def _follow_own_reader(rules: Rules, lines: Iterable[RecordLine], list_legal: bool) -> Replayed:
    position, steps = rules.replay(), list[ReplayedStep]()
    for text, place in lines:
        seat = position.player
        try:
            _expect_unfinished(position)
            legal = position.legal() if list_legal else None
            steps.append(ReplayedStep(seat, position.follow(text), legal, place.line))
        except BadValue as problem:
            return Replayed(steps, position, _illegal(problem, place))
    return Replayed(steps, position, None)


def _with_their_chance(
    lines: Iterable[RecordLine],
) -> Iterator[tuple[RecordLine, list[RecordLine]]]:
    """Each decision with the lines of chance below it. The first is a blank, for the set-up."""
    decision, drawn = RecordLine("", NOWHERE), list[RecordLine]()
    for line in lines:
        if is_chance_line(line.text):
            drawn.append(line)
        else:
            yield decision, drawn
            decision, drawn = line, []
    yield decision, drawn


def _expect_unfinished(position: Position) -> None:
    if position.outcome is not None:
        raise BadValue("the game is already over", "Remove this line and those below it.")


def _illegal(problem: BadValue, place: Place) -> Finding:
    hint = f"{problem.hint} {_SAME_RULES}".strip()
    return Finding("error", "illegal-line", problem.message, hint, place)


def result_in_words(outcome: Outcome) -> str:
    """`Seats 1 and 2 share the win. Scores: 7, 7, 6.`, then the game's reason."""
    seats = listed(seat + 1 for seat in outcome.winners)
    if len(outcome.winners) > 1:
        winner = f"Seats {seats} share the win."
    else:
        winner = f"Seat {seats} wins." if seats else "Nobody wins."
    scores = f"Scores: {', '.join(map(str, outcome.scores))}." if outcome.scores else ""
    return " ".join(filter(None, (winner, scores, outcome.reason)))


def _outcome_as_json(outcome: Outcome) -> dict[str, object]:
    return {
        "winners": [seat + 1 for seat in outcome.winners],
        "scores": list(outcome.scores),
        "reason": outcome.reason,
        "ending": outcome.ending,
    }
