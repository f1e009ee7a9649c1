"""Why a line of a record is illegal. The options decide that it is; this only finds the words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NoReturn

from generator.core.findings import BadValue, did_you_mean
from generator.core.words import counted, listed
from generator.games.psi.engine.notation import cell_name
from generator.games.psi.engine.rulings import why_not
from generator.games.psi.engine.squares import has, only
from generator.games.psi.engine.state import BUILDING, PsiState, Task
from generator.games.psi.engine.targets import body_at, ground, matching, reach
from generator.games.psi.engine.tile_map import Coordinates
from generator.games.psi.language import meanings as m
from generator.games.psi.language.abilities import Ability
from generator.games.psi.language.meanings import ANY
from generator.games.psi.setup import Creature, Territory

_BUILDS = {"place": "X,Y TERRITORY", "coin": "X,Y", "spawn": "X,Y CREATURE"}
_ACTS = {
    "move": "FROM TO",
    **dict.fromkeys((m.KILL, m.STUN, m.DAMAGE, m.HEAL, m.WAKE, m.SWAP), "FROM TARGET"),
    m.CONVERT: "CREATURE TARGET",
    **dict.fromkeys((m.TELEPORT, m.PUSH, m.PULL), "FROM TARGET TO"),
    **dict.fromkeys((m.STEAL, m.CLAIM, m.DESTROY, m.CHANGE), "FROM TILE"),
    m.SUMMON: "FROM TO",
}
_FORMS = {"pass": "", **_BUILDS, **_ACTS}


def refuse(state: PsiState, line: str, legal: Sequence[str]) -> NoReturn:
    try:
        reason = _Examiner(state).reason_against(line, legal)
    except _Refusal as refusal:
        reason = str(refusal)
    hint = did_you_mean(line, legal) if legal else "Remove the lines from here on."
    raise BadValue(f"{line[:80]!r} is illegal: {reason}", hint, "illegal-action")


class _Refusal(Exception):
    pass


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise _Refusal(otherwise)


class _Examiner:
    """Each verb's method rules out the reasons in turn, and ends on the only one left."""

    def __init__(self, state: PsiState) -> None:
        self.state = state
        self.who = f"player {state.player + 1}"

    def reason_against(self, line: str, legal: Sequence[str]) -> str:
        state, unnumbered = self.state, re.sub(r" \([0-9]+\)$", "", line)
        verb, *words = unnumbered.split(" ")
        _require(not state.outcome, "the game is over")
        if alike := [each for each in legal if each.casefold().split(" (")[0] == unnumbered]:
            return f"it should be written {listed((f'`{each}`' for each in alike), 'or')}"
        if state.tasks and (source := state.tasks[0].source):
            return f"{self.who} must now choose how {source.id} will {state.tasks[0].effects[0]}"
        _require(verb in _FORMS, f"a decision begins with one of {', '.join(_FORMS)}")
        form = f"{verb} {_FORMS[verb]}".strip()
        several = verb in m.VERBS - m.ONE_AT_A_TIME and len(words) > 2
        _require(several or len(words) == form.count(" "), f"it should have the form `{form}`")
        verbs = _BUILDS if state.stage == BUILDING else _ACTS
        _require(verb in verbs, f"{self.who} must {state.stage} or pass now")
        if verb in m.VERBS:
            return self._use(verb, words[0], words[1:])
        examine: dict[str, Callable[..., str]] = {
            "place": self._place,
            "coin": self._coin,
            "spawn": self._spawn,
            "move": self._move,
        }
        return examine[verb](*words)

    def _place(self, where: str, territory: str) -> str:
        tile_map, terrains = self.state.map, self.state.setup.terrains
        _require(self._cell(where) not in tile_map.square_at, f"{where} is already covered")
        _require(tile_map.supply[self._index(territory, terrains)], f"no {territory} tile is left")
        return f"{where} touches neither the start nor a tile of {self.who}"

    def _coin(self, where: str) -> str:
        coins = self.state.coins[self._own_tile(where)]
        return f"{where} is full, with {counted(coins, 'coin')}"

    def _spawn(self, where: str, name: str) -> str:
        state = self.state
        square, card = self._own_tile(where), self._index(name, state.setup.creatures)
        coins, creature = state.coins[square], state.setup.creatures[card]
        _require(square not in state.cards, f"{where} is occupied")
        price = f"{where} has {counted(coins, 'coin')}, and a spawn costs {creature.body.cost}"
        _require(coins >= creature.body.cost, price)
        _require(state.supply[card], f"no {name} is left in the supply")
        return f"{name} spawns only on {creature.terrain.id}"

    def _move(self, origin: str, destination: str) -> str:
        square = self._actor(origin)
        self._landing(square, destination)
        body = body_at(self.state, square)
        _require(body.steps, f"{self.state.creature(square).id} cannot move")
        limit = "" if body.steps == ANY else f" of up to {counted(body.steps, 'step')}"
        over = "squares" if body.amphibious or body.swims else "land"
        return f"no path{limit} over free {over} leads to {destination}"

    def _use(self, verb: str, user: str, words: list[str]) -> str:
        creatures = self.state.setup.creatures
        by_group = "," not in user
        square = None if by_group else self._actor(user, verb)
        creature = (
            creatures[self._index(user, creatures)]
            if square is None
            else self.state.creature(square)
        )
        abilities = [each for each in creature.abilities if each.deed.verb == verb]
        _require(abilities, f"{creature.id} cannot {verb}")
        ability, named = abilities[0], words[:1] if verb in m.CARRYING else words
        if len(abilities) == 1:
            form = f"its id, {creature.id}" if ability.group else "its square"
            _require(by_group == bool(ability.group), f"this ability's user is named by {form}")
            self._how_many(creature, ability, named)
            for name in named if named != ["all"] and verb != m.SUMMON else ():
                self._target(ability, square, name)
            _require(len({*named}) == len(named), "it names one target twice")
            if verb in m.CARRYING:
                self._landing(self._square(words[0]), words[1])
            if square is not None and (
                reason := why_not(self.state, ability, square, [*map(self._square, words)])
            ):
                return reason
            if ability.group:
                group = f"{ability.group} of {self.who}'s {user}"
                return f"it takes {group}, ready and in range of {words[0]}"
        return f"{creature.id} can only {listed(abilities, 'or')}"

    def _how_many(self, creature: Creature, ability: Ability, names: list[str]) -> None:
        deed = ability.deed
        if deed.target.count == ANY and deed.verb not in m.ONE_AT_A_TIME:
            _require(names == ["all"], f"{creature.id} hits every one in range, so write `all`")
            raise _Refusal("no target is in range")
        most = "one target" if deed.target.count == 1 else f"{deed.target.count} targets"
        _require(
            "all" not in names and len(names) <= deed.target.count,
            f"{creature.id} hits only {most}",
        )

    def _target(self, ability: Ability, user: int | None, name: str) -> None:
        state, verb, target = self.state, ability.deed.verb, ability.deed.target
        square = self._square(name) if target.tiles else self._occupied(name)
        itself = square == user and not target.tiles and target.whose != "this"
        _require(not itself, f"a creature cannot {verb} itself")
        task = Task((), state.player, square, this=0 if user is None else only(user))
        sort = m.with_article(replace(target, range=0).sort().removesuffix(" here"))
        _require(has(matching(state, target, task), square), f"what is on {name} is not {sort}")
        if (ward := m.WARDS.get(verb)) and target.whose != "this":
            _require(
                ward not in body_at(state, square).wards, f"what is on {name} cannot be {ward}"
            )
        if user is not None and not has(reach(state, user, target.range), square):
            raise _Refusal(f"{name} is beyond {state.creature(user).id}'s range of {target.range}")

    def _cell(self, name: str) -> Coordinates:
        number = "(0|-?[1-9][0-9]{0,8})"
        if not (match := re.fullmatch(f"{number},{number}", name)):
            raise _Refusal(f"{name!r} is not a square, such as 2,-1")
        return int(match[1]), int(match[2])

    def _square(self, name: str) -> int:
        tile_map, cell = self.state.map, self._cell(name)
        _require(cell in tile_map.square_at, f"there is no tile at {name}")
        square = tile_map.square_at[cell]
        _require(cell_name(tile_map.cells[square]) == name, "the start is one square, named 0,0")
        return square

    def _index(self, name: str, table: Sequence[Territory | Creature]) -> int:
        ids = [each.id.casefold() for each in table]
        _require(name in ids, f"{name!r} is none of {', '.join(ids)}")
        return ids.index(name)

    def _own_tile(self, name: str) -> int:
        square = self._square(name)
        tiles = self.state.map.tiles[self.state.player]
        _require(has(tiles, square), f"{name} is not a tile of {self.who}")
        return square

    def _occupied(self, name: str) -> int:
        square = self._square(name)
        _require(square in self.state.cards, f"no creature stands on {name}")
        return square

    def _actor(self, name: str, verb: str = "") -> int:
        state, square = self.state, self._occupied(name)
        actor, wait = state.creature(square), state.waits.get(square, 0)
        _require(
            state.owner(square) == state.player, f"the {actor.id} on {name} is not {self.who}'s"
        )
        able = not verb or any(each.deed.verb == verb for each in actor.abilities)
        _require(able, f"{actor.id} cannot {verb}")
        _require(not wait, f"the {actor.id} on {name} must wait {counted(wait, 'more turn')}")
        return square

    def _landing(self, mover: int, name: str) -> None:
        state, square = self.state, self._square(name)
        body = body_at(state, mover)
        _require(square not in state.cards, f"{name} is occupied")
        footing = f"{state.creature(mover).id} stands only on {'water' if body.swims else 'land'}"
        _require(has(ground(state, body), square), footing)
