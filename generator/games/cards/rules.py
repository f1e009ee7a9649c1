"""A card game's rules for the simulator, and its wish-list bots."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from generator.core.findings import Place
from generator.games.cards.engine.choosing import chosen_card
from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.flow import compile_script
from generator.games.cards.engine.meanings import Sieve
from generator.games.cards.engine.program import NOBODY, STOP, CardChoice, Decision, Get
from generator.games.cards.engine.state import CardState
from generator.games.cards.measures import measures_of
from generator.games.cards.phrases.wishes import Wish
from generator.games.cards.script import Script
from generator.simulate.chance import Chance
from generator.simulate.rules import GENERAL_BOTS, Advice, Bot, BotKind, GameRules, Matchup
from generator.simulate.search import SearchBudget

_MOST_PLANS = 4
"""The wish lists that a run plays unasked."""


class CompiledWish(NamedTuple):
    verb: str
    mask: Get[int] | None
    sieve: Sieve
    holds: Get[bool] | None


def compile_wish(code: Compiler, wish: Wish) -> CompiledWish:
    code.known = set()
    holds = code.test(wish.condition) if wish.condition else None
    return CompiledWish(wish.verb, wish.trait.mask(code), wish.trait.sieve(code), holds)


def _matchups(players: int, plans: Sequence[str]) -> list[Matchup]:
    """A game of `search` costs as much as a hundred of the others, so it gets few."""

    def alone_against(name: str, others: str, weight: int) -> Matchup:
        return Matchup((name, *[others] * (players - 1)), weight, quick=False)

    matchups = [
        alone_against("search", "search", 20),
        Matchup(("random",) * players, 920),
    ]
    if players > 1:
        matchups.append(alone_against("search", "random", 60))
        tried = plans[:_MOST_PLANS]
        matchups += [alone_against(name, "search", 40 // len(tried)) for name in tried]
        matchups += [alone_against(*pair, 60) for pair in combinations(tried, 2)]
    return matchups


class CardRules(GameRules):
    search_budget = SearchBudget(playouts=24, depth=5, exploration=0.3)

    def __init__(self, script: Script, place: Place, rows: Mapping[str, Place]) -> None:
        self.script, self.players = script, script.materials.players
        self.essence, self.measures = script.essence, measures_of(script, rows)
        self.matchups = _matchups(self.players, list(script.wishes))
        self.bots = {
            **GENERAL_BOTS,
            **{
                name: BotKind(
                    f"follows a wish list: {'; '.join(line.text for line in lines)}", plan=True
                )
                for name, lines in script.wishes.items()
            },
        }
        self.advice = {
            "endless-turn": Advice("Give the loop a price, or a limit for each turn.", place)
        }

    @cached_property
    def _code(self) -> Compiler:
        return compile_script(self.script)

    @cached_property
    def _wishes(self) -> dict[str, list[CompiledWish]]:
        return {
            name: [compile_wish(self._code, line.meaning) for line in lines]
            for name, lines in self.script.wishes.items()
        }

    def __getstate__(self) -> dict[str, Any]:
        """Closures cannot be pickled, so each process compiles the script once for itself."""
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def start(self, chance: Chance) -> CardState:
        return CardState(self._code.program, chance)

    def start_at_table(self, chance: Chance) -> CardState:
        return CardState(self._code.program, chance, unhurried=True)

    def bot(self, name: str, random: Random) -> Bot:
        if name in self.script.wishes:
            return WishBot(self._wishes[name], random)
        return super().bot(name, random)


class WishBot:
    def __init__(self, wishes: Sequence[CompiledWish], random: Random) -> None:
        self._wishes, self._random = wishes, random

    def choose(self, state: CardState) -> Decision:
        branches, options = state.program.branches, state.options
        on_offer: dict[str, int] = {}
        for branch, item in options:
            if type(item) is CardChoice and item.kind != NOBODY:
                verb = branches[branch].verb
                on_offer[verb] = on_offer.get(verb, 0) | 1 << item.kind
        you, state.you = state.you, state.actor
        try:
            for wish in self._wishes:
                kinds = on_offer.get(wish.verb, 0)
                if kinds and wish.mask:
                    kinds &= wish.mask(state)
                if kinds and (granted := _granting(state, wish, kinds)):
                    return granted[0] if len(granted) == 1 else self._random.choice(granted)
        finally:
            state.you = you
        may_stop = branches[options[-1][0]].verb == STOP
        return options[-1] if may_stop else self._random.choice(options)


def _granting(state: CardState, wish: CompiledWish, kinds: int) -> list[Decision]:
    if wish.holds and not wish.holds(state):
        return []
    return [
        (branch, item)
        for branch, item in state.options
        if type(item) is CardChoice
        and item.kind != NOBODY
        and kinds >> item.kind & 1
        and state.program.branches[branch].verb == wish.verb
        and (wish.mask or wish.sieve(state, (chosen_card(state, item),)))
    ]
