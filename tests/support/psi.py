"""Opens Project Psi with changes, and sets up small games of it."""

import re
from dataclasses import replace
from functools import cache
from random import Random

from generator.core.bundled import BUNDLED_CONTENT
from generator.core.findings import Findings
from generator.games.psi import plugin
from generator.games.psi.engine.state import ACTING
from generator.games.psi.game import PsiGame
from generator.load.game import load_game
from generator.load.overrides import apply_changes, parse_setting
from generator.model.game import Game
from generator.simulate.chance import Chance

PSI = str(BUNDLED_CONTENT / "psi")


@cache
def _draft() -> Game:
    return load_game(PSI, Findings())


@cache
def _with_effects() -> Game:
    """With a blank `effect` column, for `--set` to fill."""
    tiles = _draft().component("territories")
    return _draft().with_component(replace(tiles, columns=(*tiles.columns, "effect")))


def as_read(*settings: str) -> Game:
    """The draft after `--set`. A setting that names no section is about a creature."""
    sections = ("rules.", "territories.", "counters.")
    keys = [each if each.startswith(sections) else f"creatures.{each}" for each in settings]
    findings = Findings()
    game = apply_changes(_with_effects(), map(parse_setting, keys), findings)
    findings.stop_on_errors()
    return game


@cache
def prepared(*settings: str) -> Game:
    findings = Findings()
    game = plugin.prepare(as_read(*settings), findings)
    findings.stop_on_errors()
    return game


def reviewed(*settings: str) -> list:
    findings = Findings()
    plugin.review(plugin.prepare(as_read(*settings), findings), findings)
    return list(findings)


def play_out(rules, bots, seed, cap=200, record=None, state=None):
    """The game at its end. `record` is a list to write its lines into."""
    random = Random(seed)
    chance, players = Chance(random), [rules.bot(name, random) for name in bots]
    state = state or rules.start(chance)
    while not state.outcome and state.round <= cap:
        decision = state.settle(players[state.player].choose(state), random)
        if record is not None:
            record.append(state.write(decision))
        state.play(decision, chance)
    return state


def record_of(rules, bots, seed, cap=200):
    play_out(rules, bots, seed, cap, record := [])
    return record


class Scene:
    """A strip of tiles running east from 2,0, with player 1 about to act.

    `strip` has a word for each tile: `.` for a field, `~` for ocean, `^` for a mountain, or a
    creature on a tile of its own territory, as `reaper` for player 1 and `REAPER` for player 2.
    After that may come `:2` for a wait, `!1` for damage, `$2` for coins, `*` for a tile of player
    2's, `#3` for a creature of player 3's, and `@ocean` for another territory.
    """

    def __init__(self, strip: str = "", *settings: str, spawns=None) -> None:
        self.rules = plugin.rules(prepared(*settings))
        setup = self.rules.setup
        self.state = state = PsiGame.opening(setup)
        for square, word in enumerate(strip.split(), start=1):
            name, marks = re.match(r"([.~^]|\w+)(.*)", word).groups()
            marked = dict(re.findall(r"([:!$*#@])(\w*)", marks))
            home = {".": "field", "~": "ocean", "^": "mountain"}.get(name)
            if home is None:
                card = setup.card_named[name.lower()]
                home = setup.creatures[card].terrain.id
                state.stand(card, square, int(marked.get("#", 1 + name.isupper())) - 1)
                state.delay(square, int(marked.get(":", 0)))
            if "!" in marked:
                state.damage[square] = int(marked["!"])
            terrain = setup.terrain_named[marked.get("@", home)]
            state.map = state.map.with_tile(int("*" in marked), (square + 1, 0), terrain)
            state.set_coins(square, int(marked.get("$", 0)))
        if strip:
            state.just_delayed, state.stage = 0, ACTING
        state.spawns = list(spawns or state.spawns)

    def __getattr__(self, name):
        return getattr(self.state, name)

    def legal(self) -> list[str]:
        return [self.state.write(decision) for decision in self.state.legal()]

    def follow(self, line: str) -> str:
        decision = self.state.read(line)
        tidy = self.state.write(decision)
        self.state.play(decision, None)
        return tidy

    def play(self, *lines: str) -> "Scene":
        for line in lines:
            self.follow(line)
        return self

    def next_act(self) -> "Scene":
        """Passes until player 1 is to act."""
        while self.player or self.state.stage != ACTING:
            self.follow("pass")
        return self

    def starting(self, words: str) -> set[str]:
        return {line for line in self.legal() if line.startswith(words)}

    def at(self, name: str) -> str | None:
        """The creature on a square, written as in `strip`."""
        token = next((each for each in self.picture().tokens if f"{each.x},{each.y}" == name), None)
        if token is None:
            return None
        word = token.label.upper() if token.seat else token.label.lower()
        return f"{word}:{token.note}" if token.note else word
