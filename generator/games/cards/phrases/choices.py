"""Verbs that look, choose, name and roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import (
    IN_PLAY,
    Amount,
    Cards,
    Effect,
    Fact,
    Players,
    Purpose,
)
from generator.games.cards.engine.program import Branch, Get, Label
from generator.games.cards.engine.table import CardTable
from generator.games.cards.materials import NAME
from generator.games.cards.phrases.card_deeds import CardDeed
from generator.ruletext.phrases import Phrases, Unfit

CHOICES = Phrases("Looking, choosing and chance")

_MOST_NUMBERS = 100
_SIDES = ("heads", "tails")

CHOICES.constants(
    "seeing", {"look at": "look at", "reveal|show": "reveal", "choose|pick": "choose"}
)


@CHOICES.add(
    "deed",
    "<verb:seeing> <cards>",
    example="Look at an opponent's hand.",
    note="Also “reveal”, to everyone, and “choose”. A card that was seen stays known until a "
    "shuffle.",
)
@dataclass(frozen=True)
class See(CardDeed):
    verb: str

    def purpose(self, code: Compiler) -> Purpose:
        if self.verb == "choose":
            return Purpose(self.verb, IN_PLAY if code.materials.piles_in_play else "hand")
        if self.verb == "reveal":
            return Purpose(self.verb, "hand", lambda table: table.everyone)
        return Purpose(self.verb, "hand", lambda table: 1 << table.actor)

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        seats = self.purpose(code).shown_to

        def see(table: CardTable) -> None:
            table.show(table.mention(cards(table)), seats(table))

        code.step(see)

    def __str__(self) -> str:
        return f"{self.verb} {self.cards if self.verb == 'choose' else self.spelt_out('hand')}"


@CHOICES.add(
    "deed",
    "(choose|pick) <players>",
    example="Choose an opponent.",
    note="They are then “that player”.",
)
@dataclass(frozen=True)
class ChoosePlayer(Effect):
    players: Players

    def emit(self, code: Compiler) -> None:
        """The compiler has asked already, as it does for any effect that names a player."""

    def __str__(self) -> str:
        return f"choose {self.players}"


@CHOICES.add(
    "deed",
    "(name|choose|guess) a <feature> [other than <but:value>]",
    "(name|guess) a card [other than [a|the] <but:value>]",
    example="Name a <feature>.",
    note="Everyone hears it. It is “the named suit” or “the named card” until another is named.",
)
@dataclass(frozen=True)
class NameValue(Effect):
    feature: str = NAME
    but: str = ""

    def emit(self, code: Compiler) -> None:
        feature, end = self.feature, Label()
        values = [each for each in code.materials.values(feature) if each != self.but]

        def accept(table: CardTable, value: str) -> None:
            table.named = {**table.named, feature: value}

        code.ask(Branch("name", lambda table: values, accept), end)
        code.place(end)

    def __str__(self) -> str:
        what = "card" if self.feature == NAME else self.feature
        return f"name a {what}" + (f" other than {self.but}" if self.but else "")


@CHOICES.add(
    "deed",
    "name (<cards:cards_own> <feature>|the <feature> of <cards:one_card>)",
    example="Name the <feature> of the top card of the <zone>.",
)
@dataclass(frozen=True)
class NameFrom(Effect):
    feature: str
    cards: Cards

    def emit(self, code: Compiler) -> None:
        feature, cards = self.feature, self.cards.found(code)
        masks = code.materials.values(feature)

        @cache
        def value_of(kind: int) -> str:
            return next((value for value, mask in masks.items() if mask >> kind & 1), "")

        def name(table: CardTable) -> None:
            if found := cards(table):
                table.named = {**table.named, feature: value_of(table.kinds[found[0]])}

        code.step(name)

    def __str__(self) -> str:
        return f"name the {self.feature} of {self.cards}"


@CHOICES.add("effect", "the named <feature> becomes the <same:feature> of <cards:one_card>")
def _becomes(feature: str, same: str, cards: Cards) -> NameFrom:
    if feature != same:
        raise Unfit(f"a {feature} cannot become a {same}")
    return NameFrom(feature, cards)


@CHOICES.add(
    "deed",
    "(choose|name|bid|guess) a number (from <low:amount> to|between <low:amount> and) "
    "<high:amount>",
    example="Choose a number from 0 to 3.",
    note=f"It is then “that number” or “that many”. The lowest {_MOST_NUMBERS} are offered.",
)
@dataclass(frozen=True)
class ChooseNumber(Effect):
    low: int | Amount
    high: int | Amount

    def emit(self, code: Compiler) -> None:
        low, high, end = code.amount(self.low), code.amount(self.high), Label()

        def accept(table: CardTable, number: int) -> None:
            table.number = number

        def offers(table: CardTable) -> range:
            return range(low(table), high(table) + 1)[:_MOST_NUMBERS]

        code.ask(Branch("choose", offers, accept), end)
        code.place(end)
        code.known.add("number")

    def __str__(self) -> str:
        return f"choose a number from {self.low} to {self.high}"


@CHOICES.add(
    "deed",
    "roll <dice:number> [<sides:digits> [-] sided] die",
    example="Roll a die.",
    note="The total is then “the roll”. A die has 6 sides unless you say.",
)
@dataclass(frozen=True)
class Roll(Effect):
    dice: int
    sides: int = 6

    def emit(self, code: Compiler) -> None:
        if not (self.sides and self.dice <= _MOST_NUMBERS):
            raise Unfit(f"a roll takes up to {_MOST_NUMBERS} dice, each with a side or more")
        faces, dice = range(1, self.sides + 1), range(self.dice)

        def roll(table: CardTable) -> None:
            table.spend(5 * len(dice))
            table.number = sum(table.chance.pick(faces) for _ in dice)

        code.step(roll)
        code.known.add("number")

    def __str__(self) -> str:
        return f"roll {self.dice} {'die' if self.dice == 1 else 'dice'} with {self.sides} sides"


@CHOICES.add(
    "deed",
    "(flip|toss) a coin",
    example="Flip a coin.",
    note="Then “If heads, …” or “If tails, …”.",
)
@dataclass(frozen=True)
class Flip(Effect):
    def emit(self, code: Compiler) -> None:
        def flip(table: CardTable) -> None:
            table.number = _SIDES.index(table.chance.pick(_SIDES))

        code.step(flip)
        code.known = code.known - {"number"} | {"coin"}

    def __str__(self) -> str:
        return "flip a coin"


CHOICES.constants("face", {side: side for side in _SIDES})


@CHOICES.add("fact", "[it is|it lands|you get] <face>", refers_back=True)
@dataclass(frozen=True)
class Landed(Fact):
    face: str

    def test(self, code: Compiler) -> Get[bool]:
        if "coin" not in code.known or "number" in code.known:
            raise Unfit(f"“{self.face}” must follow “Flip a coin”, with no roll between")
        number = _SIDES.index(self.face)
        return lambda table: table.number == number

    def __str__(self) -> str:
        return f"the coin shows {self.face}"
