"""What Psi's verbs and nouns mean, as data. The `str` of each is its reading in plain words."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from generator.core.words import counted
from generator.ruletext.common import Bound

ANY: Final = 1_000_000
"""No limit: more than any map or army, so it compares like an ordinary number."""

KILL: Final = "kill"
STUN: Final = "stun"
CONVERT: Final = "convert"
DAMAGE: Final = "damage"
HEAL: Final = "heal"
WAKE: Final = "wake"
TELEPORT: Final = "teleport"
PUSH: Final = "push"
PULL: Final = "pull"
SWAP: Final = "swap"
STEAL: Final = "steal"
CLAIM: Final = "claim"
DESTROY: Final = "destroy"
CHANGE: Final = "change"
SUMMON: Final = "summon"
REST: Final = "rest"

HOSTILE: Final = frozenset({KILL, STUN, CONVERT, DAMAGE})
"""For these, "a creature" is an enemy."""
CARRYING: Final = frozenset({TELEPORT, PUSH, PULL})
"""These need a landing as well as a target."""
ONE_AT_A_TIME: Final = CARRYING | {SWAP, SUMMON}
"""With several targets, each is a decision of its own."""
VERBS: Final = HOSTILE | ONE_AT_A_TIME | {HEAL, WAKE, STEAL, CLAIM, DESTROY, CHANGE, REST}
WARDS: Final = {
    KILL: "killed",
    STUN: "stunned",
    CONVERT: "converted",
    DAMAGE: "damaged",
    **dict.fromkeys((TELEPORT, PUSH, PULL, SWAP), "moved"),
}
"""For each verb, the word after "Cannot be" that stops it."""


@dataclass(frozen=True, slots=True)
class Named:
    """One of the game's cards or territories."""

    id: str
    name: str

    def __str__(self) -> str:
        return self.name


THE_START: Final = Named("", "the start")

Whose: TypeAlias = Literal["enemy", "friend", "yours", "any", "unsaid", "it", "this"]
"""Of these only `yours` and `this` take in the creature that is speaking. `unsaid` is
"a creature", until its verb settles it."""


@dataclass(frozen=True, slots=True)
class Target:
    """Some creatures or tiles, as seen from the card or tile that names them."""

    whose: Whose = "unsaid"
    count: int = ANY
    up_to: bool = False
    range: int = ANY
    card: Named | None = None
    territory: Named | None = None
    states: frozenset[str] = frozenset()
    """Of waiting, ready, damaged and empty."""
    tiles: bool = False

    @property
    def is_chosen(self) -> bool:
        return self.count != ANY and self.whose not in ("it", "this")

    @property
    def names_creatures(self) -> bool:
        """Whether a later "it" means these."""
        return not self.tiles and self.whose not in ("it", "this")

    def __str__(self) -> str:
        if self.whose in ("it", "this"):
            return "each of them" if self.count == ANY else self.whose
        if self.count == ANY:
            return f"every {self.sort()}"
        if self.count > 1 or self.up_to:
            return f"{'up to ' if self.up_to else ''}{self.count} {self.sort(self.count > 1)}"
        sort = self.sort()
        return f"an{sort}" if sort.startswith("other ") else with_article(sort)

    def sort(self, plural: bool = False) -> str:
        """`waiting enemy on a Field within 2 squares`."""
        words = ["other"] if self.whose == "any" and self.range and not self.tiles else []
        words += sorted(self.states)
        side = {"enemy": "enemy", "friend": "friendly"}.get(self.whose, "")
        if self.tiles:
            words += [side, str(self.territory or ""), "tile"]
        elif self.card or not side:
            words += [side, str(self.card or "creature")]
        else:
            words.append(self.whose)
        if plural:
            words[-1] = "enemies" if words[-1] == "enemy" else f"{words[-1]}s"
        if self.whose == "yours":
            words.append("of yours")
        if self.territory and not self.tiles:
            words.append(_on(self.territory))
        return " ".join(filter(None, [*words, range_in_words(self.range)]))


THIS: Final = Target("this", 1)
IT: Final = Target("it", 1)


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in tuple('aeiou') else 'a'} {noun}"


def _on(ground: Named) -> str:
    return f"on {ground if ground == THE_START else with_article(ground.name)}"


def range_in_words(squares: int) -> str:
    if squares == ANY:
        return "anywhere on the map"
    return f"within {counted(squares, 'square')}" if squares else "here"


@dataclass(frozen=True, slots=True)
class Deed:
    """One verb, and what it is done to."""

    verb: str
    target: Target
    amount: int = 0
    """Turns, damage, coins or a distance."""
    per: Target | None = None
    """What the amount is multiplied by the number of."""
    name: Named = THE_START
    """The card to summon, or the territory to turn a tile into."""

    @property
    def is_attack(self) -> bool:
        return self.verb in (KILL, CONVERT, DAMAGE) and self.target.whose not in ("friend", "this")

    def __str__(self) -> str:
        return self._words() + (f" for each {self.per.sort()}" if self.per else "")

    def _words(self) -> str:
        verb, target, amount = self.verb, self.target, self.amount
        if verb in CARRYING:
            far = "1 square" if amount == 1 else f"up to {amount} squares"
            return f"{verb} {target}, sending it {'any distance' if amount == ANY else far}"
        if verb == SUMMON:
            summoned = Target(
                count=target.count, up_to=target.up_to, range=target.range, card=self.name
            )
            return f"summon {summoned}"
        if verb == HEAL and amount != ANY:
            return f"heal {amount} damage from {target}"
        return {
            STUN: f"stun {target} for {counted(amount, 'turn')}",
            REST: f"rest for {counted(amount, 'turn')}",
            DAMAGE: f"deal {amount} damage to {target}",
            SWAP: f"swap places with {target}",
            STEAL: f"steal {counted(amount, 'coin')} from {target}",
            CHANGE: f"turn {target} into {self.name}",
        }.get(verb, f"{verb} {target}")


@dataclass(frozen=True, slots=True)
class HowMany:
    """A fact about how many there are of something."""

    target: Target
    bound: Bound

    def __str__(self) -> str:
        target = self.target
        if target.whose not in ("it", "this"):
            number = self.bound.amount
            if isinstance(number, Target):
                number = f"the number of {number.sort(plural=True)}"
            return f"the number of {target.sort(plural=True)} is {self.bound.relation} {number}"
        place = [_on(target.territory)] if target.territory else []
        negation = "" if self.bound.amount else "not "
        return f"{target.whose} is {negation}{' and '.join([*sorted(target.states), *place])}"


OccasionName: TypeAlias = Literal[
    "spawned", "killed", "kills", "kills an enemy", "damaged", "turn", "enters"
]


@dataclass(frozen=True, slots=True)
class Occasion:
    """What sets a trigger off."""

    name: OccasionName
    visitor: Target | None = None
    """Who must enter a tile."""

    def __str__(self) -> str:
        if self.visitor:
            who = self.visitor.sort().removesuffix(range_in_words(ANY)).removeprefix("other ")
            return f"{with_article(who)}enters"
        return {
            "kills": "this kills a creature",
            "kills an enemy": "this kills an enemy",
            "turn": "your turn starts",
        }.get(self.name, f"this is {self.name}")


@dataclass(frozen=True, slots=True)
class Goal:
    """A further way to win."""

    feat: Literal["owns", "killed", "spawned", "coins", "holds"]
    number: int
    target: Target = Target("yours")
    """What is owned, or what must be had at the start of so many turns in a row."""

    def __str__(self) -> str:
        things = self.target.sort(self.number > 1 and self.feat == "owns")
        things = things.replace(" of yours", "").removesuffix(f" {range_in_words(ANY)}")
        creatures = counted(self.number, "creature")
        feat = {
            "owns": f"owns {self.number} {things}",
            "killed": f"has killed {creatures}",
            "spawned": f"has spawned {creatures}",
            "coins": f"has {counted(self.number, 'coin')}",
            "holds": f"starts {counted(self.number, 'turn')} in a row with {with_article(things)}",
        }[self.feat]
        return f"a player who {feat} wins"
