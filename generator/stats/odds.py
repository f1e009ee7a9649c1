"""The exact chance of a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from generator.check.survey import Deck
from generator.core.findings import BadValue, ContentError
from generator.core.numbers import readings
from generator.core.words import counted, listed
from generator.layout.jinja.budget import KitBudget
from generator.layout.jinja.evaluate import evaluate
from generator.layout.scope import game_scope, piece_scope
from generator.model.game import Game
from generator.model.values import as_flag


@dataclass(frozen=True)
class Odds:
    """Of drawing a hand from one component, well shuffled."""

    component: str
    condition: str
    total: int
    matching: int
    hand: int
    at_least: int
    unnumbered: int = 0
    """Copies that did not match because they have a blank or a word where a number is compared."""

    @property
    def exactly(self) -> list[float]:
        """The chance of 0 matching cards, of 1, and so on up to the whole hand."""
        hands = comb(self.total, self.hand)
        return [self._hands_with(count) / hands for count in range(self.hand + 1)]

    @property
    def probability(self) -> float:
        wanted = sum(map(self._hands_with, range(self.at_least, self.hand + 1)))
        return float(Fraction(wanted, comb(self.total, self.hand)))

    def _hands_with(self, count: int) -> int:
        return comb(self.matching, count) * comb(self.total - self.matching, self.hand - count)

    def as_json(self) -> dict[str, object]:
        return {"probability": self.probability, **vars(self), "exactly": self.exactly}


class _Word(str):
    """A cell with no number is neither more nor less than anything: a spell has no attack."""

    was_compared = False

    def _compare(self, other: object) -> bool:
        self.was_compared = True
        return False

    __lt__ = __le__ = __gt__ = __ge__ = _compare


def _is_word(value: object) -> bool:
    return isinstance(value, str) and readings(value) is None


def odds_of(game: Game, decks: Sequence[Deck], condition: str, hand: int, at_least: int) -> Odds:
    """From the one of these decks that has the columns which the condition names."""
    found, refusals = [], []
    for deck in decks:
        try:
            found.append(_odds_in(game, deck, condition, hand, at_least))
        except BadValue as problem:
            refusals.append((len(deck.columns), problem))
    if not found:
        why = max(refusals, key=lambda each: each[0])[1]
        raise BadValue(f"--odds: {why.message}", why.hint, why.code)
    found = [odds for odds in found if odds.matching] or found
    if len(found) > 1:
        names = listed((odds.component for odds in found), "or")
        raise BadValue(f"the hand could be drawn from {names}", "Choose one with --only.")
    if hand > (odds := found[0]).total:
        message = f"{odds.component} has {counted(odds.total, 'copy', 'copies')} in all"
        raise BadValue(f"{message}, too few for a hand of {hand}", "Give a smaller --hand.")
    return odds


def _odds_in(game: Game, deck: Deck, condition: str, hand: int, at_least: int) -> Odds:
    shared, formula = game_scope(game), "{{ " + condition + " }}"
    matching = unnumbered = 0
    budget = KitBudget()
    for row, piece in enumerate(budget.paced(deck.pieces)):
        scope = piece_scope(shared, deck.component, piece)
        words = {name: _Word(value) for name, value in scope.items() if _is_word(value)}
        cells = {name: _Word(text) for name, text in piece.fields.items() if _is_word(text)}
        scope |= words | {"row": {**piece.fields, **cells}}
        try:
            matches = as_flag(evaluate(formula, scope, budget.for_one()))
        except BadValue as problem:
            if problem.code in ("missing-column", "jinja-syntax"):
                raise
            said = BadValue(f"{deck.title(row)}: --odds: {problem.message}", problem.hint)
            raise ContentError(said.at(piece.place, piece.id)) from None
        matching += piece.copies * matches
        if not matches and any(each.was_compared for each in (*words.values(), *cells.values())):
            unnumbered += piece.copies
    total = sum(piece.copies for piece in deck.pieces)
    return Odds(deck.component.id, condition, total, matching, hand, at_least, unnumbered)
