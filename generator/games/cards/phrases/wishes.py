"""The lines of a wish list, which is a bot written in rule text."""

from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.meanings import Trait
from generator.games.cards.phrases.descriptions import described
from generator.ruletext.common import Not
from generator.ruletext.phrases import Phrases

WISHES = Phrases("Wish lists")

WISH = "wish"

WISHES.same("wished", "<moving>")
WISHES.constants(
    "wished",
    {
        verb: verb
        for verb in (
            *("play", "discard", "trash", "pass", "give", "swap", "choose", "reveal"),
            *("destroy", "damage", "attack with", "target"),
        )
    },
)


@WISHES.add(
    WISH,
    "<verb:wished> [a|the] <trait:description> [if <condition>]",
    example="Take <value> if you own no <value>.",
    note="A bot follows its first wish that is legal and whose condition holds. With none, it "
    "stops if it may, and otherwise plays at random.",
)
@dataclass(frozen=True)
class Wish:
    verb: str
    trait: Trait
    condition: Any = None

    def __str__(self) -> str:
        when = f" if {self.condition}" if self.condition else ""
        return f"when you can, {self.verb} a {described(self.trait)}{when}"


@WISHES.add(WISH, "<verb:wished> [a|the] <trait:description> unless <condition>")
def _wish_unless(verb: str, trait: Trait, condition: Any) -> Wish:
    return Wish(verb, trait, Not(condition))
