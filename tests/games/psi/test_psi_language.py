"""How Psi's cells are read, printed and reviewed."""

import shutil
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

import cutsheet
from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import Findings
from generator.games.psi import plugin
from generator.games.psi.language.cells import read_cell
from generator.games.psi.prepare import language_for
from generator.load.game import load_game
from generator.ruletext.reading import as_sentence
from tests.games.psi.composer import Composer
from tests.games.psi.phrase_page import PAGE, page
from tests.ruletext.properties import assert_every_example_reads, assert_never_half_read
from tests.support.cli import copy_bundled, findings_of, run, run_json
from tests.support.psi import prepared, reviewed

BLANK = ("range", "targets", "distance", "group", "rest", "rounds", "speed")
AS_THE_DESIGNER_WROTE = {
    "riptide": "Can teleport any creature within 1 space anywhere in the world",
    "siren": "If 2 of these are within 1 square of a creature, convert it",
    "maelstrom": "Can teleport 1 creature within 3 spaces up to 6 squares away",
    "reaper": "Can kill any creature within 1 space, but must rest for 1 turn thereafter",
    "stalker": "Has double speed. Can kill 1 creature within 1 space, but must rest 3 turns",
    "lurker": "Can kill a creature within one square but must rest for four turns",
    "chanter": "If 3 of these are within 3 squares of a creature, convert it.",
    "gorgon": "Can stun 1 creature for 3 rounds",
}


@pytest.fixture(scope="module")
def language():
    return language_for(prepared())


def typed(card, text, *cells):
    blanks = (f"{card}.{column}=" for column in BLANK)
    return [f"{card}.ability={text}", *blanks, *(f"{card}.{cell}" for cell in cells)]


def piece(game, card="reaper", component="creatures"):
    return next(each for each in game.component(component).pieces if each.id == card)


def codes(*changes):
    return [(each.code, *each.subjects) for each in reviewed("lurker.copies=0", *changes)]


def test_every_example_reads(language):
    assert_every_example_reads(language)


def test_the_manual_lists_todays_phrases():
    assert PAGE.read_text("utf-8") == page(), "Run python -m tests.games.psi.phrase_page"


def test_a_spoilt_sentence_is_read_as_written_or_reported(language):
    composer = Composer(Random(1))
    made = [composer.deed(("kill", "push", "steal", "summon"))[0] for _ in range(3)]
    made += [composer.trigger(False)[0], composer.aura(False)[0]]
    assert_never_half_read(language, [*made, *list(AS_THE_DESIGNER_WROTE.values())[:4]], tries=1)


def test_a_deeds_reading_means_what_the_deed_did(language):
    composer = Composer(Random(2))
    for _ in range(25):
        (deed,) = language.read(
            composer.deed(("stun", "pull", "damage", "change", "summon"))[0]
        ).meanings
        assert language.read(as_sentence(deed)).meanings == (deed,)


def test_a_table_in_the_designers_own_words_is_the_draft():
    changes = [each for card, text in AS_THE_DESIGNER_WROTE.items() for each in typed(card, text)]
    assert plugin.rules(prepared(*changes)).essence == plugin.rules(prepared()).essence
    assert [each.code for each in reviewed(*changes)] == ["dominated"]


@pytest.mark.parametrize(
    ("text", "holder", "reason"),
    [
        ("Kill an enemy within 1 square unless it rains", "land creature", "reading stopped"),
        ("Teleport a creature anywhere within 3 squares", "land creature", "ends too soon"),
        ("Kill an enemy within 1 square within 2 squares", "land creature", "two ranges"),
        ("Kill up to 9 enemies", "land creature", "from 1 to 4"),
        ("Stun it for 1 turn", "land creature", "no creature has been named"),
        ("When this is spawned, kill an enemy if it is waiting", "land creature", "either of two"),
        ("When this is killed, heal this", "land creature", "dead by then"),
        ("When a creature enters, kill it", "land creature", "this is a card"),
        ("Must rest 2 turns", "land creature", "which is missing"),
        ("Push an enemy 1 square, and it must rest 2 turns", "land creature", "target that rests"),
        ("Wake every friend. Each must rest 1 turn", "land creature", "target that rests"),
        ("Move up to 2 squares and kill an enemy", "land creature", "not part of an act"),
        ("Moves 1 square. Then kill an enemy", "land creature", "not part of an act"),
        ("Kill an enemy and get +1 health", "land creature", "not part of an act"),
        ("Stun any adjacent enemies for 1 turn", "land creature", "one or all"),
        ("Heal 2 friends, then kill an enemy within 1 square of each", "land creature", "a group"),
        ("When this is damaged, kill that creature", "land creature", "no other creature"),
        ("Stun a friend until your next turn", "land creature", "owner’s turns"),
        ("Kill an enemy or stun it for 1 turn", "land creature", "no creature has been named"),
        ("If this is damaged, kill an enemy, otherwise heal it", "land creature", "been named"),
        ("Heal a friend when damaged", "land creature", "reading stopped"),
        ("Heal a friend, claim a tile, then destroy it", "land creature", "could mean the tile"),
        ("Push an enemy 2 squares", "land creature", "write “up to 2 squares”"),
        ("Creatures on a mountain have +1 range", "tile", "whole map"),
        ("Moves to any free water tile", "land creature", "only a water creature"),
        ("Has 2 health and has 3 health", "land creature", "already gives its health"),
        ("Friends within 1 square cost 1 coin", "land creature", "cannot be lent"),
        ("Kill an enemy for each friend", "land creature", "no number"),
        ("Kill an enemy", "tile", "does not act"),
        ("When a creature enters, swap places with it", "tile", "this is a tile"),
    ],
)
def test_what_cannot_be_played_whole_is_left_out_with_the_reason(language, text, holder, reason):
    cell = read_cell(language, text, {}, holder)
    assert not (cell.abilities or cell.reactions or cell.auras or cell.traits)
    (unread,) = cell.reading.unread
    assert reason in unread.reason


def test_a_card_is_printed_as_typed_and_played_without_what_is_not_understood():
    text = "**Push** an enemy {distance} squares. *(Not a friend.)* Sings loudly.\nFlies"
    changes = typed("reaper", text, "distance=1", "rest=2", "speed=3")
    game = prepared(*changes)
    assert [each[:3] for each in piece(game).values["sentences"]] == [
        ("**Push** an enemy 1 square. *(Not a friend.)*", "ability", "push"),
        ("Sings loudly.", "unread", ""),
        ("Flies", "trait", "flies"),
        ("After an ability, rest for 2 turns.", "trait", "rest"),
        ("Moves up to 3 squares.", "trait", "speed"),
    ]
    assert plugin.reading(game, game.component("creatures"), piece(game)) == (
        False,
        "Push an enemy anywhere on the map, sending it 1 square, then rest for 2 turns. Flies. "
        "Moves up to 3 squares. Costs 2 coins. Has 1 health.",
    )
    assert codes(*changes) == [("not-simulated", "reaper")]


@pytest.mark.parametrize(
    ("text", "cell", "ignored"),
    [
        ("Kill an enemy within 2 squares", "range=1", True),
        ("Kill an enemy within {range} squares", "range=any", False),
        ("Kill an enemy, but must rest 2 turns", "rest=1", True),
        ("Kill an enemy, but must rest 2 turns. Wake a friend", "rest=1", False),
        ("Kill an enemy. Has double speed", "speed=3", True),
        ("Flies", "rest=1", True),
    ],
)
def test_a_number_that_the_text_does_not_use_is_reported(text, cell, ignored):
    assert (("ignored-field", "reaper") in codes(*typed("reaper", text, cell))) == ignored


def test_a_column_of_the_designers_own_is_quoted_however_it_was_saved(language):
    cell = read_cell(language, "Costs {Price} coins.", {"price": "1.0"}, "land creature")
    assert (cell.reading.printed, [each.number for each in cell.traits]) == ("Costs 1 coin.", [1])


def test_a_short_form_is_whatever_the_content_declares():
    game = prepared("rules.abilities.kill=Deal {range} damage to an enemy.", "reaper.range=2")
    assert piece(game).text.startswith("Deal 2 damage to an enemy. Then rest for 1 turn.")
    assert "kill" not in game.setup.verbs


def test_a_tiles_effect_is_its_text():
    game = prepared("territories.ocean.effect=Creatures here have +1 range")
    assert piece(game, "ocean", "territories").text == "Creatures here have +1 range"


def test_the_rulings_are_those_of_the_phrases_in_use():
    def ruled(*changes):
        return {each.verb or each.example for each in prepared(*changes).setup.rulings}

    assert ruled("gorgon.copies=0") == ruled() - {"stun"}
    text = "When this is spawned, push an enemy 1 square. Flies."
    assert ruled(f"reaper.ability={text}") - ruled() == {
        "push",
        "Flies.",
        "this is spawned",
        "When",
    }
    assert ruled("siren.ability=Destroy an enemy. Has double speed.") - ruled() == {
        "Destroy an adjacent enemy.",
        "Speed 2.",
    }


def test_a_stored_copys_wording_template_is_bypassed_by_a_sentence(tmp_path):
    with ZipFile(Path(__file__).parents[2] / "stored/format-1.zip") as archive:
        archive.extractall(tmp_path)
    sentence = "Summon a Siren within 2 squares."
    flags = [word for each in typed("reaper", sentence) for word in ("--set", f"creatures.{each}")]
    shown = run_json("show", tmp_path / "psi", *flags)
    pieces = next(each for each in shown["components"] if each["id"] == "creatures")["pieces"]
    texts = {each["id"]: each["text"] for each in pieces}
    assert texts["reaper"] == sentence
    assert texts["riptide"].startswith("**Teleport** another creature within 1 square")
    found = findings_of(tmp_path / "psi", *flags, "--set", "creatures.lurker.copies=0")
    assert [(each["code"], each["subjects"]) for each in found] == [("not-printed", ["rulings"])]


def test_a_stored_copy_is_told_of_each_rule_that_it_plays_and_cannot_print(tmp_path):
    with ZipFile(Path(__file__).parents[2] / "stored/format-1.zip") as archive:
        archive.extractall(tmp_path)
    game = tmp_path / "psi"
    header, mountain, *others = (game / "territories.csv").read_text("utf-8").splitlines()
    rows = (f"{header},effect", f"{mountain},Creatures here have +1 range.", *others)
    (game / "territories.csv").write_text("\n".join(rows), "utf-8")
    rules = ("rules.diagonal=true", "rules.win=A player who owns 9 tiles wins", "rules.players=3")

    def unprinted():
        built = cutsheet.build(game, set=rules, only="territories,aids", out=tmp_path / "kit")
        return [each.subjects[0] for each in built.findings if each.code == "not-printed"]

    assert unprinted() == ["effect", "players", "diagonal", "win"]
    with (game / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("\naccept: {not-printed: [win]}\n")
    assert unprinted() == ["effect", "players", "diagonal"]
    shutil.copytree(BUNDLED_TEMPLATES / "psi", game / "templates/psi", dirs_exist_ok=True)
    assert unprinted() == []


def test_a_stored_copy_is_told_of_the_counters_that_it_lacks(tmp_path):
    with ZipFile(Path(__file__).parents[2] / "stored/format-1.zip") as archive:
        archive.extractall(tmp_path)
    flags = (
        "--players",
        3,
        "--set",
        "creatures.gorgon.ability=Has 2 health. Deal 1 damage to an enemy.",
    )
    lacks = {"the rules call for damage counters", "the rules call for owner markers"}
    for game, wanted in ((tmp_path / "psi", lacks), ("psi", set())):
        said = run("show", game, *flags).stderr
        assert {each for each in lacks if each in said} == wanted


def test_tiles_of_another_size_print_with_a_warning(tmp_path):
    folder = copy_bundled("psi", tmp_path)
    file = folder / "game.yaml"
    file.write_text(file.read_text("utf-8").replace("4.5in x 4.5in", "3in x 3in"), "utf-8")
    findings = Findings()
    plugin.prepare(load_game(str(folder), findings), findings)
    assert [(each.severity, each.code) for each in findings] == [("warning", "not-simulated")]


@pytest.mark.parametrize(
    ("text", "others", "code", "words"),
    [
        ("Costs 3 coins", "", "spawn-cost-exceeds-coins", "costs 3 coins, but max_coins is 2"),
        ("Heal a friend", "", "never-works", "nothing in the game deals damage"),
        ("Heal a friend. Deal 1 damage to an enemy", "", "never-works", "no creature lives"),
        ("Summon a Dragon within 1 square", "", "unknown-reference", "summons 'Dragon'"),
        ("Summon a Lurker", "", "never-works", "no Lurker cards"),
        ("Wake a friend", "stalker.rest= gorgon.copies=0", "never-works", "rests or stuns"),
        ("Summon a Stalker here", "", "never-works", "its own square"),
        ("Creatures here have +1 range", "", "never-works", "its own square"),
        ("Wake this", "", "never-works", "cannot act"),
        ("Pull this 1 square", "", "never-works", "nothing is nearer"),
        ("Kill an enemy, then convert it", "", "never-works", "it has been killed"),
        ("Convert a friend", "", "never-works", "yours already"),
        (
            "When this kills a creature, stun an enemy for 1 turn",
            "",
            "never-works",
            "no way to kill",
        ),
        ("With 3 of these, kill an enemy", "", "group-exceeds-copies", "can never kill"),
    ],
)
def test_a_card_that_can_never_work_is_an_error(text, others, code, words):
    found = reviewed("lurker.copies=0", *typed("reaper", text), *others.split())
    (error,) = (each for each in found if each.severity == "error")
    assert (error.code, error.subjects) == (code, ("reaper",))
    assert words in error.message


def test_sound_text_raises_nothing():
    text = "Heal a friend. Deal 1 damage to an enemy. Has 2 health. Costs 1 coin."
    assert codes(*typed("reaper", text)) == []


def test_a_way_to_win_that_is_out_of_reach_is_an_error():
    assert codes("rules.win=A player who owns 37 tiles wins") == [("never-works",)]
    assert codes("rules.win=A player who owns 36 tiles wins") == []


@pytest.mark.parametrize(
    ("better", "worse", "edge"),
    [
        ("Push an enemy up to 3 squares", "Push an enemy up to 2 squares", "distance 3 against 2"),
        ("Kill an enemy", "Kill a waiting enemy", "a wider choice of target"),
        ("Kill up to 2 enemies", "Kill an enemy", "targets 2 against 1"),
        ("Kill an enemy. Flies", "Kill an enemy. Amphibious", "flight"),
        ("Kill an enemy. Costs 1 coin", "Kill an enemy", "cost 1 against 2"),
        ("Kill an enemy. Cannot be stunned", "Kill an enemy", "no fear of being stunned"),
        ("Kill an enemy. Claim a tile", "Kill an enemy", "the further ability to claim"),
        ("Kill an enemy. Flies", "Kill an enemy. Costs 1 coin", None),
        ("Kill every creature within 2 squares", "Kill every creature within 1 square", None),
        ("Kill an enemy. Flies", "Kill an enemy. Sings loudly", None),
        ("Kill an enemy. Flies", "Kill an enemy. When this is killed, kill an enemy", None),
    ],
)
def test_domination_is_reasoned_from_the_text(better, worse, edge):
    found = reviewed("lurker.copies=0", *typed("reaper", better), *typed("stalker", worse))
    dominated = [each for each in found if each.code == "dominated"]
    assert [each.subjects for each in dominated] == [("stalker", "reaper")] * bool(edge)
    assert not edge or edge in dominated[0].message
