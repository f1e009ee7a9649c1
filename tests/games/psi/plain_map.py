"""The things of a plain game of Psi, and what a card's words pick out among them."""

from dataclasses import dataclass, field
from math import inf

START = (0, 0)
WARDS = {"kill": "killed", "stun": "stunned", "convert": "converted", "damage": "damaged"}
WARDS |= dict.fromkeys(("teleport", "push", "pull", "swap"), "moved")


@dataclass
class Who:
    """A description. `side` is enemy, friend, any, it or this."""

    side: str = "any"
    count: float = 1
    up_to: bool = False
    range: float = inf
    card: str = ""
    ground: str = ""
    state: str = ""
    tiles: bool = False


@dataclass
class Do:
    verb: str
    who: Who
    number: float = 0
    name: str = ""
    per: Who | None = None


@dataclass
class Kind:
    """A card or a territory.

    An ability is (group, condition, steps), a trigger (when, who enters, may, steps), an aura
    (who, traits), and a condition (who, at least).
    """

    copies: int
    home: str = ""
    water: bool = False
    abilities: list = field(default_factory=list)
    triggers: list = field(default_factory=list)
    auras: list = field(default_factory=list)
    traits: dict = field(default_factory=dict)


@dataclass(eq=False)
class Tile:
    id: str
    owner: int
    at: tuple
    coins: int = 0


@dataclass(eq=False)
class Beast:
    id: str
    owner: int
    at: tuple
    wait: int = 0
    damage: int = 0
    newly_waiting: bool = False


@dataclass
class Voice:
    """Whoever is doing something: a beast or a tile, for a player."""

    source: Beast | Tile
    owner: int
    users: list = field(default_factory=list)
    it: list = field(default_factory=list)
    triggered: bool = False


def name(cell):
    return f"{cell[0]},{cell[1]}"


def touching(square, corners=False):
    cells = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)] if square == START else [square]
    steps = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if corners or not (x and y)]
    near = {(a + x, b + y) for a, b in cells for x, y in steps}
    return {START if abs(a) <= 1 and abs(b) <= 1 else (a, b) for a, b in near} - {square}


class PlainMap:
    def __init__(self, rules, territories, cards):
        self.rules, self.territories, self.cards = rules, territories, cards
        self.tiles_left = {key: kind.copies for key, kind in territories.items()}
        self.cards_left = {key: kind.copies for key, kind in cards.items()}
        self.tiles, self.beasts = {}, []

    def squares(self):
        return [START, *self.tiles]

    def beast_at(self, square):
        return next((beast for beast in self.beasts if beast.at == square), None)

    def distances(self, origin, passable=lambda square: True):
        found = {origin: 0} if origin in self.squares() else {}
        for square in (queue := list(found)):
            for other in touching(square, self.rules["diagonal"]):
                placed = other == START or other in self.tiles
                if placed and other not in found and passable(other):
                    found[other] = found[square] + 1
                    queue.append(other)
        return {square: found.get(square, inf) for square in self.squares()}

    def fits(self, who, thing, voice):
        if who.side in ("it", "this"):
            return thing in voice.it if who.side == "it" else thing is voice.source
        if thing is voice.source and not who.tiles:
            return False
        if who.side != "any" and (thing.owner == voice.owner) != (who.side == "friend"):
            return False
        under = self.tiles[thing.at].id if thing.at in self.tiles else "the start"
        if who.ground not in ("", under) or who.card not in ("", thing.id):
            return False
        if who.tiles:
            return not (who.state == "empty" and self.beast_at(thing.at))
        states = {"waiting": thing.wait, "ready": not thing.wait, "damaged": thing.damage}
        return bool(states.get(who.state, True))

    def find(self, who, voice, extra=0):
        things = self.tiles.values() if who.tiles else self.beasts
        fitting = [thing for thing in things if self.fits(who, thing, voice)]
        far = self.distances(voice.source.at) if fitting else {}
        near = [thing for thing in fitting if far[thing.at] <= max(0, who.range + extra)]
        return sorted(near, key=lambda thing: thing.at)

    def traits(self, beast):
        lenders = [(each, self.cards[each.id]) for each in self.beasts]
        lenders += [(each, self.territories[each.id]) for each in self.tiles.values()]
        lent = [
            traits
            for lender, kind in lenders
            for who, traits in kind.auras
            if beast in self.find(who, Voice(lender, lender.owner))
        ]
        total = dict(self.cards[beast.id].traits)
        for key in {key for traits in lent for key in traits}:
            values = [traits[key] for traits in lent if key in traits]
            total[key] = total.get(key, 0) + sum(values) if key[0] == "+" else min(values)
        return total

    def suits(self, card, traits, square):
        water = square != START and self.territories[self.tiles[square].id].water
        swims = self.territories[self.cards[card].home].water
        return water == swims or "amphibious" in traits or "flies" in traits

    def free_for(self, card, traits):
        return [s for s in self.squares() if self.suits(card, traits, s) and not self.beast_at(s)]

    def moves(self, beast):
        traits = self.traits(beast)
        free = self.free_for(beast.id, traits)
        swims = self.territories[self.cards[beast.id].home].water
        if swims and not traits.keys() & {"speed", "amphibious", "flies"}:
            return free
        speed = traits.get("speed", 1) and traits.get("speed", 1) + traits.get("+speed", 0)
        far = self.distances(beast.at, lambda square: "flies" in traits or square in free)
        return [square for square in free if far[square] <= speed and far[square] < inf]

    def number(self, do, voice):
        return do.number * len(self.find(do.per, voice)) if do.per else do.number

    def extra_range(self, voice):
        return self.traits(voice.source).get("+range", 0) if voice.source in self.beasts else 0

    def targets(self, do, voice):
        if do.verb == "rest":
            return [user for user in voice.users if user in self.beasts]
        found = self.find(do.who, voice, self.extra_range(voice))
        return [thing for thing in found if self.is_a_target(do, thing, voice)]

    def is_a_target(self, do, thing, voice):
        if do.verb in WARDS and do.who.side != "this" and WARDS[do.verb] in self.traits(thing):
            return False
        match do.verb:
            case "convert" | "claim":
                return thing.owner != voice.owner
            case "wake":
                return thing.wait
            case "heal":
                return thing.damage
            case "steal":
                return thing.coins
            case "destroy":
                return not self.beast_at(thing.at)
            case "change":
                spare = self.tiles_left[do.name]
                return not self.beast_at(thing.at) and thing.id != do.name and spare
            case "swap":
                me = voice.source
                pairs = ((me, thing), (thing, me))
                alive = me in self.beasts and me is not thing
                return alive and all(self.suits(a.id, self.traits(a), b.at) for a, b in pairs)
        return True

    def landings(self, do, beast, voice):
        far, from_user = self.distances(beast.at), self.distances(voice.source.at)
        allowed = {
            "teleport": lambda square: True,
            "push": lambda square: from_user[square] > from_user[beast.at],
            "pull": lambda square: from_user[square] < from_user[beast.at],
        }[do.verb]
        free = self.free_for(beast.id, self.traits(beast))
        return [s for s in free if far[s] <= self.number(do, voice) and allowed(s)]

    def summoning_places(self, do, voice):
        far, reach = self.distances(voice.source.at), do.who.range + self.extra_range(voice)
        free = self.free_for(do.name, self.cards[do.name].traits)
        return [s for s in free if far[s] <= max(0, reach) and self.cards_left[do.name]]
