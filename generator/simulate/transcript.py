"""One game in full. A run keeps only its index, and it is played again when it is wanted."""

from dataclasses import dataclass
from typing import Any

from generator.core.words import counted
from generator.load.records import comment_line
from generator.simulate.chance import WrittenChance
from generator.simulate.play import PlayedGame, play_game
from generator.simulate.protocol import AdaptedRules, AdaptedState
from generator.simulate.replay import Moment, result_in_words
from generator.simulate.series import Series
from generator.simulate.simulation import SeriesResult
from generator.simulate.state import GameState
from generator.simulate.tally import FINISHED


@dataclass(frozen=True, slots=True)
class Transcript:
    bots: tuple[str, ...]
    lines: list[str]
    """The decisions, and what chance decided between them."""
    moments: list[Moment]
    """Empty unless pictures were asked for."""
    result: str

    def as_record(self, *comments: str) -> str:
        seats = ", ".join(f"seat {seat} {name}" for seat, name in enumerate(self.bots, 1))
        heading = map(comment_line, (f"A simulated game: {seats}.", self.result, *comments))
        return "".join(f"{line}\n" for line in (*heading, *self.lines))


def transcribe(series: Series, index: int, pictures: bool = False) -> Transcript:
    lines: list[str] = []
    moments: list[Moment] = []

    def watch(state: GameState[Any], action: Any) -> None:
        lines.append(state.write(action))
        if pictures:
            said = state.describe(action), state.is_pass(action)
            moments.append(Moment(state.round, state.player, state.picture(), *said))

    game = play_game(series, index, watch, WrittenChance(series.chance(index, "game"), lines))
    state = game.state
    if isinstance(state, AdaptedState) and isinstance(series.rules, AdaptedRules):
        lines = list(state.inner.record())
        said = map(series.rules.in_words, lines)
        moments = [each._replace(words=words) for each, words in zip(moments, said, strict=False)]
    if pictures:
        moments.append(Moment(state.round, state.player, state.picture()))
    return Transcript(game.bots, lines, moments, _result(game, series.max_rounds))


def _result(game: PlayedGame, cap: int) -> str:
    if game.loop is not None:
        return f"Stopped in round {game.state.round}, by a turn that never ends."
    outcome = game.state.outcome
    return result_in_words(outcome) if outcome else f"Unfinished after {counted(cap, 'round')}."


def sample_game(result: SeriesResult) -> int:
    """The first game that finished, if any did."""
    examples = result.tally.examples
    return examples.get((FINISHED, True), examples.get((FINISHED, False), 0))
