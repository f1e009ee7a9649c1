"""Holds the engine against the plain implementation, on randomly changed cards and rules."""

from random import Random

import pytest

from generator.games.psi import plugin
from tests.support.psi import Scene, as_read, plain, play_out, prepared


def random_changes(chance: Random) -> list[str]:
    pick = chance.choice
    coins = chance.randint(0, 2)
    changes = [
        f"rules.max_coins={coins}",
        f"rules.spawn_cost={chance.randint(0, coins)}",
        f"rules.spawns_to_win={chance.randint(1, 5)}",
        f"rules.blind_draw={pick(['true', 'false'])}",
        f"rules.dead_return={pick(['true', 'false'])}",
        f"rules.round_limit={pick(['', '', 20])}",
        f"territories.mountain.kind={pick(['land', 'land', 'water'])}",
        *(f"territories.{id}.copies={pick([1, 3, 6])}" for id in ("mountain", "ocean", "field")),
    ]
    choices = {
        "territory": ["mountain", "ocean", "field"],
        "copies": [0, 1, 2, 4],
        "ability": ["kill", "stun", "convert", "teleport"],
        "range": [1, 2, 3, "any"],
        "targets": ["", 1, "all"],
        "distance": [1, 3, "any"],
        "group": ["", 2, 2, 3],
        "rest": ["", 1, 3],
        "rounds": [1, 2, 4],
        "speed": ["", 0, 2, "any"],
    }
    for piece in as_read().component("creatures").pieces:
        changes += [f"{piece.id}.{column}={pick(values)}" for column, values in choices.items()]
    return changes


@pytest.mark.parametrize("seed", range(60))
def test_both_agree_at_every_step(seed):
    chance = Random(seed)
    changes = random_changes(chance) if seed else []
    rules, reference = plugin.rules(prepared(*changes)), plain(*changes)
    # Every bot gets its turn, which also shows that each plays legally with any cards.
    bots = ("random", chance.choice(sorted(rules.bots)))[:: chance.choice([1, -1])]
    match, replay = play_out(rules, bots, seed, 30, record := []), Scene("", *changes)
    for line in record:
        assert sorted(replay.legal()) == reference.legal()
        assert (replay.player, replay.round) == (reference.player, reference.round)
        assert replay.follow(line) == line
        reference.play(line)
        tokens = {(t.x, t.y): (t.label.lower(), t.seat, t.note) for t in replay.picture().tokens}
        assert tokens == {
            cell: (beast.id, beast.owner, str(beast.wait or ""))
            for cell, beast in reference.beasts.items()
        }
    assert match.outcome == replay.outcome
    assert (match.outcome.winners[0] if match.outcome else None) == reference.winner
