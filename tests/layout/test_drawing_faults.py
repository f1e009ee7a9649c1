"""Findings that were once wrong, or said too often."""

import pytest

from tests.support.cli import findings_of, write_deck, write_game


@pytest.mark.parametrize(("size", "warns"), [("5/8in", False), ("poker", True)])
def test_the_margin_on_a_back_suits_its_size(tmp_path, size, warns):
    template = "elements: [{type: text, text: Lost, x: 2.5mm, valign: middle}]"
    write_game(tmp_path, {"back.yaml": template})
    game = write_deck(tmp_path, "elements: []", more=f"    size: {size}\n    back: back.yaml\n")
    assert ("text-near-edge" in [each["code"] for each in findings_of(game)]) == warns


@pytest.mark.parametrize("paper", ["legal", "tabloid"])
def test_the_bundled_rulebook_is_clean_on_other_papers(paper):
    findings = findings_of("psi", "--paper", paper)
    assert [each for each in findings if each["code"] == "small-text"] == []


def test_a_name_too_long_for_two_faces_and_a_figure_is_one_error():
    findings = findings_of("psi", "--set", f"creatures.stalker.name={'W' * 50}")
    (error,) = (each for each in findings if each["severity"] == "error")
    assert "drawn by the bundled psi/creature.yaml:" in error["hint"]
