"""Every key that changes how text looks gives the piece another digest."""

import pytest

from tests.support.cli import placed_pieces, run, write_game
from tests.support.readback import pdf_text

TEXT = "• Whenever another adventurer discovers an underground passage, Guard it immediately."
KEYS = [
    "markup: true",
    "align: justify",
    "small_caps: true",
    "hanging: true",
    "hyphenate: true",
    "avoid: {right: 0, width: 9mm, height: 9mm}",
    "stroke: red",
    "colour: {gradient: linear, stops: [red, blue]}",
    "opacity: 0.5",
    "shadow: true",
    "keywords: false",
]
GAME = """\
id: deck
keywords: {Guard: {style: {bold: true}, icon: shield}}
components:
  cards: {size: 40x50mm, table: cards.csv, front: "{{ name }}.yaml"}
"""


def test_each_key_counts_as_a_change(tmp_path):
    files = {
        f"{n}.yaml": f'elements:\n  - {{type: text, inset: 4mm, text: "{TEXT}", {key}}}\n'
        for n, key in enumerate(KEYS)
    }
    table = "name\n" + "".join(f"{n}\n" for n in range(len(KEYS)))
    write_game(tmp_path, {"game.yaml": GAME, "cards.csv": table, **files})
    assert run("build", tmp_path, "--out", tmp_path, "--format", "pdf").exit_code == 0
    assert len({piece["digest"] for piece in placed_pieces(tmp_path / "deck")}) == len(KEYS)


@pytest.mark.parametrize("hyphenate", [False, True])
def test_a_rulebook_is_hyphenated_only_when_the_game_asks(tmp_path, hyphenate):
    game = f"id: deck\nrulebook: rules.md\nhyphenate: {hyphenate}\ncomponents: {{coin: {{}}}}\n"
    rules = "\\columns 5\n" + "Whenever adventurers discover underground passages. " * 9
    write_game(tmp_path, {"game.yaml": game, "rules.md": rules})
    assert run("build", tmp_path, "--out", tmp_path, "--format", "pdf").exit_code == 0
    printed = pdf_text(tmp_path / "deck/deck-rules.pdf")
    assert any(hyphen in printed for hyphen in "-\x02\ufffe") == hyphenate
