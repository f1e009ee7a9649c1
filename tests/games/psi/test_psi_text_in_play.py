"""Small games that pin the ruling of each verb, trait, trigger and setting."""

import pytest

from generator.core.findings import BadValue, ContentError
from generator.games.psi import plugin
from tests.support.psi import Scene, play_out, prepared


def scene(strip, sentence, *settings, **more):
    return Scene(strip, f"reaper.ability={sentence}", "reaper.rest=", *settings, **more)


def on_mountains(sentence):
    return f"territories.mountain.effect={sentence}"


def table(game, length):
    return " ".join(game.at(f"{x},0") or "." for x in range(2, 2 + length))


@pytest.mark.parametrize(
    ("sentence", "strip", "lines", "after"),
    [
        (
            "Push an enemy within 1 square up to 2 squares",
            ". reaper LURKER ~ . .",
            ["push 3,0 4,0 6,0"],
            ". reaper . . LURKER .",
        ),
        (
            "Pull a creature within 3 squares up to 2 squares",
            "reaper . . stalker .",
            ["pull 2,0 5,0 3,0", "pull 2,0 5,0 4,0"],
            "reaper stalker . . .",
        ),
        (
            "Swap places with an enemy within 2 squares",
            "reaper SIREN LURKER:2",
            ["swap 2,0 4,0"],
            "LURKER:2 SIREN reaper",
        ),
        (
            "Wake a friend within 2 squares",
            "reaper LURKER:2 stalker:3 stalker:3",
            ["wake 2,0 4,0"],
            "reaper LURKER:2 stalker stalker:2",
        ),
        (
            "Deal 1 damage to an enemy within 2 squares",
            "reaper stalker LURKER",
            ["damage 2,0 4,0"],
            "reaper stalker .",
        ),
        ("Heal a friend", "reaper stalker lurker!2", ["heal 2,0 4,0"], "reaper stalker lurker"),
        ("Heal 1 damage from this", "reaper!2", ["heal 2,0 2,0"], "reaper:−1"),
        (
            "Summon a Siren within 2 squares",
            "reaper . ~ ~",
            ["summon 2,0 4,0"],
            "reaper . siren .",
        ),
        (
            "Kill up to 2 enemies within 1 square",
            "LURKER reaper SIREN",
            ["kill 3,0 2,0", "kill 3,0 2,0 4,0", "kill 3,0 4,0"],
            ". reaper SIREN",
        ),
        ("Kill 2 enemies", "LURKER reaper SIREN", ["kill 3,0 2,0 4,0"], ". reaper ."),
        ("Kill every creature", "lurker reaper SIREN", ["kill 3,0 all"], ". reaper ."),
        ("Kill a Siren", "siren reaper SIREN LURKER", ["kill 3,0 4,0"], "siren reaper . LURKER"),
        ("Kill an enemy on a mountain", "reaper SIREN GORGON", ["kill 2,0 4,0"], "reaper SIREN ."),
        ("Kill a waiting enemy", "reaper SIREN LURKER:1", ["kill 2,0 4,0"], "reaper SIREN ."),
        ("Kill a damaged enemy", "reaper SIREN LURKER!1", ["kill 2,0 4,0"], "reaper SIREN ."),
        (
            "Stun an enemy for 2 turns for each friend within 1 square",
            "siren reaper siren LURKER",
            ["stun 3,0 5,0"],
            "siren reaper siren LURKER:4",
        ),
        (
            "If 2 of these are within 1 square of a creature, kill it, but must rest 2 turns",
            "LURKER reaper SIREN reaper",
            ["kill reaper 4,0"],
            "LURKER reaper:2 . reaper:2",
        ),
        (
            "If this is on a mountain, kill an enemy. Otherwise kill an enemy within 1 square",
            "SIREN reaper . LURKER",
            ["kill 3,0 2,0"],
            ". reaper . LURKER",
        ),
    ],
)
def test_a_verb_offers_these_lines_and_the_first_leaves_this(sentence, strip, lines, after):
    game = scene(strip, sentence)
    assert sorted(game.starting(lines[0].split()[0])) == lines
    assert table(game.play(lines[0]), len(strip.split())) == after


def test_damage_adds_up_to_health_and_a_kill_ignores_it():
    tough = "lurker.ability=Has 2 health."
    game = scene("reaper LURKER", "Deal 1 damage to an enemy", tough).play("damage 2,0 3,0")
    assert game.at("3,0") == "LURKER:−1"
    assert game.next_act().play("damage 2,0 3,0").at("3,0") is None
    assert Scene("reaper LURKER", tough).play("kill 2,0 3,0").at("3,0") is None


def test_damage_does_not_kill_one_that_cannot_be_killed():
    game = scene("reaper LURKER", "Deal 3 damage to an enemy", "lurker.ability=Cannot be killed.")
    assert game.play("damage 2,0 3,0").at("3,0") == "LURKER:−3"


@pytest.mark.parametrize(("under", "coins"), [("", 1), ("$2", 2), ("*", 0)])
def test_a_stolen_coin_needs_room_on_your_own_tile(under, coins):
    game = scene(f"reaper{under} .*$2 .* .$1", "Steal a coin from an enemy tile within 3 squares")
    assert game.starting("steal") == {"steal 2,0 3,0"}
    game.play("steal 2,0 3,0")
    assert (game.coins[1], game.coins[2]) == (coins, 1)


def test_a_claimed_tile_is_yours_to_build_on_and_from():
    game = scene("LURKER* reaper .*$1", "Claim an empty tile within 2 squares")
    assert game.starting("claim") == {"claim 3,0 4,0"}
    assert "place 5,0 field" not in game.play("claim 3,0 4,0").legal()
    assert {"coin 4,0", "place 5,0 field"} <= {*game.play("pass", "pass").legal()}


def test_only_an_unlimited_range_crosses_a_destroyed_tile():
    game = scene(
        "reaper . LURKER",
        "Destroy a tile. Kill an enemy within 9 squares. Stun an enemy for 1 turn",
    )
    assert game.starting("destroy") == {"destroy 2,0 3,0"}
    fields = game.map.supply[2]
    game.play("destroy 2,0 3,0").next_act()
    assert (game.starting("kill"), game.starting("stun")) == (set(), {"stun 2,0 4,0"})
    assert game.map.supply[2] == fields + 1
    assert game.play("pass", "pass", "pass", "place 3,0 ocean").starting("kill")


def test_a_tile_is_exchanged_with_one_from_the_supply():
    sentence = "Turn an empty tile within 1 square into ocean"
    game = scene("~ reaper .$1", sentence)
    assert game.starting("change") == {"change 3,0 4,0"}
    assert game.play("change 3,0 4,0").map.supply == [12, 10, 11]
    assert game.picture().squares[3][3:6] == ("Ocean", 0, "●")
    assert not scene("~ reaper .", sentence, "territories.ocean.copies=1").starting("change")


def test_a_summons_is_no_spawn_and_needs_a_card():
    game = scene("reaper . .", "Summon a Lurker").play("summon 2,0 3,0").next_act()
    assert (game.spawns, game.starting("summon")) == ([0, 0], set())


@pytest.mark.parametrize(
    ("sentence", "squares"),
    [
        ("Has double speed", {"0,0"}),
        ("Amphibious. Moves up to 3 squares", {"0,0", "3,0"}),
        ("Flies. Moves up to 3 squares", {"0,0", "3,0", "5,0"}),
        ("Flies. Cannot move", set()),
    ],
)
def test_a_trait_changes_where_it_can_go(sentence, squares):
    moves = scene("reaper ~ LURKER . .", sentence).starting("move")
    assert {line.split()[-1] for line in moves} == squares


def test_a_water_creature_with_a_speed_in_its_text_takes_steps():
    game = Scene("siren ~ ~ . ~", "siren.ability=Moves 1 square.")
    assert game.starting("move") == {"move 2,0 3,0"}


def test_a_card_may_have_a_cost_of_its_own():
    game = scene(".$1", "Costs 1 coin.").play("pass", "pass", "pass")
    assert game.starting("spawn") == {"spawn 2,0 reaper"}
    assert game.play("spawn 2,0 reaper").coins[1] == 0


@pytest.mark.parametrize(
    ("ward", "sentence"),
    [
        ("killed", "Kill an enemy"),
        ("stunned", "Stun an enemy for 1 turn"),
        ("converted", "Convert an enemy"),
        ("damaged", "Deal 1 damage to an enemy"),
        *(("moved", f"{verb} an enemy up to 2 squares") for verb in ("Push", "Pull", "Teleport")),
        ("moved", "Swap places with an enemy"),
    ],
)
def test_a_ward_makes_it_no_target(ward, sentence):
    warded = scene("reaper . LURKER .", sentence, f"lurker.ability=Cannot be {ward}.")
    assert {line.split()[0] for line in warded.legal()} == {"pass", "move"}
    assert len(scene("reaper . LURKER .", sentence).legal()) > len(warded.legal())


def test_a_trait_is_lent_only_while_the_lender_stands_there():
    lender = "gorgon.ability=Friends within 1 square have +1 range."
    game = Scene(". gorgon reaper . LURKER", lender)
    assert game.starting("kill") == {"kill 4,0 6,0"}
    assert not game.play("move 3,0 2,0").next_act().starting("kill")
    assert not Scene("GORGON reaper . LURKER", lender).starting("kill 3,0 5,0")


def test_the_rest_of_an_ability_is_further_decisions_and_skips_what_has_no_target():
    sentence = (
        "Stun an enemy for 1 turn and push it up to 2 squares. Then heal this, but rest 2 turns"
    )
    game = scene("reaper LURKER . .", sentence).play("stun 2,0 3,0")
    assert (game.player, game.legal()) == (0, ["push 2,0 3,0 4,0", "push 2,0 3,0 5,0"])
    assert table(game.play("push 2,0 3,0 5,0"), 4) == "reaper:2 . . LURKER:1"
    assert game.player == 1


def test_a_trigger_may_offer_a_choice_of_verbs_and_ask_about_its_target():
    sentence = (
        "Deal 1 damage to an enemy. Then if it is waiting, kill it. "
        "When this kills a creature, choose one: wake a friend; or stun an enemy for 1 turn"
    )
    tough = "lurker.ability=Has 3 health."
    assert scene("reaper LURKER", sentence, tough).play("damage 2,0 3,0").at("3,0") == "LURKER:−1"
    game = scene("reaper LURKER:1 SIREN siren:2", sentence, tough).play("damage 2,0 3,0")
    assert (game.at("3,0"), game.legal()) == (None, ["wake 2,0 5,0", "stun 2,0 4,0"])


def test_one_rest_follows_either_of_two_verbs():
    sentence = "Claim or destroy an empty tile within 1 square, but must rest 2 turns"
    for line in ("claim 2,0 3,0", "destroy 2,0 3,0"):
        assert scene("reaper .*", sentence).play(line).at("2,0") == "reaper:2"


def test_only_lines_that_two_abilities_share_are_numbered():
    game = scene(
        "reaper LURKER SIREN", "Stun an enemy within 1 square for 3 turns. Stun an enemy for 1 turn"
    )
    assert game.starting("stun") == {"stun 2,0 3,0 (1)", "stun 2,0 3,0 (2)", "stun 2,0 4,0"}
    with pytest.raises(BadValue, match="should be written `stun 2,0 4,0`"):
        game.follow("stun 2,0 4,0 (2)")
    assert game.play("stun 2,0 3,0 (2)").at("3,0") == "LURKER:1"


def test_targets_are_read_in_any_order_and_written_sorted():
    game = scene("reaper . . . . . . LURKER SIREN", "Kill up to 2 enemies")
    assert game.follow("kill 2,0 10,0 9,0") == "kill 2,0 9,0 10,0"


def test_a_trigger_is_its_owners_choice_even_in_anothers_turn():
    revenge = "lurker.ability=When this is killed, kill an enemy within 1 square."
    game = Scene("reaper LURKER siren SIREN", revenge).play("kill 2,0 3,0")
    assert (game.player, game.legal()) == (1, ["kill 3,0 2,0", "kill 3,0 4,0"])
    with pytest.raises(BadValue, match="player 2 must now choose how lurker will kill an enemy"):
        game.follow("pass")
    assert "place -2,0 field" in game.play("kill 3,0 4,0").legal()


def test_the_player_to_move_resolves_triggers_first():
    revenge = "lurker.ability=When this is killed, you may stun an enemy for 1 turn."
    sentence = "Kill an enemy within 1 square. When this kills a creature, stun an enemy for 1 turn"
    game = scene("reaper LURKER SIREN", sentence, revenge).play("kill 2,0 3,0")
    assert (game.player, game.legal()) == (0, ["stun 2,0 4,0"])
    assert (game.play("stun 2,0 4,0").player, game.legal()) == (1, ["pass", "stun 3,0 2,0"])


def test_a_trigger_fires_once_for_one_decision():
    sentence = "Kill an enemy. When this kills a creature, kill an enemy"
    game = scene("reaper LURKER SIREN SIREN", sentence).play("kill 2,0 3,0", "kill 2,0 4,0")
    assert (game.player, game.at("5,0")) == (1, "SIREN")


def test_a_creature_cannot_die_and_summon_itself_for_ever():
    phoenix = "lurker.ability=When this is killed, summon a Lurker here and kill it."
    game = Scene("reaper LURKER", phoenix).play("kill 2,0 3,0", "summon 3,0 3,0")
    assert (game.tasks, game.at("3,0")) == ([], None)


def test_nobody_wins_if_the_last_creatures_fall_together():
    revenge = "lurker.ability=When this is killed, kill every enemy."
    outcome = Scene("reaper LURKER", revenge, spawns=(3, 3)).play("kill 2,0 3,0").outcome
    assert (outcome.winners, outcome.reason) == ((), "Players 1 and 2 have no creatures left.")


@pytest.mark.parametrize(
    ("strip", "sentence", "lines"),
    [
        ("reaper ^", "Flies", ["move 2,0 3,0"]),
        ("reaper ^ lurker", "Pull a friend 1 square", ["pull 2,0 4,0 3,0"]),
        ("reaper ^", "Summon a Lurker", ["summon 2,0 3,0"]),
        ("reaper ^$2", "Flies", ["pass", "pass", "pass", "spawn 3,0 gorgon", "pass"]),
    ],
)
def test_any_arrival_enters_and_a_stun_in_your_own_turn_costs_your_next(strip, sentence, lines):
    bog = on_mountains("When a creature enters, stun it for 1 turn.")
    game = scene(strip, sentence, bog).play(*lines).next_act()
    assert game.at("3,0").endswith(":1")
    assert not game.play("pass").at("3,0").endswith(":1")


def test_a_turn_starts_with_its_triggers():
    game = scene("reaper LURKER", "At the start of your turn, stun an enemy for 1 turn")
    assert game.play("pass", "pass", "pass").legal() == ["stun 2,0 3,0"]
    assert "coin 2,0" in game.play("stun 2,0 3,0").legal()


def test_with_three_a_player_who_is_out_is_passed_over():
    game = Scene("LURKER reaper SIREN#3", "rules.players=3", "reaper.rest=", spawns=(3, 3, 3))
    assert (game.play("kill 3,0 2,0").player, game.outcome) == (2, None)
    outcome = game.play("pass", "pass", "pass", "kill 3,0 4,0").outcome
    assert (outcome.winners, outcome.scores, game.round) == ((0,), (1, 0, 0), 2)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_has_an_aid_and_a_seat(players):
    game = prepared(f"rules.players={players}")
    aids = game.component("aids").pieces
    assert [(each.id, each.fields["player"], each.fields["name"]) for each in aids] == [
        (f"player-{n}", str(n), f"Player {n}'s aid") for n in range(1, players + 1)
    ]
    rules = plugin.rules(game)
    assert {len(each.bots) for each in rules.matchups} == {players}
    assert all(play_out(rules, ["greedy"] * players, 0, cap=8).spawns)


@pytest.mark.parametrize(("diagonal", "reached"), [("false", False), ("true", True)])
def test_corners_count_for_moving_and_range_but_never_for_building(diagonal, reached):
    game = Scene("reaper .", f"rules.diagonal={diagonal}").play("pass", "pass", "pass")
    assert not game.starting("place 4,1") | game.starting("place 2,2")
    assert ("move 2,0 3,1" in game.play("place 3,1 field").legal()) == reached


@pytest.mark.parametrize(
    ("feat", "lines", "reason"),
    [
        ("owns 4 tiles", ["pass"] * 3 + ["place 5,0 ocean"], "owns 4 tiles"),
        ("has killed 1 creature", ["kill 2,0 3,0"], "has killed 1 creature"),
        (
            "starts 2 turns in a row with a creature on the start",
            ["move 2,0 0,0", *["pass"] * 6],
            "starts 2 turns in a row with a creature on the start",
        ),
    ],
)
def test_a_further_way_to_win_ends_the_game_at_once(feat, lines, reason):
    game = Scene("reaper LURKER SIREN", f"rules.win=A player who {feat} wins").play(*lines[:-1])
    assert game.outcome is None
    outcome = game.play(lines[-1]).outcome
    assert (outcome.winners, outcome.reason) == ((0,), f"Player 1 {reason}.")


def test_an_ending_that_is_not_understood_prints_but_cannot_be_played():
    game = prepared("rules.win=A player who sings best wins")
    with pytest.raises(ContentError) as refusal:
        plugin.rules(game)
    assert [(each.severity, each.code) for each in refusal.value.findings] == [
        ("error", "not-simulated")
    ]


def test_a_decision_is_put_in_words_and_picked_on_the_map():
    game = scene("reaper LURKER .", "Push an enemy 1 square")
    push = game.state.read("push 2,0 3,0 4,0")
    assert game.describe(push) == "Reaper: push the Lurker at 3,0 to 4,0"
    assert game.clicks(push) == ["2,0", "3,0", "4,0"]
