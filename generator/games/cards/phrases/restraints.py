"""Rules on which card may be played, and on what a player does who has none."""

from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Sieve, Trait
from generator.games.cards.phrases.amounts import card_count
from generator.games.cards.phrases.card_deeds import (
    LED,
    LED_BY_CHOICE,
    PLAYED,
    PLAYED_BY_CHOICE,
    Play,
)
from generator.games.cards.phrases.descriptions import Without, all_of
from generator.games.cards.phrases.facts import Compare
from generator.games.cards.phrases.lasting import Lasting
from generator.games.cards.phrases.marks import Noting
from generator.games.cards.phrases.moving import HAND, draw
from generator.games.cards.phrases.picks import Some
from generator.games.cards.phrases.repeating import Until
from generator.games.cards.phrases.selections import Every
from generator.ruletext.common import Bound, Not, Steps
from generator.ruletext.phrases import SENTENCE, Phrases, Unfit

RESTRAINTS = Phrases("What may be played")

_BY_CHOICE = {PLAYED: PLAYED_BY_CHOICE, LED: LED_BY_CHOICE}


@dataclass(frozen=True)
class ForEveryone(Lasting):
    """Its "you" is any player, which is so only in a rule of the game."""

    def declare(self, code: Compiler) -> None:
        if code.kind is not None:
            raise Unfit("it is a rule for all players. On a card, say “… cannot be played”")
        super().declare(code)


RESTRAINTS.constants("laying", {"play": PLAYED, "lead": LED})
RESTRAINTS.constants("laid", {"played": PLAYED, "led": LED})
RESTRAINTS.constants(
    "no_choice",
    {"(you|they) have (no [other] choice|nothing else)|there is no [other] choice": None},
)


@RESTRAINTS.add("restraint", "<trait:description> can not be <ban:laid>", yields=True)
def _banned(ban: str, trait: Trait) -> Lasting:
    return Lasting(Every(trait), Noting(ban))


@RESTRAINTS.add(
    "restraint",
    "(players can not|nobody (can|may)|you can not) <ban:laying> [a|the] <trait:description>",
    example="You cannot lead a <value>.",
    note="Under `always`, for every player. To lead is to play to a zone that is empty.",
)
def _forbidden(ban: str, trait: Trait) -> Lasting:
    return ForEveryone(Every(trait), Noting(ban))


@RESTRAINTS.add(
    "restraint",
    "(you|players) must <ban:laying> (a|the) <trait:description> [<if_able>]",
    example="You must lead a <value>.",
    note="If you can.",
)
def _required(ban: str, trait: Trait, if_able: None = None) -> Lasting:
    return _forbidden(_BY_CHOICE[ban], Without(trait))


RESTRAINTS.add("restraint", "the leader must (play|lead) (a|the) <trait:description>")(
    lambda trait: _required(LED, trait)
)


@RESTRAINTS.add(
    "limited",
    "<when:on_occasion> , <rule:restraint>",
    "<rule:restraint> <when:on_occasion>",
    example="On the first round, you cannot play a <value>.",
)
def _only(rule: Lasting, when: Any) -> Lasting:
    return replace(rule, condition=when)


@RESTRAINTS.add(
    "limited",
    "<rule:restraint> until <was_played>",
    example="<value> cannot be led until a <value> has been played.",
)
def _until(rule: Lasting, was_played: Any) -> Lasting:
    return _only(rule, Not(was_played))


@RESTRAINTS.add(
    SENTENCE,
    "(<rule:restraint>|<rule:limited>) [,] unless <no_choice>",
    "(<rule:restraint>|<rule:limited>) [,] unless (you|they) have only <only:description>",
    example="You cannot lead a <value> unless you have no other choice.",
    note="Following suit comes first, and then this narrows what is left.",
)
def _unless_forced(rule: Lasting, no_choice: None = None, only: Trait | None = None) -> Lasting:
    if only and (rule.holders, rule.noting.name) != (Every(only), LED):
        raise Unfit("say “unless you have no other choice”")
    return replace(rule, noting=Noting(_BY_CHOICE.get(rule.noting.name, rule.noting.name)))


RESTRAINTS.same(SENTENCE, "<limited>")
RESTRAINTS.same(SENTENCE, "<restraint>", yields=True)


@dataclass(frozen=True)
class Permitted(Trait):
    def sieve(self, code: Compiler) -> Sieve:
        return lambda table, cards: [card for card in cards if not table.level(card, PLAYED)]

    def __str__(self) -> str:
        return "able to be played"


@RESTRAINTS.add(
    SENTENCE,
    "if you can not [play] , draw [cards] until you can [play]",
    example="If you cannot, draw until you can.",
    note="Straight after a step that plays one card. The card that was drawn is then played.",
)
@dataclass(frozen=True)
class DrawUntilAble:
    def after(self, previous: Any) -> Steps:
        cards = previous.cards if isinstance(previous, Play) else None
        if not (
            isinstance(cards, Some)
            and cards.count == 1
            and cards.place.defaulting_to("hand").zone == "hand"
        ):
            raise Unfit("it must come straight after the step that says which card may be played")
        is_able = Compare(card_count(all_of(cards.trait, Permitted()), HAND), Bound("at least", 1))
        return Steps((Until(draw(), is_able), previous))

    def __str__(self) -> str:
        return "first draw until you hold a card that the step before lets you play"
