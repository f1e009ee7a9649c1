"""Every verb and trait decides some game, and `search` finds the win with a card new to it."""

from typing import NamedTuple

import pytest

from generator.games.psi.engine.state import BUILDING
from generator.games.psi.language.meanings import REST, VERBS
from tests.support.psi import Scene, play_out

LAVA = "territories.mountain.effect=When a creature enters, kill it."
HILL = "rules.win=A player who starts 1 turn in a row with a creature on a mountain wins."
IDLE = "Costs 2 coins."
STATUE = "lurker.ability=Cannot move."


def win(feat):
    return f"rules.win=A player who {feat} wins."


def foe(sentence):
    return f"lurker.ability={sentence} Cannot move."


class Puzzle(NamedTuple):
    """Player 1 can win by the end of round 2 with `sentence` on the gorgon, and cannot without."""

    sentence: str
    strip: str
    settings: tuple = ()
    always: str = IDLE
    """The gorgon's other text."""
    first: str = ""
    """How the winning line begins, if not with the puzzle's name."""


SNIPER = "reaper.ability=Kill a waiting enemy within 2 squares. Cannot move."
ROOTED = "reaper.ability=Kill an enemy within 1 square. Cannot move."
ARCHER = foe("Deal 1 damage to an enemy within 1 square.")
BY_VERB = {
    "kill": Puzzle("Kill an enemy within 1 square.", "gorgon LURKER", (STATUE,)),
    "stun": Puzzle("Stun an enemy for 2 turns.", "gorgon reaper . LURKER", (SNIPER, STATUE)),
    "convert": Puzzle("Convert an enemy within 1 square.", "gorgon LURKER", (STATUE,)),
    "damage": Puzzle("Deal 1 damage to an enemy.", "gorgon . LURKER", (foe("Has 2 health."),)),
    "teleport": Puzzle("Teleport a creature anywhere.", "^ . gorgon LURKER . .", (LAVA, STATUE)),
    "push": Puzzle("Push an enemy up to 3 squares.", "gorgon LURKER . ^ .", (LAVA, STATUE)),
    "pull": Puzzle("Pull an enemy up to 3 squares.", "gorgon . ^ . LURKER", (LAVA, STATUE)),
    "swap": Puzzle("Swap places with an enemy.", "gorgon . LURKER", (LAVA, STATUE)),
    "wake": Puzzle("Wake a friend within 1 square.", "gorgon reaper:4 LURKER", (ROOTED, STATUE)),
    "heal": Puzzle(
        "Heal this.", "reaper gorgon!1 LURKER", (HILL, ARCHER, ROOTED), "Has 2 health. Cannot move."
    ),
    "steal": Puzzle(
        "Steal 2 coins from an enemy tile.", "gorgon .*$2 LURKER", (win("has 2 coins"), STATUE)
    ),
    "claim": Puzzle("Claim every tile.", "gorgon .* .* LURKER", (win("owns 4 tiles"), STATUE)),
    "destroy": Puzzle(
        "Destroy an empty tile within 1 square.",
        "gorgon . LURKER",
        (HILL, foe("Kill an enemy within 2 squares.")),
        "Cannot move.",
    ),
    "change": Puzzle(
        "Turn every empty tile into ocean.", "gorgon . . LURKER", (win("owns 2 oceans"), STATUE)
    ),
    "summon": Puzzle("Summon a Stalker.", "gorgon . LURKER", (win("has 2 creatures"), STATUE)),
}

BESIDE_THE_HILL = ". gorgon@field ^ LURKER ."
BY_TRAIT = {
    "amphibious": Puzzle("Amphibious.", "gorgon@field ~ ^ LURKER", (HILL, STATUE), "Speed 2."),
    "flies": Puzzle("Flies.", "gorgon@field LURKER ^", (HILL, STATUE), "Speed 2."),
    "speed": Puzzle("Moves up to 3 squares.", "gorgon@field . . ^ LURKER", (HILL, STATUE)),
    "health": Puzzle("Has 2 health.", BESIDE_THE_HILL, (HILL, ARCHER)),
    "damaged": Puzzle("Cannot be damaged.", BESIDE_THE_HILL, (HILL, ARCHER)),
    "killed": Puzzle("Cannot be killed.", BESIDE_THE_HILL, (HILL, foe("Kill an enemy."))),
    "converted": Puzzle("Cannot be converted.", BESIDE_THE_HILL, (HILL, foe("Convert an enemy."))),
    "moved": Puzzle(
        "Cannot be moved.", BESIDE_THE_HILL, (HILL, foe("Push an enemy up to 1 square."))
    ),
    "stunned": Puzzle(
        "Cannot be stunned.",
        BESIDE_THE_HILL,
        (HILL.replace("a creature", "a ready creature"), foe("Stun an enemy for 2 turns.")),
    ),
    "lends range": Puzzle(
        "Friends within 1 square have +1 range.", "gorgon . reaper . LURKER", (ROOTED, STATUE)
    ),
    "lends a ward": Puzzle(
        "Friends within 1 square cannot be killed.",
        "gorgon@field . reaper@mountain LURKER",
        (HILL, "reaper.ability=Cannot move.", foe("Kill an enemy within 1 square.")),
    ),
    "cannot move": Puzzle(
        "Enemies within 1 square cannot move.",
        "reaper gorgon@field . LURKER ^",
        (HILL, "rules.round_limit=2", "reaper.ability=Cannot move.", f"lurker.ability={IDLE}"),
    ),
    "when killed": Puzzle(
        "When this is killed, kill an enemy within 1 square.",
        "reaper gorgon@field ^ LURKER",
        (LAVA, "reaper.ability=Cannot move.", STATUE),
    ),
    "each turn": Puzzle(
        "At the start of your turn, kill an enemy within 1 square.", "gorgon . LURKER", (STATUE,)
    ),
    "when it kills": Puzzle(
        "When this kills a creature, kill an enemy.",
        "gorgon LURKER . . REAPER",
        (STATUE, "reaper.ability=Cannot move."),
        "Kill an enemy within 1 square.",
        "kill",
    ),
    "when spawned": Puzzle(
        "When this is spawned, kill an enemy.", "^$2 LURKER", (STATUE,), first="spawn"
    ),
    "cost": Puzzle(
        "Costs 0 coins.",
        "^ LURKER",
        (STATUE, "rules.max_coins=9", "rules.spawn_cost=9"),
        "Kill an enemy.",
        "spawn",
    ),
}


def solved(puzzle, sentence, seed):
    """Player 1's lines, if they won."""
    settings = (f"gorgon.ability={puzzle.always} {sentence}", "chanter.copies=0", *puzzle.settings)
    scene = Scene(puzzle.strip, *settings, spawns=(3, 3))
    if puzzle.first == "spawn":
        scene.state.stage = BUILDING
        scene.state.spawns[0] = 2
    end = play_out(scene.rules, ("search", "search"), seed, 2, record := [], scene.state)
    return record if end.outcome and end.outcome.winners == (0,) and end.round <= 2 else None


def test_no_verb_is_left_out():
    assert {*BY_VERB} == VERBS - {REST}


@pytest.mark.parametrize("name", [*BY_VERB, *BY_TRAIT])
def test_search_wins_with_it_and_cannot_without(name):
    puzzle = (BY_VERB | BY_TRAIT)[name]
    for seed in range(3):
        record = solved(puzzle, puzzle.sentence, seed)
        assert record
        assert record[0].startswith(name if name in BY_VERB else puzzle.first or "move")
        assert not solved(puzzle, "", seed)


def test_search_stands_where_a_tile_lends_it_the_range_to_win():
    puzzle = Puzzle("", "gorgon@field ^ ~ LURKER", (STATUE,), "Kill an enemy within 1 square.")
    lent = "territories.mountain.effect=Creatures here have +1 range."
    assert solved(puzzle._replace(settings=(STATUE, lent)), "", 0)
    assert not solved(puzzle, "", 0)
