"""Who does a thing: you, another player, or everyone at once."""

from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Effect, Players
from generator.games.cards.engine.pronouns import YOU, AnyOf, about_the_subject, each_of, settled
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.card_deeds import CardDeed
from generator.ruletext.common import If, May, grouped, in_order, one_of, steps_of
from generator.ruletext.phrases import Phrases, Unfit

SUBJECTS = Phrases("Who does it")


def _has_a_subject(verb: str) -> bool:
    """`draws`, but not `draw` or `pass`."""
    return verb.lower().endswith("s") and not verb.lower().endswith("ss")


@SUBJECTS.add("effect", "<deed>", "<deed> <if_able>", sees_opening=True)
def _command(deed: Any, opening: str, if_able: None = None) -> Any:
    if _has_a_subject(opening):
        raise Unfit(f"it does not say who “{opening}”")
    return deed


@SUBJECTS.add("further_deed", "<deed>", sees_opening=True)
def _further_deed(deed: Any, opening: str) -> Any:
    if not _has_a_subject(opening):
        raise Unfit(f"it does not say who is to “{opening}”")
    return deed


SUBJECTS.same("deeds", "<further_deed>")
SUBJECTS.add("plain_deed", "<deed>", sees_opening=True)(_command)
SUBJECTS.add("plain_deeds", "<first:plain_deed> <and_then> (<rest:plain_deed>|<rest:plain_deeds>)")(
    in_order
)
SUBJECTS.add("deeds", "<first:deeds> <and_then> <rest:further_deed>")(in_order)
SUBJECTS.add("deeds", "<first:deeds> <and_then> <rest:later_choice>")(in_order)
SUBJECTS.add("later_choice", "may <effect:deed>")(May)
SUBJECTS.same("optional_deeds", "<deed>")
SUBJECTS.add("optional_deeds", "<first:optional_deeds> <and_then> <rest:deed>")(in_order)


@dataclass(frozen=True)
class By(Effect):
    subject: AnyOf
    deed: Any
    as_you: bool = False
    """Whether "you" is each of them too."""

    def emit(self, code: Compiler) -> None:
        as_you = self.as_you

        def hand_over(table: CardTable) -> None:
            table.loops = table.loops, table.actor, table.you
            table.actor = table.them
            if as_you:
                table.you = table.them

        def hand_back(table: CardTable) -> None:
            table.loops, table.actor, table.you = table.loops

        with each_of(code, self.subject.players):
            code.step(hand_over)
            code.effect(self.deed)
            code.step(hand_back)

    def __str__(self) -> str:
        if isinstance(self.deed, May):
            return f"{self.subject} may {grouped(self.deed.effect)}"
        return f"{self.subject} must {grouped(self.deed)}"


# After "they", a bare verb carries on too, so the reading that hands it back to you gives way.
@SUBJECTS.add("effect", "<players> [must] <deeds:plain_deed> [<if_able>]", yields=True)
@SUBJECTS.add(
    "effect",
    "<players> [in turn] <deeds> [<if_able>]",
    "<players> [must] <deeds:plain_deeds>",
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


@SUBJECTS.add(
    "effect",
    "<players> may <deeds:optional_deeds>",
    example="Each opponent may draw a card.",
    yields=True,
)
def _others_may(players: Players, deeds: Any) -> Any:
    if players == YOU:
        raise Unfit("it is not clear how much of it “you may” covers. Put “you may” first")
    return by(players, May(deeds))


@SUBJECTS.add("qualified", "you may <effects> [,] if <condition>")
def _may_if(effects: Any, condition: Any) -> If:
    return If(condition, May(effects))


@dataclass(frozen=True)
class Together(Effect):
    subject: AnyOf
    deed: CardDeed

    def emit(self, code: Compiler) -> None:
        def begin(table: CardTable) -> None:
            table.picked = {}

        code.step(begin)
        By(self.subject, _InSecret(self.deed, choosing=True)).emit(code)
        By(self.subject, _InSecret(self.deed, choosing=False)).emit(code)

    def __str__(self) -> str:
        return f"choosing all at once, {self.subject} must {self.deed}"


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

            def keep(table: CardTable) -> None:
                table.picked = {**table.picked, table.actor: tuple(cards(table))}

            code.step(keep)


@SUBJECTS.add(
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


SUBJECTS.same("qualified", "<either_effect>", example="<effect> or <effect>.")
SUBJECTS.add("qualified", "you may <effect:either_effect>")(May)
SUBJECTS.add("effect", "<players> <deeds:either_further_deed>")(by)
SUBJECTS.add("effect", "<players> [must] <deeds:either_plain_deed>")(by)
SUBJECTS.add("effect", "<players> may <deeds:either_plain_deed>")(_others_may)
for _deed in ("further_deed", "plain_deed"):
    SUBJECTS.add(
        f"either_{_deed}", f"<first:{_deed}> ([,] or <last:{_deed}>|, <more:either_{_deed}>)"
    )(one_of)
