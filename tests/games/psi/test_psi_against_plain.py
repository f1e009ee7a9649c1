"""Holds the engine against the plain implementation, on randomly composed cards and rules."""

import pickle
from random import Random

from tests.games.psi.composer import VERBS, Composer
from tests.games.psi.plain_psi import PlainPsi
from tests.support.psi import Scene, play_out, prepared


def compare_a_game(seed):
    """The lines that both played."""
    random = Random(seed)
    changes, spec = Composer(random).game()
    assert not [
        each.reading.unread for each in prepared(*changes).setup.holders if each.reading.unread
    ]
    scene, plain = Scene("", *changes), PlainPsi(*spec)
    # Every bot gets its turn, which also shows that each plays legally with any cards.
    quick = sorted(set(scene.rules.bots) - {"search"})
    bots = ["random", *(random.choice(quick) for _ in range(scene.rules.players - 1))]
    in_a_worker = pickle.loads(pickle.dumps(scene.rules))
    played = play_out(in_a_worker, random.sample(bots, len(bots)), seed, 20, record := [])
    for line in record:
        assert sorted(scene.legal()) == plain.legal()
        assert (scene.player, scene.round) == (plain.player, plain.round)
        assert scene.follow(line) == line
        plain.play(line)
        if not scene.outcome:
            assert engines_table(scene.state) == plain_table(plain)
    assert played.outcome == scene.outcome
    assert (scene.outcome and scene.outcome.winners) == plain.winners
    return record


def engines_table(state):
    tile_map, setup = state.map, state.setup
    beasts = {
        tile_map.cells[at]: (
            state.creature(at).id,
            state.owner(at),
            state.waits.get(at, 0),
            state.damage.get(at, 0),
        )
        for at in state.cards
    }
    tiles = {
        cell: (setup.terrains[tile_map.terrain[at]].id, state.tile_owner(at), state.coins[at])
        for cell, at in tile_map.square_at.items()
        if at
    }
    return beasts, tiles, state.supply, tile_map.supply


def plain_table(plain):
    beasts = {each.at: (each.id, each.owner, each.wait, each.damage) for each in plain.beasts}
    tiles = {each.at: (each.id, each.owner, each.coins) for each in plain.tiles.values()}
    return beasts, tiles, [*plain.cards_left.values()], [*plain.tiles_left.values()]


def test_both_agree_at_every_step_of_games_that_use_every_verb():
    lines = [line for seed in range(25) for line in compare_a_game(seed)]
    assert {line.split()[0] for line in lines} >= set(VERBS)
    assert any(line.endswith("(2)") for line in lines)
