"""Opens the test games, and makes small ones to try a sentence in."""

import csv
import tempfile
from functools import cache
from pathlib import Path
from random import Random

import yaml

from generator.core.findings import Findings
from generator.load.choices import Choices
from generator.pipeline import open_game, playable_rules
from generator.simulate.chance import Chance

GAMES = Path(__file__).parent / "games"
STARTERS = ["duel", "deck-builder", "deduction", "tricks", "draft"]
NAMES = [*sorted(each.name for each in GAMES.iterdir()), *STARTERS]

ZONES = {
    "deck": {"holds": "cards", "seen_by": "nobody"},
    "discard": {"seen_by": "everyone"},
    "hand": {"each_player": True, "seen_by": "owner"},
    "field": {"each_player": True, "seen_by": "everyone", "in_play": True},
    "vault": {"each_player": True, "seen_by": "nobody"},
}
CARDS = [
    {"name": "Ant", "type": "Bug", "cost": 1, "attack": 1, "health": 1},
    {"name": "Bee", "type": "Bug", "cost": 2, "attack": 2, "health": 3},
    {"name": "Cod", "type": "Fish", "cost": 3, "attack": 1, "health": 2},
    {"name": "Dab", "type": "Fish", "cost": 4, "attack": 4, "health": 4},
    {"name": "Elk", "type": "Deer", "cost": 5, "attack": 3, "health": 5},
    {"name": "Fox", "type": "Dog", "cost": 6, "attack": 2, "health": 2},
]
WAIT = "Choose a number from 1 to 2."
"""A step that makes the game stop, so that it can be looked at."""


@cache
def rules_of(name, *settings):
    findings = Findings()
    source = name if name in STARTERS else str(GAMES / name)
    game = open_game(source, findings, Choices(settings=settings))
    assert not list(findings)
    return playable_rules(game, findings)


def write_game(folder, texts=None, players=2, cards=CARDS, keywords=None, text_column=True, **play):
    """The deck starts in the order of `cards`, top first."""
    rows = [{**card, "text": (texts or {}).get(card["name"], "")} for card in cards]
    rows = rows if text_column else cards
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(file, list(rows[0]))
        table.writeheader()
        table.writerows(rows)
    play = {"zones": ZONES, "counters": {"life": 10, "coins": 0}, "marks": ["ready"], **play}
    if "round" not in play:
        play.setdefault("turn", [WAIT])
    game = {
        "engine": "cards",
        "rules": {"players": players},
        "keywords": keywords or {},
        "components": {"cards": {"table": "cards.csv"}},
        "play": play,
    }
    (folder / "game.yaml").write_text(yaml.safe_dump(game, sort_keys=False, width=999), "utf-8")
    return str(folder)


def opened(**parts):
    findings = Findings()
    with tempfile.TemporaryDirectory() as folder:
        return open_game(write_game(Path(folder), **parts), findings), findings


def small_rules(**parts):
    game, findings = opened(**parts)
    assert [each.message for each in findings] == []
    return playable_rules(game, findings)


def started(*moves, **parts):
    return played(small_rules(**parts).start(Chance(Random(0))), *moves)


def played(state, *moves):
    for move in moves:
        state.play(state.read(move), state.chance)
    return state


def lines(state):
    return [state.write(action) for action in state.legal()]


def zone(state, name, seat=0):
    """The names of its cards, bottom first."""
    return [
        state.card_name(card) for card in state.piles[state.program.materials.piles(name)[seat]]
    ]


def counter(state, name):
    return [state.counters[slot] for slot in state.program.materials.slots(name)]


def random_states(rules, seed, games=1):
    """Every moment of some random games. The state changes in place."""
    random = Random(seed)
    for _ in range(games):
        state = rules.start(Chance(random))
        while state.outcome is None and state.round < 40:
            yield state
            state.play(random.choice(state.legal()), Chance(random))
