"""Verbs that move cards."""

from dataclasses import replace
from typing import Any

from generator.games.cards.engine.meanings import Amount, Cards, Players, Trait
from generator.games.cards.engine.pronouns import THEM, THEY, AnyOf
from generator.games.cards.phrases.amounts import card_count
from generator.games.cards.phrases.arithmetic import Sum
from generator.games.cards.phrases.card_deeds import MoveCards, Play
from generator.games.cards.phrases.choices import ChoosePlayer, See
from generator.games.cards.phrases.comparing import Matching
from generator.games.cards.phrases.descriptions import ANY, all_of
from generator.games.cards.phrases.picks import AmongThem, Several, Some
from generator.games.cards.phrases.places import UNSAID, Where
from generator.games.cards.phrases.players import Neighbour
from generator.games.cards.phrases.selections import AtEnd, Every, It
from generator.ruletext.common import Steps
from generator.ruletext.phrases import Phrases, Unfit

MOVING = Phrases("Moving cards")

HAND, DECK, DISCARD = Where("hand"), Where("deck"), Where("discard")


@MOVING.add(
    "deed",
    "draw <count:amount> [more|new] cards [from <source:place>]",
    "draw cards equal to <count:amount>",
    "+<count:number> cards",
    "draw another card",
    example="Draw 2 cards.",
    note="From the top of `deck` to `hand`: the player's own, or else the shared one.",
)
def draw(count: Any = 1, source: Where = DECK) -> MoveCards:
    return MoveCards(AtEnd("top", source, count), HAND, "draw")


@MOVING.add(
    "deed",
    "draw (up to|back up to|until you have|until they have) <size:amount> cards in "
    "[your|their] hand",
    example="Draw until you have 5 cards in your hand.",
)
def _draw_up(size: Any) -> MoveCards:
    return draw(Sum(size, "minus", card_count(ANY, HAND)))


@MOVING.add(
    "deed",
    "(fill|refill) <place> [up] to <size:amount> cards [from <source:place>]",
    example="Fill the <zone> to 5 cards from the <zone>.",
)
def _fill(place: Where, size: Any, source: Where = DECK) -> MoveCards:
    return MoveCards(AtEnd("top", source, Sum(size, "minus", card_count(ANY, place))), place)


@MOVING.add(
    "deed",
    "deal <count:amount> cards [from <source:place>] to <players>",
    "deal <players> <count:amount> cards [from <source:place>]",
    example="Deal 5 cards to each player.",
)
def _deal(count: Any, players: Players, source: Where = DECK) -> MoveCards:
    return MoveCards(AtEnd("top", source, count), Where("hand", players))


@MOVING.add(
    "deed",
    "(deal [out]|lay out) <count:amount> cards [from <source:place>] (to|into|onto|in) <place>",
)
def _deal_out(count: Any, place: Where, source: Where = DECK) -> MoveCards:
    return MoveCards(AtEnd("top", source, count), place)


@MOVING.add(
    "deed",
    "discard <cards> [and <more:place>]",
    example="Discard a card.",
    note="From `hand` unless you say, to `discard`.",
)
def _discard(cards: Cards, more: Where | None = None) -> MoveCards | Steps:
    first = MoveCards(cards, DISCARD, "discard")
    return Steps((first, MoveCards(Every(ANY, more), DISCARD, "discard"))) if more else first


@MOVING.add(
    "deed",
    "discard down to <size:amount> [cards [in [your|their] hand]]",
    example="Discard down to 3 cards.",
)
def _discard_down(size: Any) -> MoveCards:
    return MoveCards(Some(Sum(card_count(ANY, HAND), "minus", size)), DISCARD, "discard")


MOVING.constants(
    "moving",
    {"put|place|move|return|add|flip|turn over": "put", "take|gain|steal": "take"},
)
MOVING.constants(
    "onto", {"to [start|form]|into|onto|in|on [top of]": False, "on the bottom of|under": True}
)


@MOVING.add(
    "deed",
    "<verb:moving> <cards> [back] <under:onto> <to:place>",
    example="Put a card from your <zone> into the <zone>.",
    note="Also “take”, “move”, “return” and “gain”, and “on the bottom of”. A full zone takes "
    "no more.",
)
def _move(verb: str, cards: Cards, under: bool, to: Where) -> MoveCards | Steps:
    owner = cards.place.whose if isinstance(cards, Some) else None
    if verb == "put" and isinstance(cards, Some) and isinstance(owner, AnyOf) and to.whose == THEY:
        # In "from an opponent's field to their hand", the opponent must be known first.
        theirs = replace(cards, place=replace(cards.place, whose=THEM))
        return Steps((ChoosePlayer(owner.players), move(verb, theirs, under, to)))
    return move(verb, cards, under, to)


def move(verb: str, cards: Cards, under: bool, to: Where) -> MoveCards:
    first = cards.parts[0] if isinstance(cards, Several) else cards
    if (verb == "take" or to.zone == "hand") and getattr(first, "place", None) == UNSAID:
        raise Unfit("it does not say where the cards come from")
    return MoveCards(cards, to, verb, under)


@MOVING.add("deed", "(take|steal) <cards>", yields=True)
def _take(cards: Cards) -> MoveCards:
    return move("take", cards, False, HAND)


@MOVING.add(
    "deed",
    "give <cards> to <players>",
    "give <players> <cards>",
    example="Give a card to an opponent.",
)
def _give(cards: Cards, players: Players) -> MoveCards:
    return MoveCards(cards, Where("hand", players), "give")


@MOVING.add(
    "deed",
    "pass <cards> [to the|to your|to their] <side>",
    "pass <cards> to <side:who>",
    example="Pass your hand to the left.",
    note="Left is the next seat. When each player passes, all choose before any card moves.",
)
def _pass(cards: Cards, side: Players) -> MoveCards:
    if not isinstance(side, Neighbour):
        raise Unfit("cards are passed left, right or across. Otherwise say “give”")
    return MoveCards(cards, Where("hand", AnyOf(side)), "pass")


@MOVING.add(
    "deed",
    "play <cards> [(to|into|onto|on) <to:place>]",
    example="Play a card from your hand to the <zone>.",
    note="The card goes to its zone, and then its text happens. That is `discard` unless you say.",
)
def _play(cards: Cards, to: Where = DISCARD) -> Play:
    return Play(cards, to, "play")


MOVING.constants("if_able", {"if (you|they) can|if possible|if able": None})
MOVING.same("preference", "[choosing] a <description>")
MOVING.constants("preference", {"following suit": "suit"})


@MOVING.add(
    "deed",
    "<deed> [,] [or else|and] <preference> <if_able>",
    example="Play a card to the <zone>, choosing a <value> card if you can.",
    note="You must if you can. “Following suit” is the `suit` of the first card in that zone. "
    "With several, each narrows what the one before allows.",
)
def _preferring(deed: Any, preference: Trait | str, if_able: None) -> MoveCards:
    if not (isinstance(deed, MoveCards) and isinstance(deed.cards, Some)):
        raise Unfit("“if you can” must follow a choice of cards to move or play")
    if isinstance(preference, str):
        preference = Matching((preference,), AtEnd("bottom", deed.to))
    return replace(deed, preferred=(*deed.preferred, preference))


@MOVING.add(
    "deed", "<deed> in any order", example="Put your <zone> on top of the <zone> in any order."
)
def _in_any_order(deed: Any) -> MoveCards:
    if isinstance(deed, MoveCards) and deed.cards == It():
        return replace(deed, cards=AmongThem(Some(None)))
    if not (isinstance(deed, MoveCards) and isinstance(deed.cards, Every)):
        raise Unfit("“in any order” must follow a move of every card of some sort")
    return replace(deed, cards=Some(None, deed.cards.trait, deed.cards.place))


@MOVING.add(
    "deed",
    "look at the top <count:amount> cards of <place> <and_then> put them back in any order",
    example="Look at the top 3 cards of the <zone> and put them back in any order.",
    note="The last one chosen goes on top.",
)
def _reorder(count: Any, place: Where, and_then: None) -> Steps:
    return Steps(
        (See(AtEnd("top", place, count), "look at"), _in_any_order(MoveCards(It(), place)))
    )


@MOVING.add("deed", "discard <count:digits>")
def _discard_so_many(count: int) -> MoveCards:
    return MoveCards(Some(count), DISCARD, "discard")


@MOVING.add("deed", "trash <cards>", note="To a zone named `trash`.")
def _trash(cards: Cards) -> MoveCards:
    return MoveCards(cards, Where("trash"), "trash")


@MOVING.add(
    "deed",
    "(take|steal) <count:amount> (random card|card at random) from <players>",
    example="Steal a random card from an opponent.",
)
def _steal_card(count: int | Amount, players: Players) -> MoveCards:
    return MoveCards(Some(count, ANY, Where("hand", players), randomly=True), HAND, "take")


@MOVING.add(
    "deed",
    "search <place> for <some> <description>",
    example="Search the <zone> for a <value> card.",
    note="It is then “it”. Say where it goes, and to shuffle.",
)
def _search(place: Where, some: Some, description: Trait) -> Steps:
    wanted = replace(some, trait=all_of(some.trait, description), place=place)
    return Steps((See(Every(ANY, place), "look at"), See(wanted, "choose")))


@MOVING.add("deed", "keep <cards:some> [of them]", refers_back=True)
def _keep(cards: Some) -> MoveCards:
    return MoveCards(AmongThem(cards), HAND, "take")
