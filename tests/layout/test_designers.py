import pytest

from tests.support.cli import run, write_deck, write_game
from tests.support.readback import pdf_text


def rules_text(tmp_path, more, rules="# Rules\n\n- Play."):
    folder = write_game(tmp_path, {"rules.md": rules})
    game = write_deck(folder, "elements: []", more=f"rulebook: rules.md\n{more}\n")
    assert run("build", game, "--out", tmp_path / "out", "--format", "pdf").stderr == ""
    return " ".join(pdf_text(tmp_path / "out/deck/deck-rules.pdf").split())


@pytest.mark.parametrize(
    ("more", "credit"),
    [
        ("designers: Ann", "Designed by Ann"),
        ("designers: Ann, Bo", "Designed by Ann and Bo"),
        ('designers: ["Ann, Jr.", "![x](y) {{ 7*7 }}"]', "by Ann, Jr. and ![x](y) {{ 7*7 }}"),
        ("designers: [Ann, Bo]\nlanguage: de", "Play. Ann, Bo"),
    ],
)
def test_the_rulebook_credits_the_designers(tmp_path, more, credit):
    assert credit in rules_text(tmp_path, more)


@pytest.mark.parametrize("more", ["", "designers:", "designers: []", 'designers: [" "]'])
def test_nobody_is_credited_unless_named(tmp_path, more):
    assert "Designed" not in rules_text(tmp_path, more)


def test_a_rulebook_may_word_the_credit_itself(tmp_path):
    text = rules_text(tmp_path, "designers: Ann", "# Rules\n\nBy {{ game.designers | listed }}.")
    assert "By Ann." in text
    assert text.count("Ann") == 1
