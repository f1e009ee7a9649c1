"""The card engine's phrases, and what it says of a game that it cannot play."""

import re
from pathlib import Path

import pytest

from generator.core.findings import ContentError
from generator.games.cards.language import card_language
from generator.games.cards.schema import PlayEntry, ZoneEntry
from generator.pipeline import playable_rules
from generator.ruletext.phrasebook import examples
from tests.games.cards.support import CARDS, NAMES, WAIT, ZONES, opened, rules_of
from tests.ruletext.properties import assert_every_example_reads, assert_never_half_read

MANUAL = (Path(__file__).parents[3] / "docs/card-games.md").read_text(encoding="utf-8")
PLAY = "Play the top card of the deck."
EVERYTHING = {
    "cards": [
        {**card, "type": "Money", "suit": suit, "rank": 1, "points": 1}
        for card, suit in zip(CARDS, ["Spades", "Hearts"] * 3, strict=True)
    ],
    "zones": {**ZONES, "trick": {"seen_by": "everyone"}},
    "turn": [{"Main phase": [PLAY]}],
}


@pytest.fixture(scope="module")
def language():
    game, _ = opened(**EVERYTHING)
    return card_language(game.setup.script.materials, {}, ["main"])


def test_every_example_reads(language):
    assert_every_example_reads(language)


def test_a_spoilt_sentence_is_never_half_read(language):
    kinds = ("deed", "effect", "qualified", "lasting", "sentence")
    sentences = [text for phrase, text in examples(language).items() if phrase.kind in kinds]
    alone = [each for each in sentences if not each.startswith(("Then", "Otherwise"))]
    assert len(alone) > 60
    assert_never_half_read(language, alone[::3], tries=1)


def manual_cells(heading, column):
    table = MANUAL.split(f"\n## {heading}\n")[1].split("\n\n")[0]
    return [row.split(" | ")[column].strip("| ") for row in table.strip().splitlines()[2:]]


def test_the_manuals_sentences_are_all_played():
    cells = manual_cells("What you can say", 1)
    cards = [
        {**EVERYTHING["cards"][n % 2], "name": f"Sample {chr(97 + n)}x"} for n in range(len(cells))
    ]
    texts = {card["name"]: cell for card, cell in zip(cards, cells, strict=True)}
    parts = {**EVERYTHING, "cards": cards, "deal": [WAIT], "end": manual_cells("Ending", 0)}
    assert [each.message for each in opened(texts=texts, **parts)[1]] == []


def test_the_manual_names_every_key():
    keys = [*PlayEntry.model_fields, *ZoneEntry.model_fields]
    assert [key for key in keys if not re.search(rf"^\|[^|]*`{key}`", MANUAL, re.MULTILINE)] == []


@pytest.mark.parametrize("name", NAMES)
def test_no_sentence_of_a_test_game_is_left_out(name):
    assert rules_of(name).players > 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Draw a card unless it rains.", "▸ rains"),
        ("Draws a card.", "does not say who"),
        ("Discard it.", "no card has been named"),
        ("That player draws a card.", "no one player has been named"),
        ("Each opponent draws a card. That player loses 1 life.", "no one player has been named"),
        ("Each player may draw a card. If they do, gain 1 coin.", "does not follow a choice"),
        ("If you have 2 Bugs, draw a card.", "does not say where the cards are"),
        ("Prevent it.", "only a card being played"),
        ("Each player plays a card, following suit if they can.", "no card has a suit"),
        ("Draw a card and gain 1 coin if you have 2 life.", "it could mean"),
        ("Gain 1 coin and 1 life for each card in your hand.", "how much of the sentence"),
        ("An opponent may discard a card and draw a card.", "it could mean"),
        ("Draw a card, gain 1 coin or gain 1 life.", "it could mean"),
        ("Draw a card or you may gain 1 coin.", "Put “you may” first"),
        ("Put all Bugs into your hand.", "where the cards come from"),
        ("The deal ends.", "no `deal` steps"),
    ],
)
def test_a_cards_sentence_that_cannot_be_played_is_left_out_and_named(text, said):
    game, findings = opened(texts={"Bee": f"Lose 3 life. {text}"}, turn=[PLAY])
    (finding,) = findings
    assert (finding.severity, finding.code, finding.place.line) == ("warning", "not-simulated", 3)
    assert said in finding.message
    assert str(playable_rules(game, findings).script.texts[1][0]) == "lower life by 3"


def test_a_sentence_that_leans_on_one_left_out_is_left_out_too():
    text = "Draw a card. Name the type of that player's hand. Discard it."
    game, findings = opened(texts={"Bee": text}, turn=[PLAY])
    assert len(findings) == 2
    assert len(game.setup.script.texts[1]) == 1


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ({"setup": ["Shufle the deck."]}, "Did you mean “Shuffle the deck”?"),
        ({"setup": ["Otherwise draw a card."]}, "no step before it"),
        ({"setup": [{"When it rains": [WAIT]}]}, "reading stopped"),
        ({"setup": [["Draw a card."]]}, "a step is a sentence"),
        ({"setup": ["When a card is played, draw a card."]}, "under `always`"),
        ({"always": ["Draw a card."]}, "starts with “When”"),
        ({"turn": ["Discard this."]}, "only has a meaning on a card"),
        ({"end": ["If you have 3 coins, you win."]}, "after the game had ended"),
        ({"bots": {"keen": ["Take Ant"]}}, "choose what to take"),
    ],
)
def test_a_step_that_is_not_understood_prints_but_cannot_be_played(parts, said):
    game, findings = opened(**parts)
    assert not findings.errors
    with pytest.raises(ContentError) as refusal:
        playable_rules(game, findings)
    (error,) = refusal.value.findings
    assert (error.severity, error.code) == ("error", "not-simulated")
    assert error.place.line > 25
    assert said in f"{error.message} {error.hint}"


def zones_with(name, **keys):
    return {"zones": {**ZONES, name: {**ZONES[name], **keys}}}


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        (zones_with("deck", holds="crads"), "Did you mean 'cards'?"),
        (zones_with("deck", refill_from="discrad"), "Did you mean 'discard'?"),
        (zones_with("deck", seen_by="owner"), "has no owner"),
        (zones_with("deck", each_player=True), "cannot hold all the cards"),
        (zones_with("deck", sean_by="top"), "Did you mean 'seen_by'?"),
        ({"turn": [WAIT], "round": [WAIT]}, "and not both"),
        ({"players": 13}, "players"),
        ({"bots": {"search": []}}, "cannot be a bot's name"),
        ({"cards": [{"name": "Ant", "copies": 1001}]}, "simulated card limit"),
        ({"cards": [{"name": f"A{n}", "tags": "a," * 4000} for n in range(8)]}, "card value limit"),
        ({"setup": ["Draw a card."] * 201}, "play section limit"),
    ],
)
def test_a_slip_in_the_play_section_is_an_error_with_its_line(parts, said):
    with pytest.raises(ContentError) as refusal:
        opened(**parts)
    (error,) = refusal.value.findings
    assert error.place.line
    assert said in f"{error.message} {error.hint}"


def test_a_cell_that_is_played_as_a_number_but_is_none_is_named():
    cards = [
        {"name": name, "cost": cost} for name, cost in zip("ABCD", [1, "–", "X", 1.5], strict=True)
    ]
    assert not list(opened(cards=cards)[1])
    (finding,) = opened(cards=cards, setup=["Gain coins equal to the total cost of the deck."])[1]
    assert (finding.place.line, finding.code) == (4, "not-simulated")
    assert "in cost, 0 stands for “X” and “1.5”" in finding.message


def test_rules_that_nothing_would_carry_out_are_named():
    prose = [{"name": "Ant", "power": "Draw a card when you like."}]
    (finding,) = opened(texts={"Ant": "Draw a card."})[1]
    assert "no step plays a card" in finding.message
    (finding,) = opened(cards=prose, text_column=False)[1]
    assert "'power' is printed, but is not simulated" in finding.message
