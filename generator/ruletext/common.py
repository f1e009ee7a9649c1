"""The phrases that every engine may share. An engine lists the tables that it can play.

It fills them by declaring phrases of these kinds: `effect` (one thing done), `fact` (something
true or false), `event` (what follows "when"), `moment` (what follows "at") and `count` (what
follows "the number of" or "for each"). A phrase with a slot that nothing can fill is left out.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from generator.core.words import counted
from generator.ruletext.phrases import SENTENCE, Phrases, Unfit

NUMBERS = Phrases("Numbers")
SEQUENCES = Phrases("One thing after another")
CONDITIONS = Phrases("Conditions")
TRIGGERS = Phrases("Triggers")
CHOICES = Phrases("Choices")
DURATIONS = Phrases("Durations")

RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "exactly": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "less than": operator.lt,
}

NUMBERS.same("number", "<digits>", example="three", note="Digits or words. “A” and “an” are 1.")
NUMBERS.constants("number", {"a": 1})
NUMBERS.same("amount", "<number>")
NUMBERS.same("amount", "the number of <count>", example="the number of <count>")
NUMBERS.constants(
    "relation",
    {
        "exactly|equal to": "exactly",
        "at least|no (fewer|less) than": "at least",
        "at most|no (more|greater|higher) than": "at most",
        "(more|greater|higher) than|over|above": "more than",
        "(fewer|less|lower) than|under|below": "less than",
    },
)
NUMBERS.constants(
    "or_beyond",
    {"or (more|greater|higher|over)": "at least", "or (fewer|less|lower|under)": "at most"},
)


@NUMBERS.add(
    "bound",
    "<relation> <amount>",
    "<amount:digits> <relation:or_beyond>",
    example="3 or more",
    note="Also “at least”, “at most”, “exactly”, “more than” and “fewer than”.",
)
@dataclass(frozen=True, slots=True)
class Bound:
    relation: str
    """A key of `RELATIONS`."""
    amount: Any

    def __str__(self) -> str:
        return f"{self.relation} {self.amount}"


@dataclass(frozen=True, slots=True)
class Steps:
    effects: tuple[Any, ...]

    def __str__(self) -> str:
        return ", then ".join(map(grouped, self.effects))


def steps_of(effect: Any) -> tuple[Any, ...]:
    return effect.effects if isinstance(effect, Steps) else (effect,)


def grouped(meaning: Any) -> str:
    """In brackets if it has parts, so that two readings of a sentence never look alike."""
    return f"({meaning})" if isinstance(meaning, Steps | If | Joined) else str(meaning)


# `effects` is a plain list. A `clause` may also have conditions and choices.
SEQUENCES.same("effects", "<effect>")
SEQUENCES.same("clause", "<effects>")
SEQUENCES.same(SENTENCE, "<clause>")
SEQUENCES.constants("and_then", {",|[,] and [then]|[,] then|[,] but": None})


@SEQUENCES.add(
    "effects",
    "<first:effect> <and_then> <rest:effects>",
    example="<effect>, then <effect>.",
    note="They happen in order. “And”, “but” and a comma do the same.",
)
@SEQUENCES.add("clause", "<first:effects> <and_then> <rest:qualified>")
def in_order(first: Any, rest: Any, and_then: None = None) -> Steps:
    return Steps((*steps_of(first), *steps_of(rest)))


SEQUENCES.same("clause", "<qualified>")


@SEQUENCES.add(
    SENTENCE,
    "(then|and [then]|but) [,] <effect:clause>",
    example="Then <effect>.",
    note="Carries on the sentence before, under the same trigger or condition.",
)
@dataclass(frozen=True, slots=True)
class Then:
    effect: Any

    def after(self, previous: Any) -> Any:
        match previous:
            case When():
                return replace(previous, effect=self.after(previous.effect))
            case If(otherwise=None):
                return replace(previous, then=self.after(previous.then))
            case If():
                return replace(previous, otherwise=self.after(previous.otherwise))
        return in_order(previous, self.effect)

    def __str__(self) -> str:
        return f"after that, {self.effect}"


@CONDITIONS.add(
    "qualified",
    "if <condition> [,] [then] <then:clause>",
    "<then:effects> [,] [only] if <condition>",
    "if <condition> [,] [then] <then:effects> (,|;) (otherwise|else) [,] <otherwise:clause>",
    example="If <fact>, <effect>.",
    note="A condition at the start covers the rest of the sentence.",
)
@dataclass(frozen=True, slots=True)
class If:
    condition: Any
    then: Any
    otherwise: Any = None

    def __str__(self) -> str:
        rest = f"; otherwise {grouped(self.otherwise)}" if self.otherwise else ""
        return f"if {self.condition}, {grouped(self.then)}{rest}"


@dataclass(frozen=True, slots=True)
class Not:
    condition: Any

    def __str__(self) -> str:
        return f"it is not so that {grouped(self.condition)}"


@CONDITIONS.add(
    "qualified",
    "unless <condition> [,] <then:clause>",
    "<then:effects> [,] unless <condition>",
    example="<effect> unless <fact>.",
)
def _unless(condition: Any, then: Any) -> If:
    return If(Not(condition), then)


@CONDITIONS.add(
    SENTENCE,
    "(otherwise|else|if not) [,] <effect:clause>",
    example="Otherwise <effect>.",
    note="Follows a sentence with “if”.",
)
@dataclass(frozen=True, slots=True)
class Otherwise:
    effect: Any

    def after(self, previous: Any) -> Any:
        match previous:
            case When():
                return replace(previous, effect=self.after(previous.effect))
            case If(otherwise=None):
                return replace(previous, otherwise=self.effect)
            case If():
                return replace(previous, otherwise=self.after(previous.otherwise))
            case Steps(effects=(*earlier, If() as last)):
                return Steps((*earlier, self.after(last)))
        raise Unfit("the sentence before it has no “if”")

    def __str__(self) -> str:
        return f"if that condition fails, {self.effect}"


@dataclass(frozen=True, slots=True)
class Joined:
    word: str
    """`and` or `or`."""
    conditions: tuple[Any, ...]

    def __str__(self) -> str:
        return f" {self.word} ".join(map(grouped, self.conditions))


CONDITIONS.same("condition", "<fact>")
CONDITIONS.constants("and_or", {"and": "and", "or": "or"})


@CONDITIONS.add(
    "condition", "<left:condition> <word:and_or> <right:condition>", example="<fact> or <fact>"
)
def _joined(left: Any, word: str, right: Any) -> Joined:
    def parts(side: Any) -> tuple[Any, ...]:
        return side.conditions if isinstance(side, Joined) and side.word == word else (side,)

    return Joined(word, (*parts(left), *parts(right)))


@TRIGGERS.add(SENTENCE, "at <event:moment> [,|:] <effect:clause>", example="At <moment>, <effect>.")
@TRIGGERS.add(
    SENTENCE,
    "(when|whenever|each time) <event> [,|:] <effect:clause>",
    example="When <event>, <effect>.",
    note="Any trigger goes with any effect.",
)
@dataclass(frozen=True, slots=True)
class When:
    event: Any
    effect: Any

    def __str__(self) -> str:
        return f"when {self.event}: {self.effect}"


@CHOICES.add(
    "qualified",
    "you may <effect:effects>",
    example="You may <effect>.",
    note="You do all of it, or none.",
)
@dataclass(frozen=True, slots=True)
class May:
    effect: Any

    def __str__(self) -> str:
        return f"if you wish, {grouped(self.effect)}"


@dataclass(frozen=True, slots=True)
class ChooseOne:
    options: tuple[Any, ...]

    def __str__(self) -> str:
        return f"choose one: {'; or '.join(map(grouped, self.options))}"


# In "A, B or C" there are three options, so the reading in which A and B are one gives way.
@CHOICES.add("options", "<first:effects> (;|[,|;] or) (<last:effects>|<more:options>)", yields=True)
@CHOICES.add("either_effect", "<first:effect> ([,] or <last:effect>|, <more:either_effect>)")
def one_of(first: Any, last: Any = None, more: ChooseOne | None = None) -> ChooseOne:
    return ChooseOne((first, *(more.options if more else (last,))))


CHOICES.same("options", "<either_effect>")
CHOICES.same(
    "qualified",
    "((choose|do) one [of (these|the following)] (:|-)|either) <options>",
    example="Choose one: <effect>; or <effect>.",
)


@DURATIONS.add("duration", "for <turns:number> (turns|rounds)", example="for 2 turns")
@dataclass(frozen=True, slots=True)
class ForTurns:
    turns: int

    def __str__(self) -> str:
        return f"for {counted(self.turns, 'turn')}"


@DURATIONS.add("duration", "until [the start of] your next turn", example="until your next turn")
def _until_your_next_turn() -> ForTurns:
    return ForTurns(1)


@DURATIONS.add("duration", "this turn", "until [the] end of [the|this] turn", example="this turn")
@dataclass(frozen=True, slots=True)
class ThisTurn:
    def __str__(self) -> str:
        return "until the end of this turn"
