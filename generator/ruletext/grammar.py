"""Finds every reading of a row of words, with Lark's Earley parser. No other file knows Lark.

A parser is made for each sentence, from just the forms whose words are in it, in their order. That
takes under a millisecond however many phrases and names there are, and parses quicker too.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from lark import Token, UnexpectedEOF, UnexpectedToken
from lark.common import LexerConf, ParserConf
from lark.grammar import NonTerminal, Rule, Symbol, Terminal
from lark.parsers.earley import Parser
from lark.parsers.earley_forest import SymbolNode

from generator.core import limits
from generator.ruletext.phrases import DIGITS, Part, Phrase, PhraseForm, Unfit
from generator.ruletext.words import split_words

_NO_WORD = Part("<absent>")
"""Ends a form at a word that the sentence does not have."""
_MOST_READINGS = 24
"""Of one stretch of words. With more, the sentence is not understood."""
_ANY_NUMBER = f"<{DIGITS}>"


class Derivation(NamedTuple):
    meaning: Any
    phrases: tuple[Phrase, ...] = ()

    @property
    def concessions(self) -> int:
        return sum(phrase.yields for phrase in self.phrases)


class Grammar:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._forms = [form for phrase in phrases for form in phrase.forms]
        self._usable: dict[tuple[str, ...], set[Phrase]] = {}
        self.work = 0
        """Steps taken so far, each of about the same time, as `limits.READING_WORK` counts them."""

    def usable(self, kinds: Sequence[str]) -> set[Phrase]:
        """The phrases that can be part of a text of one of these kinds."""
        if (key := tuple(kinds)) not in self._usable:
            self._usable[key] = {form.phrase for form in _reachable(self._fillable, kinds)}
        return self._usable[key]

    def readings(self, text: str, kind: str) -> list[Derivation]:
        """Each different meaning. Raises `Unfit` if the words parse but no meaning holds."""
        split = split_words(text)
        words = [word.stem for word in split]
        present = frozenset(words)
        self.work += len(self._forms) // 50
        worded = (form for form in self._forms if form.words <= present)
        forms = _complete([each for each in worded if _fitting(each, words) == len(each.parts)])
        if not all(map(_is_number, present.difference(*(form.words for form in forms)))):
            return []
        rules = defaultdict(list)
        for form in forms:
            rules[_rule(form.phrase.kind, form.parts)].append(form)
        try:
            forest = self._parse(rules, words, kind)
        except (UnexpectedToken, UnexpectedEOF):
            return []
        walk = _Walk(self, rules, [text[word.start : word.end] for word in split])
        found = walk.meanings(forest)
        if not found:
            raise walk.refusals[-1]
        fewest = min(each.concessions for each in found)
        return [each for each in found if each.concessions == fewest]

    def stop(self, words: Sequence[str], kind: str) -> int:
        """How many of the words, which have no reading, could begin a sentence."""
        present, begun = frozenset(words), []
        self.work += len(self._forms) // 10
        for form in self._fillable:
            first = form.parts[0]
            if (first.slot or first.symbol in present) and (count := _fitting(form, words)):
                cut = form.parts if count == len(form.parts) else (*form.parts[:count], _NO_WORD)
                begun.append(_rule(form.phrase.kind, cut))
        try:
            self._parse(dict.fromkeys(begun), words, kind)
        except UnexpectedToken as error:
            return error.token.start_pos or 0
        except UnexpectedEOF:
            pass
        return len(words)

    @cached_property
    def _fillable(self) -> list[PhraseForm]:
        return _complete(self._forms)

    def _parse(self, rules: Collection[Rule], words: Sequence[str], kind: str) -> SymbolNode:
        parser = _Parser(rules, words)
        try:
            forest: SymbolNode = parser.parse(parser, kind)  # type: ignore[no-untyped-call]
        finally:
            self.work += parser.work
        return forest


def _fitting(form: PhraseForm, words: Sequence[str]) -> int:
    """How many of its parts could come in their order, if any words at all would fill a slot."""
    ends: Sequence[int] = range(len(words))
    for count, part in enumerate(form.parts):
        if part.slot:
            ends = range(ends[0] + 1, len(words) + 1)
        else:
            ends = [at + 1 for at in ends if at < len(words) and words[at] == part.symbol]
        if not ends:
            return count
    return len(form.parts)


def _complete(forms: list[PhraseForm]) -> list[PhraseForm]:
    """Without the forms that have a slot which nothing can fill."""
    known = {DIGITS}
    while more := {f.phrase.kind for f in forms if f.kinds <= known} - known:
        known |= more
    return [form for form in forms if form.kinds <= known]


def _reachable(forms: list[PhraseForm], kinds: Iterable[str]) -> Iterator[PhraseForm]:
    by_kind = defaultdict(list)
    for form in forms:
        by_kind[form.phrase.kind].append(form)
    wanted = list(kinds)
    while wanted:
        for form in by_kind.pop(wanted.pop(), ()):
            wanted += sorted(form.kinds)
            yield form


@lru_cache(maxsize=8192)
def _rule(kind: str, parts: tuple[Part, ...]) -> Rule:
    return Rule(NonTerminal(kind), list(map(_symbol, parts)))


@lru_cache(maxsize=4096)
def _symbol(part: Part) -> Symbol:
    if not part.slot:
        return Terminal(part.symbol)
    return Terminal(_ANY_NUMBER) if part.symbol == DIGITS else NonTerminal(part.symbol)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def _matches(terminal: Terminal, word: str) -> bool:
    return _is_number(word) if terminal.name == _ANY_NUMBER else terminal.name == word


class _Parser(Parser):
    """Is its own lexer. Lark would take longer to analyse the rules than to parse with them, so it
    is started with none, and then told before each word which rules can begin there.
    """

    def __init__(self, rules: Collection[Rule], words: Sequence[str]) -> None:
        super().__init__(
            LexerConf([], re), ParserConf([], {}, []), _matches, False, tree_class=None
        )
        symbols = {symbol for rule in rules for symbol in rule.expansion}
        self.TERMINALS = {symbol for symbol in symbols if symbol.is_term}
        self.NON_TERMINALS = symbols - self.TERMINALS
        self._starting_with = defaultdict(list)
        for rule in rules:
            self._starting_with[rule.expansion[0]].append(rule)
        self._words, self.work = words, len(rules)
        self._expect(0)

    def lex(self, _expected: object) -> Iterator[Token]:
        return (Token(word, word, at) for at, word in enumerate(self._words))

    def predict_and_complete(self, i: int, to_scan: Any, columns: Any, *more: Any) -> None:
        self._expect(i)
        super().predict_and_complete(i, to_scan, columns, *more)  # type: ignore[no-untyped-call]
        self.work += len(to_scan) + len(columns[i]) * (40 + len(columns[i]) + 3 * i) // 40

    def _expect(self, at: int) -> None:
        word = self._words[at] if at < len(self._words) else ""
        openings: list[Symbol] = [Terminal(word)]
        if _is_number(word):
            openings.append(Terminal(_ANY_NUMBER))
        self.predictions = defaultdict(list)
        while openings:
            for rule in self._starting_with.get(openings.pop(), ()):
                if rule.origin not in self.predictions:
                    openings.append(rule.origin)
                self.predictions[rule.origin].append(rule)


class _Walk:
    """Gives each node of a parse forest its meanings, once."""

    def __init__(
        self, grammar: Grammar, rules: Mapping[Rule, list[PhraseForm]], typed: Sequence[str]
    ) -> None:
        self._grammar, self._rules, self._typed = grammar, rules, typed
        self._known: dict[int, list[Derivation]] = {}
        self.refusals: list[Unfit] = []

    def meanings(self, node: Any) -> list[Derivation]:
        if not isinstance(node, SymbolNode):
            return [Derivation(str(node.token))]
        if id(node) not in self._known:
            found: list[Derivation] = []
            for each in sorted(self._derivations(node), key=lambda each: each.concessions):
                if all(each.meaning != other.meaning for other in found):
                    found.append(each)
                if len(found) > _MOST_READINGS:
                    raise Unfit("it can be read in too many ways")
            self._known[id(node)] = found
        return self._known[id(node)]

    def _derivations(self, node: SymbolNode) -> Iterator[Derivation]:
        for packed in node.children:
            for row in self._rows(packed):
                inner = tuple(phrase for child in row for phrase in child.phrases)
                self._grammar.work += 2 + len(inner) // 10
                for form in self._rules[packed.rule]:
                    try:
                        slots = _slots(form, row)
                        if form.phrase.sees_opening:
                            slots["opening"] = self._typed[node.start]
                        meaning = form.phrase.meaning(**slots)
                    except Unfit as refusal:
                        self.refusals.append(refusal)
                    else:
                        yield Derivation(meaning, (form.phrase, *inner))

    def _rows(self, packed: Any) -> list[tuple[Derivation, ...]]:
        """Each way to give a meaning to every part of a rule, as far as this node goes."""
        heads: list[tuple[Derivation, ...]] = [()]
        if packed.left is not None:
            heads = [row for earlier in packed.left.children for row in self._rows(earlier)]
        return [(*head, last) for head in heads for last in self.meanings(packed.right)]


def _slots(form: PhraseForm, row: Sequence[Derivation]) -> dict[str, Any]:
    return {
        part.slot: _number(child.meaning) if part.symbol == DIGITS else child.meaning
        for part, child in zip(form.parts, row, strict=True)
        if part.slot
    }


def _number(digits: str) -> int:
    most = limits.GAME_NUMBER.most
    if len(digits) > 9 or int(digits) > most:
        raise Unfit(f"{digits[:12]} is past the {limits.GAME_NUMBER.name} limit of {most}")
    return int(digits)
