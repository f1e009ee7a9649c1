"""Small games that pin each rule of play."""

from collections import Counter
from random import Random

import pytest

from generator.games.psi.engine.options import options
from tests.support.psi import Scene


def test_known_counts_of_legal_sequences():
    counts = Counter()

    def explore(state, depth):
        counts[depth] += sum(option[4].bit_count() for option in options(state))
        for action in state.legal() if depth < 7 else ():
            after = state.copy()
            after.play(action, None)
            explore(after, depth + 1)

    explore(Scene().state, 1)
    assert list(counts.values()) == [37, 37, 1261, 1261, 46657, 46657, 1610641]


def test_creatures_and_water_block_a_walk_and_the_start_is_one_square():
    assert Scene(". stalker . REAPER .").starting("move") == {
        "move 3,0 0,0",
        "move 3,0 2,0",
        "move 3,0 4,0",
    }
    assert not Scene("~ stalker ~ .").starting("move")
    assert not Scene(". stalker .", "stalker.speed=0").starting("move")


def test_a_water_creature_goes_to_any_free_water():
    assert Scene("siren . . ~ RIPTIDE").starting("move") == {"move 2,0 5,0"}


def test_range_ignores_terrain_and_bodies():
    scene = Scene("reaper siren SIREN GORGON", "reaper.range=2")
    assert scene.starting("kill") == {"kill 2,0 4,0"}


def test_all_replaces_the_single_targets_and_needs_one():
    scene = Scene("GORGON reaper SIREN LURKER", "reaper.targets=all")
    assert scene.starting("kill") == {"kill 3,0 all"}
    scene.play("kill 3,0 all")
    assert [scene.at(f"{x},0") for x in range(2, 6)] == [None, "reaper:1", None, "LURKER"]
    assert not Scene("reaper . LURKER", "reaper.targets=all").starting("kill")


@pytest.mark.parametrize(("killer", "rest"), [("reaper", 1), ("stalker", 3), ("lurker", 4)])
def test_a_rest_costs_that_many_turns(killer, rest):
    scene = Scene(f"SIREN {killer} SIREN").play("kill 3,0 2,0")
    for _ in range(rest):
        assert scene.next_act().legal() == ["pass"]
        scene.play("pass")
    assert "kill 3,0 4,0" in scene.next_act().legal()


@pytest.mark.parametrize(("before", "after"), [("", 3), (":1", 3), (":3", 3), (":4", 4)])
def test_a_stun_never_shortens_a_wait(before, after):
    assert Scene(f"gorgon . LURKER{before}").play("stun 2,0 4,0").at("4,0") == f"LURKER:{after}"


def test_a_stun_of_three_costs_the_victim_three_turns():
    scene = Scene("gorgon . LURKER").play("stun 2,0 4,0", "pass")
    for _ in range(3):
        assert scene.legal() == ["pass"]
        scene.play("pass", "pass", "pass", "pass")
    assert scene.starting("move") == {"move 4,0 3,0"}


def test_more_converters_than_the_group_all_rest():
    scene = Scene("chanter chanter LURKER chanter", "chanter.group=2", "chanter.rest=2")
    assert scene.starting("convert") == {"convert chanter 4,0"}
    scene.play("convert chanter 4,0")
    assert {scene.at(name) for name in ("2,0", "3,0", "5,0")} == {"chanter:2"}


def test_a_converter_out_of_range_or_waiting_takes_no_part():
    assert not Scene("siren LURKER siren:1").starting("convert")
    assert not Scene("siren LURKER . siren").starting("convert")
    assert not Scene("siren LURKER chanter", "chanter.group=2").starting("convert")
    changes = ("chanter.group=1", "chanter.rest=3", "chanter.range=1")
    scene = Scene("chanter:2 LURKER chanter chanter", *changes).play("convert chanter 3,0")
    assert [scene.at(f"{x},0") for x in (2, 4, 5)] == ["chanter:1", "chanter:3", "chanter"]


def test_a_convert_keeps_its_wait_counts_down_with_its_new_owner_and_is_no_spawn():
    scene = Scene("siren LURKER:3 siren").play("convert siren 3,0")
    assert scene.at("3,0") == "lurker:2"
    assert scene.state.spawns == [0, 0]


def test_a_converted_converter_does_not_rest():
    scene = Scene("siren SIREN", "siren.group=1", "siren.rest=2").play("convert siren 3,0")
    assert (scene.at("2,0"), scene.at("3,0")) == ("siren:2", "siren")


def test_a_teleport_carries_anyone_else_to_their_own_terrain():
    scene = Scene("~ siren riptide LURKER:2 . .", "riptide.distance=1")
    assert scene.starting("teleport") == {"teleport 4,0 3,0 2,0", "teleport 4,0 5,0 6,0"}
    assert scene.play("teleport 4,0 5,0 6,0").at("6,0") == "LURKER:2"


@pytest.mark.parametrize(
    ("strip", "line"),
    [("reaper SIREN", "kill 2,0 3,0"), ("siren LURKER siren", "convert siren 3,0")],
)
@pytest.mark.parametrize(("spawns", "ends"), [((3, 3), True), ((2, 3), False), ((3, 2), False)])
def test_elimination_waits_for_both_players_spawns(strip, line, spawns, ends):
    outcome = Scene(strip, spawns=spawns).play(line).outcome
    assert (outcome and outcome.winners) == ((0,) if ends else None)


def test_the_last_spawn_needed_can_win_at_once():
    scene = Scene(".", "rules.spawn_cost=0", spawns=(2, 3)).play("pass", "pass", "pass")
    assert scene.play("spawn 2,0 reaper").outcome.winners == (0,)
    assert scene.legal() == []


def test_the_round_limit_counts_heads_and_a_tie_plays_on():
    scene = Scene("reaper SIREN", "rules.round_limit=1").play("pass", "pass", "pass", "pass")
    assert (scene.round, scene.outcome) == (2, None)
    assert not scene.play("kill 2,0 3,0", "pass").outcome
    outcome = scene.play("pass").outcome
    assert (outcome.winners, outcome.scores, outcome.by_clock) == ((0,), (1, 0), True)
    assert scene.round == 2


@pytest.mark.parametrize(("returns", "offered"), [("true", True), ("false", False)])
def test_a_dead_card_returns_only_if_the_rules_say(returns, offered):
    scene = Scene("reaper LURKER", "rules.spawn_cost=0", f"rules.dead_return={returns}")
    assert ("spawn 3,0 lurker" in scene.play("kill 2,0 3,0", "pass", "pass").legal()) == offered


def test_leftover_coins_stay():
    turn = ("pass", "pass", "pass")
    scene = Scene(".", "rules.spawn_cost=1").play(*turn, "coin 2,0", *turn, "coin 2,0", *turn)
    assert not scene.starting("coin")
    assert scene.play("spawn 2,0 reaper").picture().squares[1].note == "●"


def test_a_blind_draw_is_one_action_weighted_by_copies():
    scene = Scene(".", "rules.spawn_cost=0", "rules.blind_draw=true").play("pass", "pass", "pass")
    assert scene.starting("spawn") == {"spawn 2,0"}
    state, chance = scene.state, Random(0)
    drawn = Counter(state.settle(("draw", 0, 0, 0, 1), chance)[1] for _ in range(2000))
    shares = {state.setup.creatures[card].id: count / 2000 for card, count in drawn.items()}
    assert shares == pytest.approx({"reaper": 0.4, "stalker": 0.4, "lurker": 0.2}, abs=0.04)
