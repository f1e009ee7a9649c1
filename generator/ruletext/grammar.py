"""Finds every reading of a row of words, with Lark's Earley parser. No other file knows Lark.

A parser is made for each sentence, from just the forms whose words are all in it. That takes a
millisecond or two however many phrases and names there are, and parses quicker too. Lark's own
front end would spend longer than that reading a grammar, so the rules are handed over as objects.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple, TypeAlias

from lark import Token, UnexpectedEOF, UnexpectedToken
from lark.common import LexerConf, ParserConf
from lark.grammar import NonTerminal, Rule, Terminal
from lark.parsers.earley import Parser
from lark.parsers.earley_forest import SymbolNode

from generator.core import limits
from generator.ruletext.phrases import DIGITS, Part, Phrase, Unfit
from generator.ruletext.words import split_words

_ANY_NUMBER = "<number>"
_NO_WORD = Part("<absent>")
"""Ends a form at a word that the sentence does not have."""
_MOST_READINGS = 24
"""Of one stretch of words. With more, the sentence is not understood."""


class Derivation(NamedTuple):
    meaning: Any
    phrases: tuple[Phrase, ...] = ()

    @property
    def concessions(self) -> int:
        return sum(phrase.yields for phrase in self.phrases)


class _Form(NamedTuple):
    phrase: Phrase
    parts: tuple[Part, ...]
    words: frozenset[str]
    kinds: frozenset[str]


_Forms: TypeAlias = dict[Rule, list[_Form]]


class Grammar:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._forms = [
            _Form(
                phrase,
                parts,
                frozenset(part.symbol for part in parts if not part.slot),
                frozenset(part.symbol for part in parts if part.slot),
            )
            for phrase in phrases
            for parts in phrase.forms
        ]

    def usable(self, kinds: Iterable[str]) -> set[Phrase]:
        """The phrases that can be part of a text of one of these kinds."""
        return {form.phrase for form in _reachable(self._fillable, kinds)}

    def readings(self, text: str, kind: str) -> list[Derivation]:
        """Each different meaning. Raises `Unfit` if the words parse but no meaning holds."""
        split = split_words(text)
        words = [word.stem for word in split]
        present = frozenset(words)
        rules = _rules(_complete([form for form in self._forms if form.words <= present]), kind)
        try:
            forest = _parse(rules, words, kind)
        except (UnexpectedToken, UnexpectedEOF):
            return []
        walk = _Walk(rules, [text[word.start : word.end] for word in split])
        found = walk.meanings(forest)
        if not found:
            raise walk.objections[-1]
        fewest = min(each.concessions for each in found)
        return [each for each in found if each.concessions == fewest]

    def stop(self, words: Sequence[str], kind: str) -> int:
        """How many of the words, which have no reading, could begin a sentence."""
        present = frozenset(words)
        begun = {}
        for form in self._fillable:
            parts = tuple(takewhile(lambda part: part.slot or part.symbol in present, form.parts))
            if parts:
                cut = parts if len(parts) == len(form.parts) else (*parts, _NO_WORD)
                begun[form.phrase.kind, cut] = form._replace(parts=cut)
        try:
            _parse(_rules(list(begun.values()), kind), words, kind)
        except UnexpectedToken as error:
            return error.token.start_pos or 0
        except UnexpectedEOF:
            pass
        return len(words)

    @cached_property
    def _fillable(self) -> list[_Form]:
        return _complete(self._forms)


def _complete(forms: list[_Form]) -> list[_Form]:
    """Without the forms that have a slot which nothing can fill."""
    known = {DIGITS}
    while more := {f.phrase.kind for f in forms if f.kinds <= known} - known:
        known |= more
    return [form for form in forms if form.kinds <= known]


def _reachable(forms: list[_Form], kinds: Iterable[str]) -> Iterator[_Form]:
    by_kind = defaultdict(list)
    for form in forms:
        by_kind[form.phrase.kind].append(form)
    wanted = list(kinds)
    while wanted:
        for form in by_kind.pop(wanted.pop(), ()):
            wanted += sorted(form.kinds)
            yield form


def _rules(forms: list[_Form], kind: str) -> _Forms:
    kinds = {form.phrase.kind for form in forms}

    def symbol(part: Part) -> Terminal | NonTerminal:
        if not part.slot:
            return Terminal(part.symbol)
        if part.symbol in kinds:
            return NonTerminal(part.symbol)
        return Terminal(_ANY_NUMBER if part.symbol == DIGITS else f"<{part.symbol}>")

    rules: _Forms = {}
    for form in _reachable(forms, [kind]):
        rule = Rule(NonTerminal(form.phrase.kind), [symbol(part) for part in form.parts])
        rules.setdefault(rule, []).append(form)
    return rules


class _Tokens(NamedTuple):
    words: Sequence[str]

    def lex(self, _expected: object) -> Iterator[Token]:
        return (Token(word, word, at) for at, word in enumerate(self.words))


def _matches(terminal: Terminal, token: Token) -> bool:
    if terminal.name == _ANY_NUMBER:
        return token.isascii() and token.isdigit()
    return terminal.name == token.type


def _parse(rules: _Forms, words: Sequence[str], kind: str) -> SymbolNode:
    if not rules or not words:
        raise UnexpectedToken(Token("", "", 0), set())  # type: ignore[no-untyped-call]
    lexing = LexerConf([], re)
    lexing.lexer_type = "basic"
    parser = Parser(lexing, ParserConf(list(rules), {}, [kind]), _matches, False, tree_class=None)
    forest: SymbolNode = parser.parse(_Tokens(words), kind)  # type: ignore[no-untyped-call]
    return forest


class _Walk:
    """Gives each node of a parse forest its meanings, once."""

    def __init__(self, rules: _Forms, typed: Sequence[str]) -> None:
        self._rules = rules
        self._typed = typed
        self._known: dict[int, list[Derivation]] = {}
        self.objections: list[Unfit] = []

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
                for form in self._rules[packed.rule]:
                    try:
                        slots = _slots(form, row)
                        if form.phrase.sees_opening:
                            slots["opening"] = self._typed[node.start]
                        meaning = form.phrase.meaning(**slots)
                    except Unfit as objection:
                        self.objections.append(objection)
                    else:
                        yield Derivation(meaning, (form.phrase, *inner))

    def _rows(self, packed: Any) -> list[tuple[Derivation, ...]]:
        """Each way to give a meaning to every part of a rule, as far as this node goes."""
        heads: list[tuple[Derivation, ...]] = [()]
        if packed.left is not None:
            heads = [row for earlier in packed.left.children for row in self._rows(earlier)]
        return [(*head, last) for head in heads for last in self.meanings(packed.right)]


def _slots(form: _Form, row: Sequence[Derivation]) -> dict[str, Any]:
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
