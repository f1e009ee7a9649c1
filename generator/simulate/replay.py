"""Checks and scores a game record."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from generator.core.findings import NOWHERE, BadValue, Finding, Place
from generator.core.words import listed
from generator.load.records import RecordLine
from generator.simulate.chance import Chance, ReadChance, is_chance_line
from generator.simulate.picture import Picture
from generator.simulate.protocol import AdaptedReplay, AdaptedRules
from generator.simulate.rules import GameRules
from generator.simulate.state import EndlessTurn, GameState, Outcome

_SAME_RULES = "Replay a record with the --variant, --set and --players that it was played under."


class Moment(NamedTuple):
    """The game before a decision, or after the last."""

    round: int
    seat: int
    picture: Picture
    words: str = ""
    is_pass: bool = False


class ReplayedStep(NamedTuple):
    seat: int
    action: str
    legal: list[str] | None
    line: int | None
    words: str

    def as_json(self) -> dict[str, object]:
        legal = {} if self.legal is None else {"legal": self.legal}
        return {"player": self.seat + 1, "action": self.action, **legal, "line": self.line}


@dataclass(slots=True)
class Replayed:
    position: GameState[Any]
    steps: list[ReplayedStep] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    """Empty unless pictures were asked for."""
    fault: Finding | None = None
    """The first illegal line. Nothing after it can be judged."""

    @property
    def result(self) -> str:
        if self.fault:
            return f"Stopped at line {self.fault.place.line}: {self.fault.message}."
        if self.position.outcome:
            return result_in_words(self.position.outcome)
        return f"The game has not ended: seat {self.position.player + 1} is to play."

    def step_before(self, place: Place) -> ReplayedStep | None:
        earlier = bisect_left(self.steps, place.line or 0, key=lambda step: step.line or 0)
        return self.steps[earlier - 1] if earlier else None

    def as_json(self) -> dict[str, object]:
        outcome = self.position.outcome
        return {
            "steps": [step.as_json() for step in self.steps],
            "outcome": outcome and _outcome_as_json(outcome),
            "findings": [self.fault.as_json()] if self.fault else [],
        }


def follow_record(
    rules: GameRules,
    lines: Iterable[RecordLine],
    list_legal: bool = False,
    pictures: bool = False,
    players: Sequence[str] = (),
) -> Replayed:
    """`players` are the names that the record gives to the seats."""
    decisions: list[tuple[RecordLine, list[RecordLine]]]
    if isinstance(rules, AdaptedRules):
        dealt, decisions = list[RecordLine](), [(line, []) for line in lines]
        replayed = Replayed(AdaptedReplay(rules.inner.replay(), players))
    else:
        (_, dealt), *decisions = _with_their_chance(lines)
        # Something to show, should the record's own deal be at fault.
        replayed = Replayed(rules.start(Chance(Random(0))))
    place = next((line.place for line in (*dealt, *(each for each, _ in decisions))), NOWHERE)
    try:
        if not isinstance(rules, AdaptedRules):
            replayed.position = rules.start(chance := ReadChance(line.text for line in dealt))
            chance.expect_no_more()
        for line, drawn in decisions:
            place = line.place
            _follow(replayed, line, ReadChance(each.text for each in drawn), list_legal, pictures)
    except EndlessTurn:
        endless = BadValue("this turn never ends", "Change a card in the loop.", "endless-turn")
        replayed.fault = endless.at(place)
    except BadValue as problem:
        hint = f"{problem.hint} {_SAME_RULES}".strip()
        replayed.fault = Finding("error", "illegal-line", problem.message, hint, place)
    if isinstance(rules, AdaptedRules):
        replayed.moments = [m._replace(words=rules.in_words(m.words)) for m in replayed.moments]
    if pictures:
        state = replayed.position
        replayed.moments.append(Moment(state.round, state.player, state.picture()))
    return replayed


def _follow(
    replayed: Replayed, line: RecordLine, chance: ReadChance, list_legal: bool, pictures: bool
) -> None:
    state = replayed.position
    if state.outcome is not None:
        raise BadValue("the game is already over", "Remove this line and those below it.")
    number, seat, picture = state.round, state.player, state.picture() if pictures else Picture()
    if isinstance(state, AdaptedReplay):
        legal = state.replay.legal() if list_legal else None
        written = words = state.follow(line.text)
        is_pass = False
    else:
        legal = [state.write(each) for each in state.legal()] if list_legal else None
        action = state.read(line.text)
        written, words, is_pass = state.write(action), state.describe(action), state.is_pass(action)
        state.play(action, chance)
        chance.expect_no_more()
    replayed.steps.append(ReplayedStep(seat, written, legal, line.place.line, words))
    if pictures:
        replayed.moments.append(Moment(number, seat, picture, words, is_pass))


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
