"""Each bot does what its name says."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from generator.games.psi import plugin
from tests.support.psi import Scene, play_out, prepared, record_of


@pytest.fixture(scope="module")
def draft():
    return plugin.rules(prepared())


def test_random_is_uniform_over_the_legal_actions(draft):
    scene, bot = Scene(". stalker SIREN ~ maelstrom . ."), draft.bot("random", Random(0))
    legal = len(scene.legal())
    picks = Counter(bot.choose(scene.state) for _ in range(400 * legal))
    assert len(picks) == legal
    assert 320 < min(picks.values()) <= max(picks.values()) < 480


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_a_bot_takes_a_win_and_leaves_the_state_alone(draft, name):
    state = Scene(". reaper SIREN", spawns=(3, 3)).state
    before = state.copy()
    action = draft.bot(name, Random(0)).choose(state)
    assert state == before
    state.play(action, None)
    assert state.outcome.winners == (0,)


def test_greedy_steps_out_of_danger(draft):
    state = Scene("~ . siren REAPER").state
    state.play(draft.bot("greedy", Random(0)).choose(state), None)
    assert state.creature(1).id == "siren"


def test_search_beats_greedy(draft):
    wins = []
    for seed in range(40):
        seat = seed % 2
        outcome = play_out(draft, ("search", "greedy")[:: -1 if seat else 1], seed, cap=60).outcome
        wins += [seat in outcome.winners] if outcome else []
    assert len(wins) >= 25
    assert sum(wins) / len(wins) >= 0.65


@pytest.mark.parametrize("name", ["greedy", "search", "turtle", "hider", "hoarder"])
def test_a_bot_never_looks_at_ids(name):
    game = prepared()
    creatures = [replace(each, id=each.id[::-1], name="?") for each in game.setup.creatures]
    renamed = replace(game, setup=replace(game.setup, creatures=tuple(creatures)))
    first, second = (
        play_out(plugin.rules(each), (name, "greedy"), 1, cap=30) for each in (game, renamed)
    )
    assert first.cards
    assert (first.cards, first.map.cells) == (second.cards, second.map.cells)


def test_the_turtle_stops_one_spawn_short_and_cannot_lose(draft):
    match = play_out(draft, ("turtle", "greedy"), 0, cap=80)
    assert (match.outcome, match.spawns[0]) == (None, 2)


def test_the_hider_spawns_enough_to_lose_but_only_in_water(draft):
    record = record_of(draft, ("hider", "greedy"), 0, cap=30)
    spawned = [line.split()[-1] for line in record[::4] if line.startswith("spawn")]
    assert len(spawned) >= 3
    assert set(spawned) <= {"riptide", "siren", "maelstrom"}


def test_the_hoarder_can_take_the_whole_deck(draft):
    states = [play_out(draft, ("hoarder", "random"), seed, cap=90) for seed in range(6)]
    assert any(not any(state.supply) and state.spawns[1] < 3 for state in states)


def test_samples_agree_with_the_record(draft):
    match = play_out(draft, ("greedy", "greedy"), 2, record=(record := []))
    spawners = {}
    for step, line in enumerate(record):
        if line.startswith("spawn"):
            spawners.setdefault(line.split()[-1], set()).add(step // 2 % 2)
    samples = {(measure, subject): value for measure, subject, value in match.samples()}
    for card in (each.id for each in draft.setup.creatures):
        seats = spawners.get(card, set())
        assert samples["spawned", card] == bool(seats)
        assert samples["used", card] <= samples["spawned", card]
        expected = seats == set(match.outcome.winners) if len(seats) == 1 else None
        assert samples.get(("won", card)) == expected
    for card in ("siren", "chanter"):
        assert samples["used", card] == any(line.startswith(f"convert {card}") for line in record)
    assert samples["used", "gorgon"] == any(line.startswith("stun") for line in record)
