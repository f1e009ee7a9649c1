"""Psi as the simulator knows it: its bots, its match-ups and the designer's questions."""

from collections.abc import Callable, Hashable
from random import Random

from generator.core.findings import ContentError
from generator.games.psi.bots.greedy import Greedy
from generator.games.psi.bots.probes import Hider, Hoarder, Turtle
from generator.games.psi.game import PsiGame
from generator.games.psi.setup import PsiSetup, setup_of
from generator.model.game import Game
from generator.simulate.chance import Chance
from generator.simulate.rules import (
    GENERAL_BOTS,
    Advice,
    Bot,
    BotKind,
    GameRules,
    Matchup,
    Measure,
    Subject,
)
from generator.simulate.search import SearchBudget

_BOTS = {
    "random": GENERAL_BOTS["random"],
    "greedy": BotKind("takes whatever looks best now"),
    "search": BotKind("plays out its best few ideas before it chooses"),
    "turtle": BotKind("never spawns the last creature needed", probe=True),
    "hider": BotKind("hides in the water, away from the land", probe=True),
    "hoarder": BotKind("takes every card that it can, and never kills", probe=True),
}
_OWN_BOTS: dict[str, Callable[[PsiSetup, Random], Bot]] = {
    "greedy": Greedy,
    "turtle": Turtle,
    "hider": Hider,
    "hoarder": Hoarder,
}


class PsiRules(GameRules):
    bots = _BOTS
    search_budget = SearchBudget(playouts=1, depth=6)
    """One playout for each decision on the shortlist."""

    def __init__(self, game: Game) -> None:
        self.setup = setup_of(game).without_text()
        if self.setup.unplayable:
            raise ContentError(*self.setup.unplayable)
        self.players = self.setup.settings.players
        rivals = ("greedy",) * (self.players - 1)
        self.matchups = (
            Matchup(("greedy", *rivals), weight=9),
            Matchup(("search",) * self.players, weight=2, quick=False),
            *(Matchup((probe, *rivals), weight=3) for probe in ("turtle", "hider", "hoarder")),
        )
        self.measures = _measures(self.setup)
        self.advice = _advice(game)
        self.essence = _essence(self.setup)

    def start(self, chance: Chance) -> PsiGame:
        return PsiGame.opening(self.setup)

    def bot(self, name: str, random: Random) -> Bot:
        if name in _OWN_BOTS:
            return _OWN_BOTS[name](self.setup, random)
        general = super().bot(name, random)
        return _Advised(general, Greedy(self.setup, random)) if name == "search" else general


class _Advised:
    """The general search, guided by one player's taste for the whole game."""

    def __init__(self, search: Bot, adviser: Greedy) -> None:
        self._search, self._adviser = search, adviser

    def choose(self, state: PsiGame) -> Hashable:
        state = state.copy()
        state.adviser = self._adviser
        decision: Hashable = self._search.choose(state)
        return decision


def _essence(setup: PsiSetup) -> object:
    """What is played, without its names, colours and wording."""
    return (
        setup.settings.model_dump(exclude={"abilities", "win"}),
        setup.goals,
        [
            (each.id, each.copies, each.water, each.rules())
            for each in setup.terrains
            if each.copies
        ],
        [(c.id, c.copies, c.terrain.id, c.rules()) for c in setup.creatures if c.copies],
    )


def _measures(setup: PsiSetup) -> tuple[Measure, ...]:
    cards = tuple(
        Subject(each.id, each.name, each.place) for each in setup.creatures if each.copies
    )
    question = "Which creatures are spawned and used, and go with winning?"
    return (
        Measure("spawned", question, "spawned", cards),
        Measure("used", question, "used", cards, ability_use=True),
        Measure("won", question, "won, when only one player spawned it", cards),
    )


def _advice(game: Game) -> dict[str, Advice]:
    if (limit := setup_of(game).settings.round_limit) is None:
        ending = "Give the game a sure ending: try --set rules.round_limit=30."
    else:
        ending = (
            f"If games were stopped before round {limit}, raise --max-rounds in `simulate`. "
            "If not, try another round_limit, or make it easier to catch a player who holds back."
        )
    at_limit = Advice(ending, game.place_of("rules", "round_limit"))
    seats = "Try rules.blind_draw, rules.dead_return or more copies of the best card with `sweep`."
    return {
        "unbeatable-strategy": at_limit,
        "unfinished-games": at_limit,
        "seat-advantage": Advice(seats, game.place_of("rules")),
        "unused-ability": Advice("Give it more range, a smaller group or a shorter rest."),
    }
