"""Who does a thing, and how often."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from generator.core.findings import NOWHERE, Place
from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount, Effect, Players
from generator.games.cards.engine.pronouns import YOU, AnyOf, about_the_subject, each_of, settled
from generator.games.cards.engine.table import Table
from generator.games.cards.phrases.amounts import CardCount, Sum
from generator.games.cards.phrases.counters import Change
from generator.games.cards.phrases.facts import Compare, Done
from generator.games.cards.phrases.moving import DISCARD, CardDeed, Move, draw
from generator.games.cards.phrases.selections import Every, Some
from generator.ruletext.common import Bound, If, May, Not, Steps, grouped, in_order, steps_of
from generator.ruletext.phrases import Phrases, Unfit

SENTENCES = Phrases("Who, and how often")


def _has_a_subject(verb: str) -> bool:
    """`draws`, but not `draw` or `pass`."""
    return verb.lower().endswith("s") and not verb.lower().endswith("ss")


@SENTENCES.add("effect", "<deed>", "<deed> <if_able>", sees_opening=True)
def _command(deed: Any, opening: str, if_able: None = None) -> Any:
    if _has_a_subject(opening):
        raise Unfit(f"it does not say who “{opening}”")
    return deed


@SENTENCES.add("further_deed", "<deed>", sees_opening=True)
def _further_deed(deed: Any, opening: str) -> Any:
    if not _has_a_subject(opening):
        raise Unfit(f"it does not say who is to “{opening}”")
    return deed


SENTENCES.add("further_deed", "may <effect:deed>")(May)
SENTENCES.same("deeds", "[must] <deed>")
SENTENCES.add("deeds", "<first:deeds> <and_then> <rest:further_deed>")(in_order)
SENTENCES.same("optional_deeds", "<deed>")
SENTENCES.add("optional_deeds", "<first:optional_deeds> <and_then> <rest:deed>")(in_order)


@dataclass(frozen=True)
class By(Effect):
    subject: AnyOf
    deed: Any
    as_you: bool = False
    """Whether "you" is each of them too."""

    def emit(self, code: Compiler) -> None:
        as_you = self.as_you

        def hand_over(table: Table) -> None:
            table.loops = table.loops, table.actor, table.you
            table.actor = table.them
            if as_you:
                table.you = table.them

        def hand_back(table: Table) -> None:
            table.loops, table.actor, table.you = table.loops

        with each_of(code, self.subject.players):
            code.step(hand_over)
            code.effect(self.deed)
            code.step(hand_back)

    def __str__(self) -> str:
        return f"have {self.subject} {grouped(self.deed)}"


@SENTENCES.add(
    "effect",
    "<players> [in turn] <deeds> [<if_able>]",
    example="Each player draws a card and discards a card.",
    note="A sentence with no subject is about you. Players act in turn, starting with you. "
    "“… and discards” is still about them, and “… and discard” is about you.",
)
def by(players: Players, deeds: Any, if_able: None = None) -> Any:
    if players == YOU:
        return deeds
    passes = [getattr(each, "verb", "") == "pass" for each in steps_of(deeds)]
    if players.quantifier == "each" and any(passes):
        return _together(players, deeds)
    return By(AnyOf(players), about_the_subject(deeds))


@SENTENCES.add(
    "effect", "<players> may <deeds:optional_deeds>", example="Each opponent may draw a card."
)
def _others_may(players: Players, deeds: Any) -> Any:
    if players == YOU:
        raise Unfit("“you may” must start its part of the sentence")
    return by(players, May(deeds))


@SENTENCES.add("qualified", "you may <effects> [,] if <condition>")
def _may_if(effects: Any, condition: Any) -> If:
    return If(condition, May(effects))


@dataclass(frozen=True)
class Together(Effect):
    subject: AnyOf
    deed: CardDeed

    def emit(self, code: Compiler) -> None:
        def begin(table: Table) -> None:
            table.picked = {}

        code.step(begin)
        By(self.subject, _InSecret(self.deed, choosing=True)).emit(code)
        By(self.subject, _InSecret(self.deed, choosing=False)).emit(code)

    def __str__(self) -> str:
        return f"choosing all at once, have {self.subject} {self.deed}"


@dataclass(frozen=True)
class _InSecret(Effect):
    """One player's half of a deed that all do at once: the choice, or what comes of it."""

    deed: CardDeed
    choosing: bool

    def emit(self, code: Compiler) -> None:
        with settled(code, self.deed) as deed:
            assert isinstance(deed, CardDeed)
            if not self.choosing:
                deed.act(code, lambda table: table.picked.get(table.actor, ()))
                return
            cards = deed.cards.gather(code, deed.purpose(code)._replace(shown_to=lambda table: 0))

            def keep(table: Table) -> None:
                table.picked = {**table.picked, table.actor: tuple(cards(table))}

            code.step(keep)


@SENTENCES.add(
    "effect",
    "(at the same time|all at once|at once|simultaneously) [,] <players> <deed>",
    "<players> <deed> [,] (at the same time|all at once|at once|simultaneously)",
    example="At the same time, each player plays a card to their <zone>.",
    note="All choose their cards in secret. Then each does it, in turn.",
)
def _together(players: Players, deed: Any) -> Together:
    if not isinstance(deed, CardDeed) or players.quantifier != "each":
        raise Unfit("what players do all at once must be one thing that each does with cards")
    return Together(AnyOf(players), about_the_subject(deed))


@SENTENCES.add(
    "qualified",
    "(as (often|many times) as you (like|wish|want)|any number of times) [,] <effect:clause>",
    "<effect> [,] (as (often|many times) as you (like|wish|want)|any number of times)",
    example="As often as you like, <effect>.",
    note="Stopping is one more choice each time.",
)
@dataclass(frozen=True)
class AtWill(Effect):
    effect: Any

    def emit(self, code: Compiler) -> None:
        effect = self.effect.effect if isinstance(self.effect, May) else self.effect
        code.menu([effect], may_stop=True, repeat=True)

    def __str__(self) -> str:
        return f"as often as you like, {grouped(self.effect)}"


@SENTENCES.add(
    "qualified",
    "<effect> until <condition>",
    "until <condition> , <effect:clause>",
    example="<effect> until <fact>.",
    note="The condition is looked at first. It also stops when there are no cards to move.",
)
@dataclass(frozen=True)
class Until(Effect):
    effect: Any
    condition: Any

    def emit(self, code: Compiler) -> None:
        test, again = code.test(self.condition), code.place()
        with code.only_if(lambda table: not test(table)):
            code.effect(self.effect)
            if isinstance(self.effect, CardDeed):
                code.step(lambda table: again.at if table.done else None)
            else:
                code.jump(again)

    def __str__(self) -> str:
        return f"until {self.condition}, {grouped(self.effect)}"


SENTENCES.add("qualified", "draw cards until <condition>", yields=True)(
    lambda condition: Until(draw(), condition)
)


@SENTENCES.add("deed", "<effect:deed> <times:number> times", example="Draw a card 3 times.")
@dataclass(frozen=True)
class Repeat(Effect):
    effect: Any
    times: int | Amount

    def emit(self, code: Compiler) -> None:
        times = code.amount(self.times)
        with code.for_each(lambda table: range(times(table)), lambda table, _: None):
            code.effect(self.effect)

    def __str__(self) -> str:
        return f"{grouped(self.effect)}, this many times: {self.times}"


SENTENCES.add("deed", "<deed> twice")(lambda deed: Repeat(deed, 2))


@SENTENCES.add(
    "deed",
    "<deed> (for (each|every)|per) [<size:digits>] <count>",
    example="Gain 1 <counter> for each <count>.",
    note="“For every 3 …” counts whole threes.",
)
def _for_each(deed: Any, count: Amount, size: int = 1) -> Any:
    times = count if size == 1 else Sum(count, "divided by", size)
    if isinstance(deed, Steps):
        raise Unfit("it is not clear how much of the sentence “for each” covers")
    if isinstance(deed, Change):
        return replace(deed, amount=times if deed.amount == 1 else Sum(deed.amount, "times", times))
    return Repeat(deed, times)


@dataclass(frozen=True)
class ForEachCard(Effect):
    cards: Every
    effect: Any

    def emit(self, code: Compiler) -> None:
        def take(table: Table, card: int) -> None:
            table.it = (card,)

        with code.for_each(self.cards.found(code), take):
            code.known.add("it")
            code.effect(self.effect)

    def __str__(self) -> str:
        return f"for {self.cards}, {grouped(self.effect)}"


@SENTENCES.add(
    "qualified",
    "for each <count> , <effect:clause>",
    example="For each <count>, <effect>.",
    note="Each card is “it” in turn.",
)
def for_each(count: Amount, effect: Any) -> ForEachCard | Repeat:
    return (
        ForEachCard(count.cards, effect) if isinstance(count, CardCount) else Repeat(effect, count)
    )


@SENTENCES.add(
    "deed",
    "discard <cards> to <deed>",
    example="Discard 2 cards to draw a card.",
    note="A price in cards, paid in full.",
)
def _discard_to(cards: Any, deed: Any) -> If:
    discard = Move(cards, DISCARD, "discard")
    if not isinstance(cards, Some):
        return If(Compare(1, Bound("exactly", 1)), Steps((discard, If(Done(), deed))))
    if cards.optional or cards.count is None:
        raise Unfit("a price must be an exact number of cards")
    held = CardCount(Every(cards.trait, cards.place.defaulting_to("hand")))
    return If(Compare(held, Bound("at least", cards.count)), in_order(discard, deed))


@dataclass(frozen=True)
class Line(Effect):
    """A sentence, which remembers where it was written so that a fault in it can be placed."""

    meaning: Any
    text: str = field(default="", compare=False)
    place: Place = field(default=NOWHERE, compare=False)

    def emit(self, code: Compiler) -> None:
        with code.blaming(self):
            code.sentence(self.meaning)

    def __str__(self) -> str:
        return str(self.meaning)


@dataclass(frozen=True)
class Block(Effect):
    """The steps under a heading."""

    lines: Sequence[Effect] = ()

    def emit(self, code: Compiler) -> None:
        for line in self.lines:
            line.emit(code)

    def __str__(self) -> str:
        return "do the steps below"


STEPS_BELOW = Block()
ELSE = "otherwise, do the steps below"

SENTENCES.constants("heading", {"otherwise|else": ELSE, "you may": May(STEPS_BELOW)})
SENTENCES.constants("heading", {"as (often|many times) as you like": AtWill(STEPS_BELOW)})


@SENTENCES.add(
    "heading",
    "if <condition>",
    example="If <fact>",
    note="A step that ends with a colon heads a list of steps.",
)
def _if_heading(condition: Any) -> If:
    return If(condition, STEPS_BELOW)


SENTENCES.add("heading", "unless <condition>")(lambda condition: _if_heading(Not(condition)))
SENTENCES.add("heading", "[repeat] until <condition>", example="Repeat until <fact>")(
    lambda condition: Until(STEPS_BELOW, condition)
)
SENTENCES.add("heading", "[repeat] while <condition>")(
    lambda condition: Until(STEPS_BELOW, Not(condition))
)
SENTENCES.add("heading", "[repeat] <amount> times", example="Repeat 3 times")(
    lambda amount: Repeat(STEPS_BELOW, amount)
)


@SENTENCES.add(
    "heading",
    "[for] <players> [in turn]",
    example="Each player in turn",
    note="In those steps, “you” is that player.",
)
def _players_heading(players: Players) -> By:
    return By(AnyOf(players), STEPS_BELOW, as_you=True)
