"""Following a record: what is forgiven, and why a line is refused."""

from random import Random

import pytest

from generator.core.findings import BadValue, Findings
from generator.games.psi import plugin
from tests.games.psi.composer import VERBS, Composer
from tests.support.psi import Scene, prepared, record_of

STRIP = "~ reaper . LURKER stalker:2 riptide siren SIREN ."


def test_comments_case_and_spaces_are_forgiven():
    replay = Scene()
    assert replay.follow("  Place  −2, 0 FIELD  # 37") == "place -2,0 field"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("jump 3,0", "begins with one of"),
        ("move 3,0", "`move FROM TO`"),
        ("coin 3,0", "must act or pass"),
        ("move a 4,0", "not a square"),
        ("move 3,0 3,5", "no tile at 3,5"),
        ("move 3,0 1,0", "named 0,0"),
        ("move 4,0 3,0", "no creature stands"),
        ("move 5,0 4,0", "is not player 1's"),
        ("move 6,0 4,0", "must wait 2 more turns"),
        ("move 3,0 2,0", "only on land"),
        ("move 3,0 3,0", "occupied"),
        ("move 3,0 10,0", "no path of up to 1 step"),
        ("kill 3,0 5,0", "range of 1"),
        ("kill 3,0 6,0", "not an enemy"),
        ("kill 3,0 all", "only one"),
        ("stun 3,0 5,0", "cannot stun"),
        ("convert siren 9,0", "it takes 2"),
        ("convert reaper 9,0", "cannot convert"),
        ("convert dragon 9,0", "is none of"),
        ("teleport 7,0 7,0 2,0", "itself"),
        ("teleport 7,0 9,0 2,0", "range"),
        ("teleport 7,0 8,0 4,0", "only on water"),
    ],
)
def test_an_illegal_act_is_explained(line, reason):
    with pytest.raises(BadValue) as refusal:
        Scene(STRIP).follow(line)
    assert reason in refusal.value.message


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("place 1,1 field", "already covered"),
        ("place 2,2 field", "touches neither"),
        ("place -2,0 mountain", "no mountain tile is left"),
        ("coin 0,0", "not a tile of player 1"),
        ("spawn 4,0 reaper", "has 0 coins, and a spawn costs 2"),
        ("spawn 3,0 reaper", "occupied"),
        ("spawn 4,0", "`spawn X,Y CREATURE`"),
    ],
)
def test_an_illegal_build_is_explained(line, reason):
    scene = Scene(STRIP, "territories.mountain.copies=0").play("pass", "pass", "pass")
    with pytest.raises(BadValue) as refusal:
        scene.follow(line)
    assert reason in refusal.value.message


@pytest.mark.parametrize("seed", range(3))
def test_a_garbled_line_is_refused_and_changes_nothing(seed):
    replay, chance = Scene("", "reaper.targets=all"), Random(seed)
    record = record_of(replay.rules, ("greedy", "greedy"), seed, cap=30)
    words = [*" ".join(record).split(), "all", "", "9" * 5000 + ",0", "٣,0"]
    for line in record:
        legal, before = replay.legal(), replay.state.copy()
        for _ in range(5):
            parts = chance.choice(record).split()
            parts[chance.randrange(len(parts))] = chance.choice(words)
            if (garbled := " ".join(parts).strip()) not in legal:
                with pytest.raises(BadValue):
                    replay.follow(garbled)
        assert replay.state == before
        replay.follow(line)


def test_nothing_follows_the_end():
    with pytest.raises(BadValue, match="the game is over"):
        Scene("reaper SIREN", spawns=(3, 3)).play("kill 2,0 3,0", "pass")


@pytest.mark.parametrize("seed", range(4))
def test_with_any_cards_a_decision_has_words_and_a_garbled_line_a_reason(seed):
    random = Random(seed)
    changes, _ = Composer(random).game()
    plugin.review(prepared(*changes), Findings())
    game = Scene("", *changes)
    record = record_of(game.rules, ["search", *["random"] * (game.rules.players - 1)], seed, cap=8)
    words = [*" ".join(record).split(), *VERBS, "all", "(2)", "0,0"]
    for line in record:
        decision = game.read(line)
        assert game.describe(decision)
        assert game.clicks(decision) or game.is_pass(decision)
        for _ in range(4):
            parts = random.choice([line, *record]).split()
            parts.insert(random.randrange(len(parts) + 1), random.choice(words))
            del parts[random.randrange(len(parts)) :: 5]
            try:
                meant = game.settle(game.read(" ".join(parts)), random)
                assert meant[0] == "spawn" or meant in game.state.legal()
            except BadValue as refusal:
                assert " is illegal: " in refusal.message
        game.follow(line)


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("Push an enemy up to 3 squares", "push 3,0 5,0 4,0", "must end further from"),
        ("Pull an enemy up to 3 squares", "pull 3,0 5,0 6,0", "must end nearer to"),
        ("Teleport an enemy 1 square", "teleport 3,0 5,0 0,0", "at most 1 square from"),
        ("Swap places with an enemy", "swap 3,0 7,0", "able to stand where the other"),
        ("Wake a friend", "wake 3,0 2,0", "only a waiting creature"),
        ("Steal a coin from a tile", "steal 3,0 4,0", "has no coins"),
        ("Summon a Siren", "summon 3,0 4,0", "that it could stand on"),
        ("Kill 2 enemies", "kill 3,0 5,0", "must take 2 targets"),
        ("Kill 2 enemies", "kill 3,0 5,0 5,0", "one target twice"),
        ("If this is damaged, kill an enemy", "kill 3,0 5,0", "only if this is damaged"),
        ("Convert an enemy", "convert 3,0 5,0", "named by its id, reaper"),
    ],
)
def test_a_line_that_fits_the_card_is_refused_with_the_ruling(text, line, reason):
    with pytest.raises(BadValue, match=reason):
        Scene("stalker reaper . LURKER . SIREN", f"reaper.ability={text}").follow(line)
