"""The checks that need no set-up: what each finds, and what it lets be."""

import random
from pathlib import Path

import pytest

from generator.check.dominance import bettered
from generator.check.slips import Spellings
from tests.support.cli import findings_of, run, write_deck

DUEL = Path(__file__).with_name("duel.csv")
PLAIN = "elements: []"


@pytest.fixture
def found(tmp_path):
    def check(code, header, *rows):
        table = "\n".join([header, *rows])
        findings = findings_of(write_deck(tmp_path, PLAIN, table))
        return [each for each in findings if each["code"] == code]

    return check


def column(values):
    return [f"Card {number},{value}" for number, value in enumerate(values)]


def ids(findings):
    return [each["subjects"][0] for each in findings]


def test_the_seven_planted_faults_are_found_and_nothing_else():
    warnings = [each for each in findings_of(DUEL) if each["severity"] != "note"]
    assert sorted((each["line"], each["code"], each["subjects"]) for each in warnings) == [
        (5, "unknown-reference", ["drake"]),
        (7, "outlier", ["phoenix"]),
        (10, "dominated", ["worse-eel", "eel"]),
        (12, "missing-value", ["leviathan"]),
        (12, "odd-value", ["leviathan"]),
        (12, "unknown-reference", ["leviathan"]),
        (16, "outlier", ["treant"]),
    ]
    assert run("check", DUEL, "--strict").exit_code == 1


@pytest.mark.parametrize(
    ("common", "rare"),
    [
        ("Water", "Watr"),
        ("Water", "Waetr"),
        ("Fire", "fire "),
        ("Unit", "Units"),
        ("Unit", "Unit."),
        ("Unit", "Ｕｎｉｔ"),
        ("Allies", "Ally"),
        ("Événement", "Evenement"),
        ("Dark Elf", "DarkElf"),
        ("Огонь", "Огнь"),
    ],
)
def test_a_rare_slip_for_a_common_value(found, common, rare):
    [finding] = found("odd-value", "name,kind", *column([common] * 4 + [rare, "Other"]))
    assert finding["subjects"] == ["card-4"]
    assert repr(common) in finding["hint"]


@pytest.mark.parametrize(
    ("common", "rare"),
    [
        ("Wood", "Food"),
        ("Tier II", "Tier I"),
        ("Level 1", "Level 2"),
        ("+1 gold", "-1 gold"),
        ("FGW", "FG"),
        ("W", "w"),
        ("火焰法术", "火焰法师"),
    ],
)
def test_another_word_is_no_slip(found, common, rare):
    assert found("odd-value", "name,kind", *column([common] * 4 + [rare])) == []


def test_every_one_slip_in_a_long_word_finds_its_name():
    chance = random.Random(1)
    names = ["".join(chance.sample("abcdefghijklmnopqrstuvwxy", 9)) for _ in range(300)]
    spellings = Spellings(names)
    for name in names:
        at = chance.randrange(1, 8)
        head, (a, b), tail = name[:at], name[at : at + 2], name[at + 2 :]
        for typed in (b, "z" + b, b + a, a + "z" + b):
            assert spellings.near(head + typed + tail) == name
        assert spellings.near(name) is spellings.near(head + "zz" + tail) is None


@pytest.mark.parametrize(
    ("header", "values", "strays"),
    [
        ("cost", [1, 2, 3, 4, 5, 7, 60], [6]),
        ("cost", [1, 2, 3, 4, 5, 7, -5], [6]),
        ("cost", [1, 2, 3, 4, 5, 7] * 2 + [33, 44], [12, 13]),
        ("year", [1850, 1912, 1789, 1969, 1492, 185], [5]),
        ("cost", [1, 2, 3, 4, 5, 7, 12], []),
        ("cost", [0, 0, 0, 0, 1, 1, 4], []),
        ("value", [1, 5, 10, 20, 50, 100, 500], []),
        ("points", [1, 1, 2, 3, 6, 6, -1], []),
        ("bonus", ["+1", "+1", "+2", "+3", "+2", "+1", "-1"], []),
        ("cost", [1, 2, 60], []),
    ],
)
def test_outliers(found, header, values, strays):
    assert ids(found("outlier", f"name,{header}", *column(values))) == [f"card-{n}" for n in strays]


def test_a_boss_and_a_card_that_is_huge_all_round_are_no_outliers(found):
    minions = [f"Minion,{n},{n}" for n in (1, 2, 3, 4, 5, 6)]
    assert found("outlier", "name,type,health,gold", *column([*minions, "Boss,50,6"])) == []
    assert found("outlier", "name,type,health,gold", *column([*minions, "Minion,50,40"])) == []


@pytest.mark.parametrize(
    ("rows", "blank"),
    [
        (["Unit,1", "Unit,2", "Unit,3", "Unit,", "Spell,", "Spell,"], [3]),
        (["Unit,1", "Unit,2", "Unit,3", "Unit,4", "Unit,5", ",6"], [5]),
        (["Unit,1", "Unit,2", "Unit,3", "Unit,-", "Spell,"], []),
        (["Unit,1", "Unit,2", "Unit,3", "Unit,", "Unit,"], []),
        (["Unit,1", "Unit,2", "Unit,3", "Unit,", "Item,", "Item,", "Item,1", "Item,2"], []),
    ],
)
def test_a_lone_blank_among_its_type(found, rows, blank):
    findings = found("missing-value", "name,type,health", *column(rows))
    assert ids(findings) == [f"card-{n}" for n in blank]


def test_one_card_without_rules_is_no_fault(found):
    rows = ["Unit,Draw a card.", "Unit,Gain a coin.", "Unit,Discard.", "Unit,Heal.", "Unit,"]
    assert found("missing-value", "name,type,text", *column(rows)) == []


@pytest.mark.parametrize(
    ("texts", "wrong"),
    [
        (["Summon **Ember Imp**.", "Summon **Sea Serpent**."], [1]),
        (["Summon “Ember Imp”.", "Summon “Sea Serpent”."], [1]),
        (["Summon an Ember Impp now."], [0]),
        (["Summon a Levaithan."], [0]),
        (["Summon two **Ember Imps**.", "Take **Leviathan's** gold.", "Kill a **Unit**."], []),
        (["Summon **Ember Imp**.", "**Guard.** Draw.", "It gains **Guard**."], []),
        (["It gains **First Strike**.", "Shout “Last Orders”."], []),
    ],
)
def test_text_that_names_a_card_which_is_not_there(found, texts, wrong):
    rows = [*column(f"Unit,{text}" for text in texts), "Ember Imp,Unit,", "Leviathan,Unit,"]
    assert ids(found("unknown-reference", "name,type,text", *rows)) == [f"card-{n}" for n in wrong]


def test_a_column_of_names_with_one_that_is_gone(found):
    rows = ["Egg,Grub", "Grub,Pupa", "Pupa,Moth", "Moth,Dragon"]
    assert ids(found("unknown-reference", "name,upgrade", *rows)) == ["moth"]


@pytest.mark.parametrize(
    ("other", "severities"),
    [
        ("Unit,3,2,1,", ["warning"]),
        ("Unit,2,1,1,", ["warning"]),
        ("Unit,2,2,1,", ["note"]),
        ("Unit,3,3,1,", []),
        ("Unit,3,2,2,", []),
        ("Unit,X,2,1,", []),
        ("Wall,3,2,1,", []),
        ("Unit,3,2,1,Draw a card.", []),
    ],
)
def test_a_card_that_another_beats(found, other, severities):
    findings = found("dominated", "name,type,Cost,Attack,size,text", "A,Unit,2,2,1,", f"B,{other}")
    assert [each["severity"] for each in findings] == severities
    assert all("is a guess" in each["hint"] for each in findings if each["severity"] == "warning")


def test_monsters_that_cost_nothing_are_meant_to_differ(found):
    assert found("dominated", "name,attack,health", "Rat,1,1", "Ogre,5,5") == []


@pytest.mark.parametrize("numbers", [1, 2, 3, 5])
def test_halving_finds_what_comparing_every_pair_does(numbers):
    def beats(rival, card):
        return rival != card and all(a >= b for a, b in zip(rival, card, strict=True))

    chance = random.Random(numbers)
    heads = [[chance.randrange(9) for _ in range(numbers - 1)] for _ in range(200)]
    cards = {(*head, chance.randrange(3) - sum(head)) for head in heads}
    found = bettered(cards)
    assert set(found) == {card for card in cards if any(beats(rival, card) for rival in cards)}
    assert all(beats(rival, card) for card, rival in found.items())


def test_repeats_share_a_line_in_the_terminal_but_not_in_json(tmp_path):
    table = "\n".join(["name,kind", *column(["Water"] * 30 + ["Watr"] * 3)])
    deck = write_deck(tmp_path, PLAIN, table)
    said = run("check", deck).stdout
    assert said.count("[odd-value]") == 1
    assert "Card 30: kind is 'Watr' (3 times: also lines 33 and 34)" in said
    assert "3 warnings" in said
    assert [each["line"] for each in findings_of(deck) if each["code"] == "odd-value"] == [
        32,
        33,
        34,
    ]
