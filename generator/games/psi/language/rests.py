"""The phrases for the rest that follows an ability."""

from dataclasses import dataclass
from typing import Any

from generator.games.psi.language.abilities import deeds_in
from generator.games.psi.language.meanings import REST, THIS, Deed
from generator.ruletext.common import If, May, Then, When, in_order
from generator.ruletext.phrases import SENTENCE, Phrases, Unfit

RESTS = Phrases("Rest")
MISPLACED_REST = "a rest must follow the ability that it is for"

RESTS.same("rest_length", "(rest|wait) [for] <number> [turns|rounds] [thereafter|afterwards]")


@RESTS.add(
    "rest",
    "[[this [creature]] must] <turns:rest_length>",
    example="rest for 2 turns",
    note="Each creature that used the ability gets that wait. It is not counted down this turn.",
)
def resting(turns: int) -> Deed:
    return Deed(REST, THIS, turns)


@RESTS.add("rest", "(it must|each [must]) <turns:rest_length>")
def they_rest(turns: int) -> Deed:
    return resting(turns)


RESTS.same("effect", "<rest>", yields=True)


@RESTS.add(SENTENCE, "[(then|and [then]|but) [,]] <rest>")
@dataclass(frozen=True, slots=True)
class RestAfter:
    """A rest in a sentence of its own, which is for the whole of the sentence before."""

    rest: Deed

    def after(self, previous: Any) -> Any:
        if isinstance(previous, When):
            return When(previous.event, self.after(previous.effect))
        if isinstance(previous, May):
            return May(self.after(previous.effect))
        if not any(deeds_in(previous)):
            raise Unfit(MISPLACED_REST)
        either_way = isinstance(previous, If) and previous.otherwise
        if either_way and all(deed.verb != REST for deed in deeds_in(previous.then)):
            return in_order(previous, self.rest)
        return Then(self.rest).after(previous)

    def __str__(self) -> str:
        return f"after that, {self.rest}"
