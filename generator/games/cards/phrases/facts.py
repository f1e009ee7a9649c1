"""Things that are true or false."""

from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import ANYWHERE, Amount, Cards, Fact, Players, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import YOU, AnyOf, about_the_subject, holds_for
from generator.games.cards.phrases.amounts import (
    THAT_NUMBER,
    CardCount,
    Gauge,
    Theirs,
    card_count,
    headcount,
)
from generator.games.cards.phrases.descriptions import ANY, Other, all_of
from generator.games.cards.phrases.places import Where
from generator.games.cards.phrases.players import Best, PlayerGroup
from generator.ruletext.common import RELATIONS, Bound, If, Joined, Not, grouped
from generator.ruletext.phrases import Phrases, Unfit

FACTS = Phrases("Facts")

_SOME, _NONE = Bound("at least", 1), Bound("at most", 0)


@dataclass(frozen=True)
class Compare(Fact):
    amount: int | Amount
    bound: Bound

    def test(self, code: Compiler) -> Get[bool]:
        counted = self.amount.cards if isinstance(self.amount, CardCount) else None
        if counted and counted.trait != ANY and self.bound in (_SOME, _NONE):
            present = counted.present(code)
            return present if self.bound == _SOME else lambda table: not present(table)
        holds, limit = RELATIONS[self.bound.relation], self.bound.amount
        left = code.amount(self.amount)
        if isinstance(limit, int):
            return lambda table: holds(left(table), limit)
        right = code.amount(limit)
        return lambda table: holds(left(table), right(table))

    def __str__(self) -> str:
        return f"{self.amount} is {self.bound}"


FACTS.same("quantity", "<bound>")
FACTS.constants("quantity", {"no": _NONE, "a|any|some|the": _SOME})
FACTS.add("quantity", "only <amount:digits>")(lambda amount: Bound("at most", amount))
FACTS.add("quantity", "[all] <n:digits>")(lambda n: Bound("at least", n) if n else _NONE)
FACTS.add(
    "holding",
    "<bound:quantity> <amount:measure>",
    example="3 or more cards in your <zone>",
    note="A bare number means at least that many, and “0” means none or less.",
)(Compare)
FACTS.add("holding", "[a] <amount:measure> of <bound:limit>")(Compare)
FACTS.add("fact", "<amount> is <bound:limit>", example="your <counter> is 3")(Compare)
FACTS.same("predicate", "(have|have had) <holding>")
FACTS.add("predicate", "do not have <condition:holding>")(Not)
FACTS.constants(
    "comparison",
    {"more|a higher|a greater": "more than", "less|fewer|a lower": "less than"},
)


@FACTS.add("fact", "<amount> is [the same as] <other:amount>")
def _equals(amount: Any, other: Any) -> Compare:
    return Compare(amount, Bound("exactly", other))


FACTS.add("fact", "<counter> is <bound:limit>")(
    lambda counter, bound: Compare(Gauge(counter), bound)
)


@FACTS.add(
    "holding",
    "<bound:quantity> <amount:measure> and <more:holding>",
    example="a <value> in your <zone> and 2 <counter>",
)
def _and_also(bound: Bound, amount: Amount, more: Any) -> Joined:
    rest = more.conditions if isinstance(more, Joined) else (more,)
    return Joined("and", (Compare(amount, bound), *rest))


@FACTS.add(
    "holding",
    "<bound:quantity> <trait:described> and <also:quantity> <other:described> <place:own_zone>",
)
def _both_there(bound: Bound, trait: Trait, also: Bound, other: Trait, place: Where) -> Joined:
    return _and_also(bound, card_count(trait, place), Compare(card_count(other, place), also))


@FACTS.add("players", "<group> (with|who has) the <trait:noun>", yields=True)
def _with_the_card(group: PlayerGroup, trait: Trait) -> PlayerGroup:
    return replace(group, condition=_holds(ANYWHERE, _SOME, trait))


@FACTS.add("fact", "<amount> is not <bound:limit>")
def _is_not(amount: Any, bound: Bound) -> Not:
    return Not(Compare(amount, bound))


@FACTS.add("holding", "<limit:digits> <measure> <relation:or_beyond>")
def _or_beyond(limit: int, measure: Amount, relation: str) -> Compare:
    return Compare(measure, Bound(relation, limit))


@FACTS.add(
    "holding",
    "<relation:comparison> <measure> than <players>",
    "(as (many|much)|the same) <measure> as <players>",
    example="less <counter> than an opponent",
)
def _against(measure: Amount, players: Players, relation: str = "exactly") -> Compare:
    return Compare(measure, Bound(relation, Theirs(measure, players)))


@FACTS.add(
    "predicate",
    "<zone:holds> <bound:quantity> <trait:description>",
    example="own no <value>",
    note="Also “hold” and “control”.",
)
def _holds(zone: str, bound: Bound, trait: Trait) -> Compare:
    return Compare(card_count(trait, Where(zone)), bound)


@FACTS.add("predicate", "<zone:holds> another <trait:description>")
def _holds_another(zone: str, trait: Trait) -> Compare:
    return _holds(zone, _SOME, all_of(Other(), trait))


@FACTS.add("qualified", "on a [roll of] <bound:limit> , <effect:clause>", refers_back=True)
def _on_a_roll(bound: Bound, effect: Any) -> If:
    return If(Compare(THAT_NUMBER, bound), effect)


@FACTS.add("predicate", "do not <zone:holds> <bound:quantity> <trait:description>")
def _does_not_hold(zone: str, bound: Bound, trait: Trait) -> Not:
    return Not(_holds(zone, bound, trait))


@FACTS.add("predicate", "have <quantity> <description>", refuses=True)
def _has_somewhere(quantity: Bound, description: Trait) -> None:
    raise Unfit("it does not say where the cards are. Add “in your hand”, or use “own”")


@FACTS.add(
    "fact",
    "<place> (have|holds|contains) <bound:quantity> <trait:description>",
    "there is <bound:quantity> <trait:description> <place:source>",
    example="the <zone> has no <value>",
)
@FACTS.add("fact", "<place> (is empty|runs out)", example="the <zone> is empty")
def _contains(place: Where, bound: Bound = _NONE, trait: Trait = ANY) -> Compare:
    return Compare(card_count(trait, place), bound)


FACTS.add("fact", "<place> is not empty")(lambda place: _contains(place, _SOME))


@FACTS.add(
    "fact",
    "(<bound:quantity> players (is left|remain)|there is <bound:quantity> players [left])",
    example="only 1 player is left",
)
def _players_left(bound: Bound) -> Compare:
    return Compare(headcount(False), bound)


@dataclass(frozen=True)
class OfPlayers(Fact):
    subject: AnyOf
    condition: Any

    def test(self, code: Compiler) -> Get[bool]:
        players = self.subject.players
        seats = code.for_each_player(lambda: players.seats(code))
        test = code.for_each_player(lambda: code.test(self.condition))
        holds = holds_for(players, seats, test, "actor")
        if players == YOU:
            return lambda table: test(table) if table.you == table.actor else holds(table)
        return holds

    def who_fit(self) -> Players | None:
        players = self.subject.players
        if not isinstance(players, PlayerGroup) or players.quantifier != "a":
            return None
        both = Joined("and", tuple(filter(None, (players.condition, self.condition))))
        return replace(players, how_many="a" if players.others else "each", condition=both)

    def __str__(self) -> str:
        return f"{grouped(self.condition)} for {self.subject}"


@FACTS.add("fact", "<players> <predicate>", example="you have at least 2 <counter>")
def _of_players(players: Players, predicate: Any) -> OfPlayers:
    return OfPlayers(AnyOf(players), about_the_subject(predicate))


@dataclass(frozen=True)
class IsAmong(Fact):
    players: AnyOf

    def test(self, code: Compiler) -> Get[bool]:
        seats = self.players.players.seats(code)
        return lambda table: table.actor in seats(table)

    def __str__(self) -> str:
        return f"they are {self.players}"


@FACTS.add(
    "predicate", "have the <sign:extreme> <measure>", example="have the most <counter>", yields=True
)
def _has_most(sign: int, measure: Amount) -> IsAmong:
    return IsAmong(AnyOf(Best(sign, measure)))


@FACTS.add("predicate", "is <mark>", example="are <mark>")
@dataclass(frozen=True)
class HasMark(Fact):
    mark: str

    def test(self, code: Compiler) -> Get[bool]:
        mark = self.mark
        return lambda table: table.level(~table.actor, mark) > 0

    def __str__(self) -> str:
        return f"they are {self.mark}"


FACTS.add("predicate", "is not <mark>")(lambda mark: Not(HasMark(mark)))
FACTS.same("kind_of", "(a|the) <description>", "<plain>")


@FACTS.add("fact", "<cards:one_card> is <trait:kind_of>", example="it is a <value> card")
@dataclass(frozen=True)
class Fits(Fact):
    cards: Cards
    trait: Trait

    def test(self, code: Compiler) -> Get[bool]:
        cards, sieve = self.cards.found(code), self.trait.sieve(code)
        return lambda table: bool(sieve(table, cards(table)))

    def __str__(self) -> str:
        return f"one of {self.cards} is: {self.trait}"


@FACTS.add("fact", "<cards:one_card> is not <trait:kind_of>")
def _does_not_fit(cards: Cards, trait: Trait) -> Not:
    return Not(Fits(cards, trait))


@FACTS.add(
    "fact",
    "(you|they) (do|did)",
    example="you do",
    note="The last choice or move of cards was made. Also “you do not” and “you cannot”.",
    refers_back=True,
)
@dataclass(frozen=True)
class Done(Fact):
    def test(self, code: Compiler) -> Get[bool]:
        if "done" not in code.known:
            raise Unfit("it does not follow a choice, or a move of cards, by one player")
        return lambda table: table.done

    def __str__(self) -> str:
        return "that was done"


FACTS.constants("fact", {"(you|they) (do|did|can|could) not": Not(Done())}, refers_back=True)
