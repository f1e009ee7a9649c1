"""The reader, with a toy engine's nouns and verbs."""

import subprocess
import sys
from dataclasses import dataclass

import pytest

from generator.core.findings import Place
from generator.core.limits import Limit
from generator.model.game import Keyword
from generator.ruletext import common, language
from generator.ruletext.columns import fill_columns
from generator.ruletext.common import Bound, ChooseOne, If, Not, Steps, When
from generator.ruletext.language import Language
from generator.ruletext.phrasebook import phrasebook
from generator.ruletext.phrases import Phrases, Unfit
from generator.ruletext.reading import PHRASEBOOK
from tests.ruletext.properties import assert_every_example_reads, assert_never_half_read

TOY = Phrases("Toy")


@TOY.add("effect", "[you] draw <amount> cards", "+<amount> cards", example="Draw 2 cards.")
@dataclass(frozen=True)
class Draw:
    amount: int

    def __str__(self):
        return f"draw {self.amount}"


@TOY.add("effect", "gain <amount> <thing>", "draw <amount> <thing>", example="Gain 2 <thing>.")
@dataclass(frozen=True)
class Gain:
    amount: int
    thing: str

    def __post_init__(self):
        if not self.amount:
            raise Unfit("gaining nothing does nothing")

    def __str__(self):
        return f"gain {self.amount} {self.thing}"


@TOY.add("fact", "you have <bound> <thing>", example="you have at least 2 <thing>")
@dataclass(frozen=True)
class Have:
    bound: Bound
    thing: str

    def __str__(self):
        return f"you have {self.bound} {self.thing}"


TOY.constants("effect", {"do it again": Draw(1)}, refers_back=True)
TOY.add("event", "this dies", example="this dies")(lambda: "this dies")

TABLES = [
    common.NUMBERS,
    common.SEQUENCES,
    common.CONDITIONS,
    common.TRIGGERS,
    common.CHOICES,
    TOY,
]
KEYWORDS = {
    "Rich": "Gain 3 coins.",
    "Study": "Draw {n} cards.",
    "Echo": "Echo.",
    "Odd": "Draw a card. Fly.",
}
UNKNOWN = "neither a word that Cutsheet knows nor a name in this game."
RICH = Have(Bound("at least", 3), "coin")


def toy(*things):
    names = {name: name for name in ("coin", "Wolf", "St. George", "Fox (red)", *things)}
    return Language(TABLES, {"thing": names}, {w: Keyword(m) for w, m in KEYWORDS.items()})


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("Draw 2 cards.", [Draw(2)]),
        ("you draw TWO card", [Draw(2)]),
        ("+2 Cards", [Draw(2)]),
        ("**Draw** a\ncard!", [Draw(1)]),
        ("Gain 2 :coin:.", [Gain(2, "coin")]),
        ("Gain 2 “Wolves”", [Gain(2, "Wolf")]),
        ("Gain a St. George. Gain a Fox (red).", [Gain(1, "St. George"), Gain(1, "Fox (red)")]),
        ("Draw a card. *(Not two. Ever.)*", [Draw(1)]),
        ("Draw a card (<i>not two</i>).", [Draw(1)]),
        ("Draw <s>3</s> 2 cards. <s>Gain 1 coin.</s>", [Draw(2)]),
        ("+1 Card<br>Gain 1\ncoin", [Draw(1), Gain(1, "coin")]),
        ("+1 card, +2 cards and +3 cards", [Steps((Draw(1), Draw(2), Draw(3)))]),
        ("Draw a card. Then draw 2 cards.", [Steps((Draw(1), Draw(2)))]),
        ("Draw a card unless you have 3 or more coins", [If(Not(RICH), Draw(1))]),
        (
            "When this dies, if you have at least 3 coins, +1 card. Otherwise +2 cards.",
            [When("this dies", If(RICH, Draw(1), Draw(2)))],
        ),
        ("Choose one: +1 card; +2 cards; or +3 cards", [ChooseOne((Draw(1), Draw(2), Draw(3)))]),
        ("Rich, Study 2.", [Gain(3, "coin"), Draw(2)]),
        ("", []),
    ],
)
def test_text_is_read_as_people_write_it(text, meanings):
    reading = toy().read(text)
    assert (list(reading.meanings), reading.unread) == (meanings, ())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Draw a card unless it rains.", "“Draw a card unless ▸ it rains”"),
        ("Draw a card\nunless it rains.", "▸ it rains"),
        ("Draw a card (not two).", "▸ (not two)"),
        ("Draw 1.5 cards", "Draw ▸ 1.5"),
        ("Draw -1 cards", "Draw ▸ -1"),
        ("Draw 2", "ends too soon"),
        ("Drwa 2 crads", "Did you mean “Draw 2 cards”?"),
        ("Gain 0 coins", "gaining nothing does nothing"),
        ("Draw 1000 cards", "limit of 999"),
        ("Draw {n} cards", "no value for {n}"),
        ("If it rains, draw a card. Otherwise draw 2 cards.", "which is not understood"),
        ("Sing. Do it again.", "may refer to the sentence before"),
        ("Then draw a card", "which is missing"),
        ("Echo", "keywords may only"),
        ("Odd", "it means “Fly”"),
        ("Study", "needs a number"),
        ("Rich 2", "takes no number"),
        ("Rich and wibble", "first word"),
        ("+1 card, " * 40 + "+1 card", "sentence length limit"),
        (
            "Draw a card and gain a coin if you have 3 or more coins",
            "“Draw 1, then (if you have at least 3 coin, gain 1 coin).” or "
            "“If you have at least 3 coin, (draw 1, then gain 1 coin).”",
        ),
    ],
)
def test_a_sentence_is_understood_whole_or_not_at_all(text, said):
    reading = toy().read(text)
    *_, finding = reading.findings("Ant", Place("cards.csv", 2), "ant")
    assert not reading.sentences
    assert (finding.code, finding.subjects) == ("not-simulated", ("ant",))
    assert said in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("Draw a crad", "Did you mean “Draw a card”?"),
        ("Rain 2 coins", f"“Rain” is {UNKNOWN} {PHRASEBOOK}"),
        ("Draw a card and mill 2", f"“mill” is {UNKNOWN} {PHRASEBOOK}"),
        ("Gain 3 gold", f"“gold” is {UNKNOWN} Try a wording like “Gain 2 coin”. {PHRASEBOOK}"),
        ("Gain a coin, then draw", f"Try a wording like “Draw 2 cards”. {PHRASEBOOK}"),
        ("2 cards", PHRASEBOOK),
    ],
)
def test_a_hint_is_about_the_words_at_fault(text, hint):
    assert toy().read(text).unread[0].hint == hint


def test_sentences_carry_one_another_on_only_so_far():
    reading = toy().read(" Otherwise ".join(["if you have over 1 coin, +1 card."] * 500))
    assert len(reading.sentences) == 1
    assert "past the sentence chain limit" in reading.unread[0].reason


def test_reading_stops_at_its_limit_and_names_each_cell_that_is_left(monkeypatch):
    monkeypatch.setattr(language, "READING_WORK", Limit("rule text", 2_000, "steps"))
    reader = toy()
    readings = [reader.read(f"Draw {number} cards.") for number in range(100)]
    assert readings[0].meanings == (Draw(0),)
    assert all(len(each.sentences) + len(each.unread) == 1 for each in readings)
    assert "past the rule text limit" in readings[-1].unread[0].reason


def test_the_other_sentences_of_a_card_are_still_played():
    reading = toy().read("Draw a card. Sing. Gain a coin.")
    assert (reading.plain, len(reading.unread)) == ("Draw 1. Gain 1 coin.", 1)


def test_a_name_that_makes_a_sentence_ambiguous_is_named():
    assert "the thing “Card”" in toy("Card").read("Draw a card").unread[0].hint


@pytest.mark.parametrize(
    ("text", "cell", "printed"),
    [
        ("within {N} squares of it", "1", "within 1 square of it"),
        ("within {n} square of it", "2", "within 2 squares of it"),
        ("Kill {n} enemy creature.", "2", "Kill 2 enemy creatures."),
        ("Kill {n} waiting enemies within", "1", "Kill 1 waiting enemy within"),
        ("Gain **{n}** card(s)", "3", "Gain **3** cards"),
        ("Deal {n} damage to creatures", "1", "Deal 1 damage to creatures"),
        ("Lose {n} life this turn", "2", "Lose 2 life this turn"),
        ("Take a {n} card", "Action", "Take an Action card"),
        ("Draw {n} cards", "", "Draw {n} cards"),
    ],
)
def test_a_column_prints_in_good_english(text, cell, printed):
    assert fill_columns(text, {"n": cell}).text == printed


def test_every_example_reads_and_is_in_the_phrasebook():
    assert_every_example_reads(toy())
    entries = {entry.example: entry.reading for entry in phrasebook(toy())}
    assert entries["When this dies, draw 2 cards."] == "When this dies: draw 2."
    assert entries["Study 2."] == "Draw 2."
    assert not any(example.startswith("At ") for example in entries)


def test_a_spoilt_sentence_is_never_half_read():
    sentences = ["You may draw 2 cards", "Gain 4 Wolves unless you have no more than 3 coins"]
    assert_never_half_read(toy(), sentences, tries=12)


def test_lark_is_not_imported_until_there_is_text_to_read():
    code = (
        "import sys, generator.pipeline, generator.ruletext.language; print('lark' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.parametrize(
    "text", ["*Draw a card (not two).*", "Draw 1<sup>2</sup> cards", "Draw a card... if you dare"]
)
def test_how_a_sentence_is_set_never_hides_a_part_of_it(text):
    reading = toy().read(text)
    assert (len(reading.sentences), len(reading.unread)) == (0, 1)
