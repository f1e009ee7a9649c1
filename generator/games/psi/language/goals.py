"""The phrases for further ways to win."""

from typing import Any

from generator.games.psi.language.meanings import ANY, Goal, Target
from generator.games.psi.language.nouns import yours
from generator.ruletext.phrases import Phrases, Unfit

GOALS = Phrases("Ways to win")
GOAL = "goal"

GOALS.same(
    GOAL,
    "((a|any|[the] first) player (who|to)|[the] first to|whoever) <feat> wins [the game]",
    "(you win|a player wins) [the game] (if|when) (you|they) <feat>",
    "(if|when) you <feat> [,] you win [the game]",
    "<feat> [to win]",
    example="A player who <feat> wins.",
)
GOALS.same("least", "[at least] <number>", "<number> or more")


def _goal(feat: Any, least: int, target: Target = Target("yours")) -> Goal:  # noqa: B008
    if not least or target.range != ANY:
        raise Unfit("a way to win needs a number above 0, and can have no range")
    return Goal(feat, least, target)


@GOALS.add(
    "feat",
    "(owns|has|controls) <least> <count:things>",
    example="owns 15 tiles",
    note="Tiles or creatures, of any sort. It is checked after every decision.",
)
def _owns(least: int, count: Target) -> Goal:
    return _goal("owns", least, yours(count))


@GOALS.add(
    "feat",
    "(has killed|kills) <least> (creatures|enemies)",
    example="has killed 5 creatures",
    note="Only enemies count, whether your creatures or your tiles killed them.",
)
def _has_killed(least: int) -> Goal:
    return _goal("killed", least)


@GOALS.add("feat", "(has spawned|spawns) <least> creatures", example="has spawned 8 creatures")
def _has_spawned(least: int) -> Goal:
    return _goal("spawned", least)


@GOALS.add("feat", "has <least> coins", example="has 10 coins", note="On all their tiles.")
def _has_coins(least: int) -> Goal:
    return _goal("coins", least)


@GOALS.add(
    "feat",
    "starts <least:number> turns in a row with a <sort>",
    example="starts 3 turns in a row with a creature on the start",
    note="It need not be the same creature. It is checked before any trigger.",
)
def _holds(least: int, sort: Target) -> Goal:
    return _goal("holds", least, yours(sort))
