"""The phrases that pick out creatures and tiles, and that say something about them."""

from dataclasses import replace
from typing import Any

from generator.core import limits
from generator.games.psi.language.meanings import (
    ANY,
    IT,
    THE_START,
    THIS,
    HowMany,
    Named,
    Target,
)
from generator.ruletext.common import Bound
from generator.ruletext.phrases import Phrases, Unfit, constant

TARGETS = Phrases("Targets")
FACTS = Phrases("What a condition can ask")

TARGETS.constants("squares", {"squares|spaces|tiles": None})
TARGETS.constants("self", {"this [creature]|itself": THIS})
TARGETS.constants("anywhere", {"anywhere [on the map|in the world]": ANY})
TARGETS.constants("state", {word: word for word in ("waiting", "ready", "damaged")})
TARGETS.constants("state", {"wounded|injured": "damaged"})
TARGETS.constants("side", {"enemy|opposing|hostile": "enemy", "friendly|allied": "friend"})
TARGETS.constants("side", {"enemy's|opponent's": "enemy"})
TARGETS.same("ground", "[a|the] <territory> [tile]")
TARGETS.constants("ground", {"the start": THE_START})


@TARGETS.add("quantity", "any|[a] target")
def any_one() -> Target:
    return Target(count=1)


@TARGETS.add(
    "reach",
    "within <number> <squares> [of <self>]",
    "within [a] range [of] <number> [<squares>]",
    "up to <number> <squares> away",
)
def _within(number: int, squares: None = None, self: Target = THIS) -> int:
    return number


@TARGETS.add("reach", "within <number> <squares> of each")
def within_each(number: int, squares: None) -> int:
    return number


# The first is what `within {range} squares` comes to when the cell says `any`.
TARGETS.constants("reach", {"within any (squares|spaces)|any distance away": ANY})
TARGETS.constants("reach", {"here|on this (tile|square)": 0})
TARGETS.constants("reach", {"(next to|adjacent to|beside) this [creature|tile]": 1})
TARGETS.same("reach", "<anywhere>")


@TARGETS.add("quantity", "<number>", "any <number:digits>")
def _exactly(number: int, up_to: bool = False) -> Target:
    if not 1 <= number <= limits.CHOSEN_TARGETS.most:
        raise Unfit(f"from 1 to {limits.CHOSEN_TARGETS.most} can be chosen, or else every one")
    return Target(count=number, up_to=up_to)


@TARGETS.add(
    "quantity",
    "up to <number>",
    example="up to 2",
    note="You may choose fewer. A plain number takes that many, or else all that there are.",
)
def _up_to(number: int) -> Target:
    return _exactly(number, up_to=True)


TARGETS.add(
    "quantity",
    "every|each|all",
    example="every",
    note="It needs at least one, and spares none. “Every creature” is friends and enemies alike.",
)(constant(Target()))


def _narrowed(sort: Target, **details: Any) -> Target:
    """A second range or territory is refused, since one of them would have to be dropped."""
    if any(getattr(sort, name) not in (None, ANY) for name in details):
        raise Unfit("it gives one target two ranges or two territories")
    return replace(sort, **details)


TARGETS.constants(
    "sort", {"creature": Target(), "enemy": Target("enemy"), "friend|ally": Target("friend")}
)


@TARGETS.add("sort", "<side> creature", "[<side>] <card>", example="enemy <card>")
def _named(side: Any = "unsaid", card: Named | None = None) -> Target:
    return Target(side, card=card)


@TARGETS.add("sort", "other <sort>")
def anyones(sort: Target) -> Target:
    return replace(sort, whose="any") if sort.whose == "unsaid" else sort


@TARGETS.add(
    "sort",
    "<state> <sort>",
    "<sort> that is <state>",
    example="waiting enemy",
    note="A creature is waiting while it has a wait, and otherwise ready.",
)
def _in_state(state: str, sort: Target) -> Target:
    return replace(sort, states=sort.states | {state})


@TARGETS.add("sort", "<sort> [standing|that is] (on|in) <ground>", example="enemy on a <territory>")
def _standing_on(sort: Target, ground: Named) -> Target:
    return _narrowed(sort, territory=ground)


@TARGETS.add("tile_sort", "<sort:tile_sort> <reach>", "adjacent <sort:tile_sort>")
@TARGETS.add(
    "sort",
    "<sort> [standing|that is] <reach>",
    "adjacent <sort>",
    example="enemy within 2 squares",
    note="With no “within”, the range is the whole map.",
)
def _in_reach(sort: Target, reach: int = 1) -> Target:
    return _narrowed(sort, range=reach)


@TARGETS.add(
    "tile_sort",
    "[<side>] (tile|square|<territory> [tile|square])",
    example="enemy <territory> tile",
    note="The start is not a tile. The tile under a creature is within its range.",
)
def _tile(side: Any = "any", territory: Named | None = None) -> Target:
    return Target(side, territory=territory, tiles=True)


@TARGETS.add(
    "tile_sort",
    "(empty|free|unoccupied) <sort:tile_sort>",
    example="empty tile",
    note="An empty tile has no creature on it. It may hold coins.",
)
def _empty(sort: Target) -> Target:
    return _in_state("empty", sort)


@TARGETS.add("tiles", "<quantity> <sort:tile_sort>")
@TARGETS.add("creatures", "<quantity> <sort>", example="up to 2 enemies")
def _so_many(quantity: Target, sort: Target) -> Target:
    return replace(sort, count=quantity.count, up_to=quantity.up_to)


@TARGETS.add("creatures", "another <sort>", example="another creature")
def _another(sort: Target) -> Target:
    return replace(anyones(sort), count=1)


TARGETS.same("creatures", "<self>")
TARGETS.constants("creatures", {"it": IT, "them|each of them": Target("it")})


@TARGETS.add("creatures", "that creature")
def that_creature() -> Target:
    return IT


FACTS.same("things", "<sort>", "<tile_sort>")


@FACTS.add("count", "<sort:things>", example="friends within 1 square")
def _counted(sort: Target) -> Target:
    return anyones(sort)


@FACTS.add(
    "count",
    "<sort:things> ([that] you (own|have|control)|of yours)",
    example="<territory> tiles you own",
)
def yours(sort: Target) -> Target:
    """Your other creatures are this one's friends."""
    if sort.whose not in ("any", "unsaid"):
        raise Unfit("it says twice whose they are")
    return replace(sort, whose="friend" if sort.whose == "any" and not sort.tiles else "yours")


@FACTS.add("how_many", "<number>")
def _at_least(number: int) -> Bound:
    return Bound("at least", number) if number else Bound("exactly", 0)


FACTS.same("how_many", "<bound>")
FACTS.constants("how_many", {"no": Bound("exactly", 0)})


@FACTS.add(
    "fact",
    "there is <how_many> <count>",
    "<how_many> <count> is <reach>",
    example="there are 2 or more enemies within 1 square",
)
def _there_are(how_many: Bound, count: Target, reach: int | None = None) -> HowMany:
    return HowMany(count if reach is None else _in_reach(count, reach), how_many)


@FACTS.add(
    "fact",
    "you (have|own|control) <how_many> <count:things>",
    example="you have at least 3 creatures",
)
def _you_have(how_many: Bound, count: Target) -> HowMany:
    return HowMany(yours(count), how_many)


FACTS.constants("subject", {"this [creature]": THIS, "it": IT})
FACTS.constants("is_or_not", {"is": Bound("at least", 1), "is not": Bound("exactly", 0)})


@FACTS.add(
    "fact", "<subject> <is_or_not> (<state>|on <ground>)", example="this is on a <territory>"
)
def _it_is(
    subject: Target, is_or_not: Bound, state: str = "", ground: Named | None = None
) -> HowMany:
    described = _in_state(state, subject) if state else replace(subject, territory=ground)
    return HowMany(described, is_or_not)
