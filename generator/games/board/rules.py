"""Board as the simulator knows it: its bots, its match-ups and the designer's questions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from generator.core.findings import NOWHERE, BadValue, ContentError
from generator.games.board.bots import Casual, Copier, Deducer
from generator.games.board.engine.breadth import BANDS, band_of, breadths
from generator.games.board.engine.judge import Judge
from generator.games.board.engine.ledger import line_in_words
from generator.games.board.engine.match import BoardMatch, deal
from generator.games.board.engine.replay import BoardReplay
from generator.games.board.setup import BoardSetup, setup_of
from generator.model.game import Game
from generator.simulate.protocol import Advice, Bot, BotKind, Matchup, Measure, Subject

_BOTS = {
    "random": BotKind("picks a verb, a piece and a square by chance"),
    "copier": BotKind("copies the best-paid move so far"),
    "deducer": BotKind("narrows down which sample rule each opponent holds"),
}


class BoardRules:
    def __init__(self, game: Game) -> None:
        self.setup = setup = setup_of(game)
        if not setup.deck:
            fault = BadValue("there are no sample rules to deal", "Give a row some copies.")
            raise ContentError(fault.at(game.place_of("components", "sample-rules")))
        self.judge = Judge(setup.deck, setup.components)
        self.bands = [band_of(each) for each in breadths(setup, self.judge)]
        self.players = setup.settings.players
        self.bots = _BOTS
        self.matchups = (
            Matchup(self._seated("deducer"), weight=5),
            Matchup(self._seated("copier"), weight=2),
            Matchup(self._seated("random"), weight=1, quick=False),
            Matchup(self._seated("deducer", "copier", "random"), weight=2, quick=False),
        )
        bands = [Subject(band, name) for band, name in BANDS.items() if band in self.bands]
        cards = [Subject(rule.id, rule.name, rule.place) for rule in setup.deck]
        self.measures = (
            *_measures("breadth", "Do broad or narrow rules score better?", bands),
            *_measures("rule", "How does each sample rule score?", cards),
        )
        self.advice = _advice(game)
        self.essence = _essence(setup)

    def start(self, chance: Random) -> BoardMatch:
        return BoardMatch(self.setup, self.judge, self.bands, deal(self.setup, chance), chance)

    def bot(self, name: str, chance: Random) -> Bot:
        if name == "deducer":
            return Deducer(self.judge, self.players, chance)
        return Copier(chance) if name == "copier" else Casual(chance)

    def replay(self) -> BoardReplay:
        return BoardReplay(self.setup)

    def in_words(self, line: str) -> str:
        return line_in_words(line)

    def _seated(self, *names: str) -> tuple[str, ...]:
        return tuple(names[seat % len(names)] for seat in range(self.players))


def _essence(setup: BoardSetup) -> object:
    """Without the names, colours and glyphs."""
    board = setup.components
    pieces = [each.model_dump(exclude={"glyph"}) for each in board.pieces]
    deck = [replace(rule, name="", place=NOWHERE) for rule in setup.deck]
    return setup.settings, board.longest_move, board.die, board.squares, pieces, deck


def _measures(by: str, question: str, subjects: Sequence[Subject]) -> Iterator[Measure]:
    yield Measure(f"score-by-{by}", question, "score", tuple(subjects), "mean")
    yield Measure(f"won-by-{by}", question, "won", tuple(subjects))
    yield Measure(f"paid-by-{by}", question, "tokens paid", tuple(subjects), "mean")


def _advice(game: Game) -> dict[str, Advice]:
    tokens = game.place_of("rules", "tokens")
    seats = (
        "The game stops in mid-round, so late seats often get a turn fewer. "
        "Try fewer players with more tokens, or play once from each seat."
    )
    return {
        "seat-advantage": Advice(seats, tokens),
        "unfinished-games": Advice(
            "Use fewer tokens, or sample rules that more moves obey.", tokens
        ),
    }
