"""Things that happen, for "when" and "at" to wait for."""

from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Effect, Players, Trait
from generator.games.cards.engine.program import Label, Listener
from generator.games.cards.engine.pronouns import ACTOR, YOU
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.trees import walk
from generator.games.cards.phrases.descriptions import Other, all_of, described
from generator.games.cards.phrases.places import Where
from generator.games.cards.phrases.players import PlayerGroup
from generator.games.cards.phrases.selections import This
from generator.ruletext.common import When
from generator.ruletext.phrases import Phrases, Unfit

TRIGGERS = Phrases("Events")

_WORDS = {
    "played": "is played",
    "enters": "enters play",
    "leaves": "leaves play",
    "destroyed": "is destroyed",
    "damaged": "is damaged",
    "attacked": "is attacked",
    "discarded": "is discarded",
    "drawn": "is drawn",
    "bought": "is bought",
    "out": "is out",
}


@dataclass(frozen=True)
class Event:
    name: str
    card: Trait | This | None = None
    who: Players | None = None
    """Whose card, zone or turn it must be. With no card, the player to whom it happens."""

    def __str__(self) -> str:
        happens = _WORDS.get(self.name, self.name)
        if self.name.startswith(("start", "end")):
            return f"the {self.name} comes" + (f" for {self.who}" if self.who else "")
        if self.card is None:
            return f"{self.who} {happens}"
        card = f"a {described(self.card)}" if isinstance(self.card, Trait) else self.card
        return f"{card} {happens}" + (f" for {self.who}" if self.who else "")


def declare_trigger(code: Compiler, trigger: When) -> None:
    event: Event = trigger.event
    if isinstance(event.card, This):
        event.card.found(code)
    sieve = event.card.sieve(code) if isinstance(event.card, Trait) else None
    seats = event.who.seats(code) if event.who else None
    of_a_player = event.card is None

    def applies(table: CardTable, card: int, seat: int) -> int:
        if of_a_player != (card < 0) or (seats and seat not in seats(table)):
            return False
        return sieve is None or bool(sieve(table, (card,)))

    said = [each.zone for each in walk(trigger.effect) if isinstance(each, This) and each.zone]
    zone = "" if event.card == This() else said[0] if said else None
    if zone is None:
        code.needs_play()
    entry, end, known = Label(), Label(), code.known
    code.jump(end)
    code.place(entry)
    code.known = {"them", "it"} if event.card or event.name == "attacked" else {"them"}
    if event.name in ("played", "attacks", "attacked"):
        code.known.add("preventable")
    try:
        code.sentence(trigger.effect)
    finally:
        code.known = known
    code.step(CardTable.come_back)
    code.place(end)
    listener = Listener(code.kind, zone, applies, entry)
    code.program.triggers.setdefault(event.name, []).append(listener)


TRIGGERS.constants("concerning", {"this [card]": This()})
TRIGGERS.same("concerning", "(a|any) <description>", "the <described>")
TRIGGERS.add("concerning", "another <description>")(
    lambda description: all_of(Other(), description)
)
TRIGGERS.constants(
    "happening",
    {
        "is played": "played",
        "enters play|comes into play": "enters",
        "leaves play": "leaves",
        "is (destroyed|killed)|dies": "destroyed",
        "is damaged|takes damage": "damaged",
        "is discarded": "discarded",
        "is drawn": "drawn",
        "is bought": "bought",
        "attacks": "attacks",
        "is attacked": "attacked",
    },
)
TRIGGERS.add(
    "event",
    "<card:concerning> [<who:players> control] <name:happening>",
    example="this is destroyed",
    note="Also “is played”, “enters play”, “leaves play”, “attacks”, “is attacked” and “is "
    "damaged”. "
    "The card is “it”, but after “is attacked” the attacker is. A trigger about another card works "
    "from play, unless it says “this from your hand”.",
)(Event)
TRIGGERS.constants(
    "befalling",
    {"is attacked": "attacked", "is damaged|take damage": "damaged", "(is|go|goes) out": "out"},
)
TRIGGERS.add("event", "<who:players> <name:befalling>", example="you are attacked")(Event)


@TRIGGERS.add(
    "event",
    "<who:players> play <card:concerning>",
    example="an opponent plays a <value> card",
    note="It comes before the card's own text.",
)
def _plays(who: Players, card: Any) -> Event:
    return Event("played", card, who)


TRIGGERS.constants("handling", {"draw": "drawn", "discard": "discarded", "buy": "bought"})
TRIGGERS.add("event", "<who:players> <name:handling> <card:concerning>", example="you draw a card")(
    Event
)
TRIGGERS.constants("event", {"played": Event("played", This())})
TRIGGERS.constants("crossing", {"enters|is put into": "enters", "leaves": "leaves"})


@TRIGGERS.add(
    "event", "<card:concerning> <verb:crossing> <place>", example="a card enters your <zone>"
)
def _crosses(card: Any, verb: str, place: Where) -> Event:
    who = place.whose if isinstance(place.whose, Players) and place.whose != ACTOR else None
    return Event(f"{verb} {place.zone}", card, who)


TRIGGERS.constants("edge", {"start|beginning": "start", "end": "end"})
TRIGGERS.constants("period", {name: name for name in ("turn", "round")})
TRIGGERS.add("period", "<phase> phase")(lambda phase: f"{phase} phase")


@TRIGGERS.add(
    "moment",
    "the <edge> of (<whose>|each|every|a|the) <period>",
    example="the start of your turn",
    note="Also “the end of”, “each turn”, “each round”, and a phase.",
)
def _moment(edge: str, period: str, whose: Players | None = None) -> Event:
    if period == "round" and whose not in (None, YOU, PlayerGroup("each")):
        raise Unfit("a round is nobody's")
    return Event(f"{edge} of a {period}", None, None if period == "round" else whose)


TRIGGERS.add(
    "moment",
    "the end of the game",
    example="the end of the game",
    note="Before the scoring under `end`. The card must be in play.",
)(lambda: Event("end of a game"))


@TRIGGERS.add(
    "deed",
    "(prevent|cancel|counter) (it|that|the attack|its effect)",
    example="Prevent it.",
    note="In a trigger: the attack does no damage, or the played card's text does not happen.",
)
@dataclass(frozen=True)
class Prevent(Effect):
    def emit(self, code: Compiler) -> None:
        if "preventable" not in code.known:
            raise Unfit("only a card being played, or an attack, can be prevented")

        def prevent(table: CardTable) -> None:
            table.prevented = True

        code.step(prevent)

    def __str__(self) -> str:
        return "prevent it"
