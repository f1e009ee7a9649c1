"""A card game's rules for the simulator, and its wish-list bots."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from generator.core.findings import Place
from generator.games.cards.engine.choosing import chosen_card
from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.flow import compile_script
from generator.games.cards.engine.meanings import Sieve
from generator.games.cards.engine.program import NOBODY, STOP, CardChoice, Decision, Get
from generator.games.cards.engine.state import CardState
from generator.games.cards.phrases.wishes import Wish
from generator.games.cards.script import Script
from generator.simulate.chance import Chance
from generator.simulate.rules import GENERAL_BOTS, Advice, Bot, BotKind, GameRules
from generator.simulate.search import SearchBudget


class CompiledWish(NamedTuple):
    verb: str
    mask: Get[int] | None
    sieve: Sieve
    holds: Get[bool] | None


def compile_wish(code: Compiler, wish: Wish) -> CompiledWish:
    code.known = set()
    holds = code.test(wish.condition) if wish.condition else None
    return CompiledWish(wish.verb, wish.trait.mask(code), wish.trait.sieve(code), holds)


class CardRules(GameRules):
    search_budget = SearchBudget(playouts=40, depth=30)

    def __init__(self, script: Script, place: Place) -> None:
        self.script, self.players = script, script.materials.players
        self.essence = script.essence
        self.bots = {
            **GENERAL_BOTS,
            **{
                name: BotKind(f"follows a wish list: {'; '.join(line.text for line in lines)}")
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
