"""The usual ways to say one thing in Psi's text all mean it."""

from contextlib import nullcontext

import pytest

import cutsheet
from generator.core.findings import ContentError
from generator.games.psi import plugin
from generator.games.psi.language.cells import read_cell
from generator.games.psi.language.goals import GOAL
from generator.games.psi.language.vocabulary import language_of
from generator.games.psi.prepare import language_for
from generator.model.game import Keyword
from tests.support.cli import copy_bundled
from tests.support.psi import Scene, prepared

ALIKE = {
    "Kill an enemy within 2 squares": (
        "Destroy target enemy creature up to 2 squares away",
        "This creature can kill an opponent's creature that is within 2 tiles",
        "You can slay any hostile creature within a range of 2",
    ),
    "Kill a damaged enemy on an ocean within 1 square": (
        "May kill a wounded enemy standing in the ocean next to this creature",
    ),
    "Kill an enemy, then rest for 2 turns": (
        "Kill an enemy. Rest 2.",
        "Kill an enemy, but it must wait two turns",
        "Kill an enemy. This creature must rest 2 turns",
    ),
    "When this is spawned, kill an enemy, then rest 2 turns": (
        "When spawned, you kill an enemy. Must rest 2 turns.",
        "Kill an enemy when this spawns. Then rest 2 turns.",
    ),
    "If this is damaged, heal this, then rest 1 turn. Otherwise wake a friend, then rest 1 turn": (
        "If this is damaged, heal this. Otherwise wake a friend. Then rest 1 turn.",
        "If this is damaged, heal this. Rest 1 turn. Otherwise wake a friend. Rest 1 turn.",
    ),
    "When this is damaged, you may kill an enemy and rest 2 turns": (
        "When damaged, you can kill an enemy. Then rest 2 turns.",
    ),
    "Kill an enemy. Heal a friend": ("Kill an enemy or heal a friend",),
    "Push an enemy 1 square": ("Push an enemy back by one square",),
    "Deal 2 damage to an enemy": ("Deal an enemy 2 damage",),
    "Heal 1 damage from a friend": ("Heal a friend for 1",),
    "Deal 1 damage to an enemy for each friend": (
        "Deal 1 damage to an enemy for each other creature you control",
        "Deal damage to an enemy equal to the number of friends",
    ),
    "Moves up to 2 squares. Has 3 health. Costs 1 coin": (
        "Speed: 2. Health: 3. Cost: 1",
        "Moves 2 spaces per turn, 3 HP, cost 1",
    ),
    "Friends have +1 range and have +1 speed": ("Your other creatures gain +1 range and +1 speed",),
}


@pytest.fixture(scope="module")
def language():
    return language_for(prepared())


@pytest.mark.parametrize(("plain", "others"), ALIKE.items())
def test_other_words_play_alike(language, plain, others):
    def played(text):
        cell = read_cell(language, text, {}, "land creature")
        assert not cell.reading.unread
        return cell.abilities, cell.reactions, cell.auras, cell.traits

    for other in others:
        assert played(other) == played(plain), other


@pytest.mark.parametrize(
    "text",
    ["Own 15 tiles", "You win if you control 15 tiles", "Whoever has 15 or more tiles wins"],
)
def test_a_way_to_win_in_other_words(language, text):
    assert language.read(text, kind=GOAL).plain == "A player who owns 15 tiles wins."


def test_a_rest_is_kept_whatever_else_is_not_understood(language):
    cell = read_cell(language, "Kill an enemy. Must rest 2 turns. Sings.", {}, "land creature")
    assert ([each.rest for each in cell.abilities], len(cell.reading.unread)) == ([2], 1)


@pytest.mark.parametrize(("victim", "after"), [("2,0", "reaper"), ("4,0", "reaper:3")])
def test_killing_a_friend_is_not_killing_an_enemy(victim, after):
    text = "reaper.ability=Kill another creature. When this kills an enemy, rest 3 turns."
    scene = Scene("stalker reaper STALKER LURKER", text, "reaper.rest=")
    assert scene.play(f"kill 3,0 {victim}").at("3,0") == after


def test_your_creatures_include_the_one_that_says_so():
    scene = Scene("reaper . . .", "reaper.ability=Your creatures have +1 speed.")
    assert scene.starting("move 2,0 4") | scene.starting("move 2,0 5") == {"move 2,0 4,0"}


def reaper(*changes):
    return prepared(*changes).component("creatures").pieces[3]


def test_a_short_form_may_stand_among_sentences():
    assert reaper("reaper.ability=Flies. kill", "reaper.speed=").text == (
        "Flies. **Kill** an enemy within 1 square. Then rest for 1 turn."
    )


@pytest.mark.parametrize(
    ("text", "cell", "printed"),
    [
        ("Kill up to {targets} enemies.", "targets=1", "Kill up to 1 enemy."),
        ("Kill up to {targets} enemies.", "targets=3", "Kill up to 3 enemies."),
        ("Kill up to {targets} enemies.", "targets=all", "Kill every enemy."),
        (
            "Kill all enemies within {range} squares.",
            "range=2",
            "Kill all enemies within 2 squares.",
        ),
        (
            "Kill a friend up to {range} squares away.",
            "range=any",
            "Kill a friend any distance away.",
        ),
    ],
)
def test_any_value_of_a_quoted_column_prints_well_and_plays(text, cell, printed):
    sentence = reaper(f"reaper.ability={text}", f"reaper.{cell}", "reaper.rest=").values[
        "sentences"
    ][0]
    assert (sentence.text, sentence.kind) == (printed, "ability")


def test_a_number_in_a_column_that_only_other_rows_quote_is_reported(tmp_path):
    table = copy_bundled("psi", tmp_path) / "creatures.csv"
    header, *rows = table.read_text("utf-8").splitlines()
    cells = [row + (",2" if row.startswith(("reaper", "siren")) else ",") for row in rows]
    table.write_text("\n".join([f"{header},hp", *cells]), "utf-8")
    text = {"creatures.reaper.ability": "kill. Has {hp} health."}
    (found,) = cutsheet.show(table.parent, set=text).findings
    assert (found.code, found.subjects) == ("ignored-field", ("siren",))


@pytest.mark.parametrize(("reach", "plays"), [("", False), (" within 2 squares", True)])
def test_too_wide_a_choice_prints_but_is_not_played(reach, plays):
    game = prepared(f"reaper.ability=Destroy up to 4 tiles{reach}")
    cards = game.component("creatures")
    assert plugin.reading(game, cards, cards.pieces[3]).simulated == plays
    with nullcontext() if plays else pytest.raises(ContentError, match="58,905 ways"):
        plugin.rules(game)


def test_a_keyword_may_be_listed_with_a_trait():
    language = language_of([], [], {"Tough": Keyword("Has 2 health.")})
    assert language.read("Tough, Amphibious").plain == "Has 2 health. Is amphibious."
