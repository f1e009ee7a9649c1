"""The sentences under `end`: when the game is over, and who wins."""

from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.meanings import ANYWHERE, Amount, Players, Trait
from generator.games.cards.phrases.amounts import ROUND_OF_DEAL, Figure, Gauge, card_count
from generator.games.cards.phrases.arithmetic import Sum
from generator.games.cards.phrases.counters import SCORE, CounterChange
from generator.games.cards.phrases.descriptions import ANY
from generator.games.cards.phrases.facts import Compare
from generator.games.cards.phrases.places import Where
from generator.games.cards.phrases.players import EVERYONE, Best, PlayerGroup
from generator.games.cards.phrases.subjects import by
from generator.ruletext.common import Bound
from generator.ruletext.phrases import Phrases, Unfit

ENDINGS = Phrases("Endings")

ENDING = "ending"
"""The kind of a sentence under `end`."""


@dataclass(frozen=True)
class Finish:
    """When the game, or a deal, ends."""

    scope: str
    condition: Any
    stretch: str = ""
    """`turn`, `round` or `deal`. With none, after any sentence."""

    def __post_init__(self) -> None:
        if self.scope == self.stretch:
            raise Unfit("a deal cannot end after a deal")

    def __str__(self) -> str:
        when = f"after a {self.stretch} in which" if self.stretch else "as soon as"
        return f"the {self.scope} ends {when} {self.condition}"


ENDINGS.constants("scope", {"the game": "game", "(the|a|each) deal": "deal"})
ENDINGS.constants("stretch", {name: name for name in ("turn", "round", "deal")})
ENDINGS.add(
    ENDING,
    "<scope> ends (when|as soon as|if) <condition>",
    "(when|if|as soon as) <condition> [,] <scope> ends",
    example="The game ends when <fact>.",
    note="Looked for after every sentence, on a card too. “The deal ends when …” is alike.",
)(Finish)
ENDINGS.add(
    ENDING,
    "<scope> ends (after|at the end of) (a|the|any) <stretch> (in which|if|when) <condition>",
    example="The game ends after a round in which <fact>.",
    note="Also “a turn” and “a deal”.",
)(Finish)


@ENDINGS.add(
    ENDING,
    "<scope> (ends after|lasts) <number> (<stretch>|tricks)",
    example="The game ends after 10 rounds.",
    note="Also “The deal ends after 13 tricks”. A trick is a round.",
)
def _after_so_many(scope: str, number: int, stretch: str = "round") -> Finish:
    if stretch == "turn":
        raise Unfit(f"count the {scope}'s length in rounds")
    count = ROUND_OF_DEAL if scope == "deal" else Figure(f"the {stretch}'s number")
    return Finish(scope, Compare(count, Bound("at least", number)), stretch)


@dataclass(frozen=True)
class WinOrOut:
    """Players who win, or are out, as soon as they fit."""

    players: Players
    wins: bool

    def __str__(self) -> str:
        return f"after any sentence, {self.players} {'wins' if self.wins else 'is out'}"


@ENDINGS.add(
    ENDING,
    "<players> (is out|is eliminated|lose [the game])",
    example="A player with 0 <counter> or less is out.",
)
def _is_out(players: Players) -> WinOrOut:
    if getattr(players, "condition", None) is None:
        raise Unfit("say what puts a player out, as in “A player with no life is out”")
    return WinOrOut(players, wins=False)


@dataclass(frozen=True)
class Ranking:
    sign: int
    measure: Amount = SCORE

    def __str__(self) -> str:
        most = "highest" if self.sign > 0 else "lowest"
        return f"of those still level, whoever has the {most} {self.measure} wins"


@ENDINGS.add(ENDING, "<players> win [the game]", example="A player with 10 <counter> wins.")
def _wins(players: Players) -> WinOrOut | Ranking:
    if isinstance(players, Best) and players.place == 1:
        return Ranking(players.sign, players.measure)
    if getattr(players, "condition", None) is None:
        raise Unfit("say what a player must have to win")
    return WinOrOut(players, wins=True)


ENDINGS.add(ENDING, "the first player to (have|reach|score) <condition:holding> win [the game]")(
    lambda condition: WinOrOut(PlayerGroup("a", False, condition), wins=True)
)


@ENDINGS.add(
    ENDING,
    "the first player to (empty their hand|run out of cards) win [the game]",
    "the first player to (get rid of|play) all [of] their cards win [the game]",
    example="The first player to empty their hand wins.",
)
def _sheds_all() -> WinOrOut:
    is_empty = Compare(card_count(ANY, Where("hand")), Bound("at most", 0))
    return WinOrOut(PlayerGroup("a", False, is_empty), wins=True)


@ENDINGS.add(
    ENDING,
    "(each|every) [<size:digits>] (<counter>|<trait:description>) is worth <points:digits> points",
    example="Every 3 <value> cards are worth 2 points.",
    note="Each player scores for those that they own, when the game has ended.",
)
def _worth(points: int, size: int = 1, counter: str = "", trait: Trait = ANY) -> Any:
    owned = Gauge(counter) if counter else card_count(trait, Where(ANYWHERE))
    return by(EVERYONE, CounterChange(SCORE, Sum(points, "times", Sum(owned, "divided by", size))))


ENDINGS.add(
    ENDING,
    "[the] <sign:extreme> <measure> wins",
    example="The highest score wins.",
    note="The rule if you give none. Players who are out cannot win, and a tie is shared.",
)(Ranking)


@ENDINGS.add(
    ENDING,
    "(on a tie|in a tie|if tied|if there is a tie|if still tied) [,] <ending>",
    example="On a tie, the player who has had the fewest turns wins.",
)
def _tie_break(ending: Any) -> Ranking:
    if not isinstance(ending, Ranking):
        raise Unfit("a tie is broken by who has the most or the fewest of something")
    return ending


@ENDINGS.add(ENDING, "[a] (tie (go|goes) to|tie is won by) <players>")
def _ties_go_to(players: Players) -> Ranking:
    return _tie_break(_wins(players))


@ENDINGS.add(
    ENDING, "the last player (left|standing|remaining) wins", example="The last player left wins."
)
@dataclass(frozen=True)
class LastLeft:
    def __str__(self) -> str:
        return "the game ends as soon as one player is left, and they win"


ENDINGS.same(
    ENDING,
    "<clause>",
    example="Each player scores the number of cards in their <zone>.",
    note="Any other sentence under `end` is done once, when the game has ended.",
    yields=True,
)
