"""Holds a component to the designer's own rules. A rule that cannot be tested is a failure too."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from generator.check.slips import Spellings
from generator.check.survey import Deck, DeckColumn
from generator.core.findings import BadValue, Finding, did_you_mean
from generator.core.numbers import read_number
from generator.core.words import counted, listed, variable_name
from generator.layout.jinja.budget import KitBudget
from generator.layout.jinja.evaluate import evaluate
from generator.layout.scope import game_scope, piece_scope
from generator.model.game import Game
from generator.model.values import as_flag, as_written_flag

CODE = "expectation"

_NO_VALUE = frozenset({"", "-", "–", "—"})
_FAULTS_OF_THE_RULE = ("jinja-syntax", "missing-column", "limit-exceeded")
_MOST_LISTED = 12


def failed_expectations(game: Game) -> Iterator[Finding]:
    """As warnings, since they do not stop a build."""
    for component in game.components:
        if component.expect:
            yield from _failures(game, Deck(component))


def _failures(game: Game, deck: Deck) -> Iterator[Finding]:
    judge, expect = _Judge(game, deck), deck.expect
    yield from judge.test(judge.total, "total")
    for index, name in enumerate(expect.equal):
        yield from judge.test(partial(judge.equal, name), "equal", index)
    for name in expect.columns:
        yield from judge.test(partial(judge.column, name), "columns", name)
    for index, rule in enumerate(expect.each):
        yield from judge.test(partial(judge.each, rule), "each", index)


class _Judge:
    """A test yields each row that fails and why, and raises BadValue if the whole deck does."""

    def __init__(self, game: Game, deck: Deck) -> None:
        self._game, self._deck = game, deck
        self._shared, self._budget = game_scope(game), KitBudget()

    def test(
        self, failures: Callable[[], Iterable[tuple[int, BadValue]]], *key: str | int
    ) -> Iterator[Finding]:
        place = self._game.place_of("components", self._deck.component.id, "expect", *key)
        try:
            for row, why in failures():
                hint = f"{why.hint} The rule is at {place}.".lstrip()
                yield self._deck.warning(CODE, row, why.message, hint)
        except BadValue as why:
            yield Finding("warning", CODE, why.message, why.hint, place)

    def total(self) -> Iterable[tuple[int, BadValue]]:
        total, wanted = sum(piece.copies for piece in self._deck.pieces), self._deck.expect.total
        if wanted is not None and total != wanted:
            has = f"{self._deck.component.id} has {counted(total, 'copy', 'copies')} in all"
            step = "Add" if total < wanted else "Take out"
            hint = f"{step} {abs(total - wanted)}, or change the rule."
            raise BadValue(f"{has}, against `total: {wanted}`", hint)
        return ()

    def equal(self, name: str) -> Iterable[tuple[int, BadValue]]:
        column = self._deck.column(name)
        copies = Counter(dict.fromkeys(column.rules.one_of or (), 0))
        for piece, text in zip(self._deck.pieces, column.cells, strict=True):
            if text not in _NO_VALUE:
                copies[text] += piece.copies
        if len(set(copies.values())) > 1:
            counts = _some([f"{text} has {count}" for text, count in copies.most_common()])
            message = f"{column.header} is not `equal` in copies: {counts}"
            raise BadValue(message, "Even them out, or change the rule.")
        return ()

    def column(self, name: str) -> Iterator[tuple[int, BadValue]]:
        column = self._deck.column(name)
        tests = (partial(_within_bounds, column), _among_choices(column), self._named(column))
        faults: dict[str, BadValue] = {}
        for text in column.rows_with.keys() - _NO_VALUE:
            try:
                for test in tests:
                    test(text)
            except BadValue as why:
                faults[text] = why
        required = str(column.rules.required or False)
        if "{" not in required:
            as_written_flag(required)
        for row, text in enumerate(column.cells):
            if text in faults:
                yield row, faults[text]
            elif not text and (holds := self._holds(required, row)):
                message = f"{column.header} is blank, against `required: {required}`"
                yield row, holds if isinstance(holds, BadValue) else BadValue(message)

    def _named(self, column: DeckColumn) -> Callable[[str], None]:
        name = column.rules.names
        if name is None:
            return lambda text: None
        if (named := self._game.component(name)) is None:
            hint = did_you_mean(name, (each.id for each in self._game.components))
            raise BadValue(f"there is no component {name!r}", hint)
        printed = [piece for piece in named.pieces if piece.copies]
        names = [*map(named.title_of, printed), *map(named.typed_title_of, printed)]
        names += (piece.id for piece in printed)
        known, spellings = {each.casefold() for each in names}, Spellings(names)

        def test(text: str) -> None:
            for part in [] if text.casefold() in known else map(str.strip, text.split(",")):
                if part.casefold() not in known:
                    near = spellings.same(part) or spellings.near(part)
                    message = f"{column.header} is {part!r:.60}, against `names: {name}`"
                    hint = f"Did you mean {near!r}?" if near else "No piece has that title or id."
                    raise BadValue(message, hint)

        return test

    def each(self, rule: str) -> Iterator[tuple[int, BadValue]]:
        if "{" not in rule:
            raise BadValue(f"{rule!r:.80} is not an expression", 'Write it as "{{ cost <= 9 }}".')
        words = set(re.findall(r"\w+", rule))
        used = [
            column
            for header, column in self._deck.columns.items()
            if variable_name(header) in words or f'"{header}"' in rule.replace("'", '"')
        ]
        for row in self._budget.paced(range(len(self._deck.pieces))):
            if (holds := self._holds(rule, row)) is not True:
                values = listed(f"{c.header} {c.cells[row][:40] or 'blank'}" for c in used)
                verdict = "cannot be worked out" if holds else "is false"
                message = f"`{rule.strip('{} ')}` {verdict}{values and ' with '}{values}"
                yield row, BadValue(message, holds.hint if holds else "")

    def _holds(self, rule: str, row: int) -> bool | BadValue:
        """A fault in this row's values is returned, and one in the rule is raised."""
        if "{" not in rule:
            return as_flag(rule)
        scope = piece_scope(self._shared, self._deck.component, self._deck.pieces[row])
        try:
            return as_flag(evaluate(rule, scope, self._budget.for_one()))
        except BadValue as why:
            if why.code in _FAULTS_OF_THE_RULE:
                raise
            return why


def _within_bounds(column: DeckColumn, text: str) -> None:
    least, most = column.rules.min, column.rules.max
    if least is None and most is None:
        return
    number = read_number(text)
    if least is not None and (number is None or number < least):
        rule = f"min: {least:.15g}"
    elif most is not None and (number is None or number > most):
        rule = f"max: {most:.15g}"
    else:
        return
    if number is None:
        raise BadValue(f"{column.header} is {text!r:.60}, against `{rule}`", "It is no number.")
    raise BadValue(f"{column.header} is {text}, against `{rule}`")


def _among_choices(column: DeckColumn) -> Callable[[str], None]:
    choices = column.rules.one_of or ()
    allowed, spellings = set(choices), Spellings(choices)

    def test(text: str) -> None:
        if choices and text not in allowed:
            near = spellings.same(text) or spellings.near(text)
            message = f"{column.header} is {text!r:.60}, against `one_of: [{_some(choices)}]`"
            raise BadValue(message, f"Did you mean {near!r}?" if near else "")

    return test


def _some(items: Sequence[str]) -> str:
    return ", ".join(items[:_MOST_LISTED]) + (", …" if len(items) > _MOST_LISTED else "")
