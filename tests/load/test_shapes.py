"""Shapes in a game file, from the command line."""

import re
from pathlib import Path

import pytest
from PIL import ImageOps

from generator.core.length import MM
from tests.support.cli import findings_of, manifest_of, placed_pieces, run, write_game
from tests.support.readback import differing_share, pdf_image

MANUAL = Path(__file__).parents[2] / "docs/shapes.md"
# An L with a square hole in its corner. Both run the same way round.
ELL = "M0 0H60V20H20V60H0Z M4 4H16V16H4Z"
RED = "elements: [{type: rect, fill: '#ff0000'}]"


def game_of(folder, keys, **files):
    cards = "cards: {pieces: [{name: Ant, copies: 20}]}"
    game = f"id: g\ncomponents:\n  thing: {{{keys}}}\n  {cards}\n"
    files = {f"{name}.yaml": text for name, text in files.items()}
    return write_game(folder / "g", {"game.yaml": game, "red.yaml": RED, **files})


def built(game, *options):
    result = run("build", game, "--out", game.parent / "out", "--format", "pdf", *options)
    assert result.exit_code == 0, result.output
    return game.parent / "out" / ("g-only" if "--only" in options else "g")


@pytest.mark.parametrize("ink", ["full", "low"])
def test_the_manuals_example_needs_no_templates(tmp_path, ink):
    example = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    game = write_game(tmp_path, {"game.yaml": example, "cards.csv": "name,copies\nAnt,54\n"})
    assert findings_of(game, "--ink", ink) == []


def test_a_path_prints_with_its_bleed_and_its_back_lies_behind_it(tmp_path):
    keys = f"shape: path, path: {ELL}, size: 60mm, front: red.yaml, back: red.yaml"
    kit = built(game_of(tmp_path, keys), "--only", "thing", "--marks", "none", "--drift", "0mm")
    (piece,) = placed_pieces(kit)
    front, back = (pdf_image(kit / "g.pdf", page, 144).crop((0, 0, 1224, 700)) for page in (0, 1))

    def is_red(x, y):
        at = (piece["x"] + x * MM) * 2, (piece["y"] + y * MM) * 2
        return front.getpixel(tuple(map(int, at))) == (255, 0, 0)

    assert all(is_red(*at) for at in ((50, 10), (10, 50), (40, 21.5), (21.5, 21.5), (5.5, 10)))
    assert not any(is_red(*at) for at in ((40, 22.5), (40, 40), (10, 10), (62.5, 10)))
    assert differing_share(front, ImageOps.mirror(back)) == 0


def test_one_length_keeps_the_proportions_of_the_curve_and_not_of_its_handles(tmp_path):
    # This arch rises 30, though its handles rise 40.
    keys = "shape: path, path: M0 0 C0 -40 60 -40 60 0, size: 2in, front: red.yaml"
    (piece,) = placed_pieces(built(game_of(tmp_path, keys), "--only", "thing"))
    assert (piece["width"], piece["height"]) == pytest.approx((144, 72), abs=0.1)


def test_text_in_the_nook_of_an_outline_runs_off_the_piece(tmp_path):
    text = "elements: [{type: text, text: Lost, x: 35mm, y: 35mm}]"
    game = game_of(tmp_path, f"shape: path, path: {ELL}, size: 60mm, front: t.yaml", t=text)
    assert [each["code"] for each in findings_of(game)] == ["text-overflow"]


def test_a_box_follows_its_cards_and_is_reprinted_only_when_it_changes(tmp_path):
    game = game_of(tmp_path, "shape: tuck-box, holds: cards")

    def height_of_box(*options):
        (box,) = (p for p in placed_pieces(built(game, *options)) if p["component"] == "thing")
        return min(box["width"], box["height"]) / MM

    # Ten more cards add 3 mm to the lid and 3 mm to the bottom.
    assert height_of_box("--set", "cards.ant.copies=30") - height_of_box() == pytest.approx(
        6, abs=0.01
    )
    assert "nothing to print" in run("build", game, "--out", tmp_path / "out", "--changed").output


def test_a_new_outline_is_a_change_to_print(tmp_path):
    digests = set()
    for path in ("M0 0H9V9Z", "M0 0H9L0 9Z"):
        kit = built(game_of(tmp_path, f"shape: path, path: {path}, size: 1in, front: red.yaml"))
        digests |= {p["digest"] for p in placed_pieces(kit) if p["component"] == "thing"}
    assert len(digests) == 2


def test_an_optional_component_is_checked_but_printed_only_by_name(tmp_path):
    game = game_of(tmp_path, "shape: dice, optional: true")
    assert {each["component"] for each in manifest_of(built(game))["pieces"]} == {"cards"}
    assert [each["component"] for each in placed_pieces(built(game, "--only", "thing"))] == [
        "thing"
    ]
    broken = game_of(tmp_path, "shape: dice, optional: true, front: gone.yaml")
    assert "gone.yaml" in findings_of(broken)[0]["message"]


def test_a_net_too_large_for_the_paper_is_split(tmp_path):
    game = game_of(tmp_path, "shape: tuck-box, size: 150x200mm, depth: 30mm")
    assert [each["code"] for each in findings_of(game)] == ["split-piece"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("shape: tuck-box", "either `holds` or `size`"),
        ("shape: tuck-box, holds: crads", "no flat component"),
        ("shape: tuck-box, holds: ['']", "no flat component"),
        ("shape: tuck-box, holds: thing", "no flat component"),
        ("shape: tuck-box, size: poker", "no `depth`"),
        ("shape: tuck-box, holds: cards, thickness: 0mm", "out of range"),
        ("shape: tuck-box, holds: cards, panels: {lid: red.yaml}", "no panel 'lid'"),
        ("holds: cards", "only with `shape: tuck-box`"),
        ("panels: {top: red.yaml}", "no panel 'top'"),
        ("shape: dice, size: 20x30mm", "a die cannot be"),
        ("shape: dice, size: 5mm", "too small to fold"),
        ("shape: dice, back: red.yaml", "has no back"),
        ("shape: dice, pieces: [{id: d, faces: 'a,b,c,d'}]", "there are 4, and a die has 6"),
        ("shape: path", "encloses nothing"),
        ("shape: path, path: M0 0H9", "encloses nothing"),
        ("shape: path, path: M0 0L9 9", "does not make one piece"),
        ("shape: path, path: M0 0H9V9Z M20 0H29V9Z", "does not make one piece"),
        ("shape: path, path: M0 0H900V1Z, size: 1in", "too thin"),
        ("shape: path, path: M0 0H9V9Z, folds: M0 0H90", "run off the piece"),
        ("shape: path, path: M0 0" + "l1 1l1 -1" * 1001, "outline detail limit"),
    ],
    ids=lambda value: value[:40],
)
def test_a_shape_that_cannot_be_made_is_refused_with_its_line(tmp_path, keys, words):
    (finding,) = findings_of(game_of(tmp_path, keys))
    assert (finding["severity"], finding["line"]) == ("error", 3)
    assert words in finding["message"]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_psis_box_and_stands_print_whole_when_asked_for(tmp_path, paper):
    options = "--only", "box,stands", "--paper", paper, "--format", "pdf", "--out", tmp_path
    assert run("build", "psi", *options).exit_code == 0
    placed = placed_pieces(tmp_path / "psi-only")
    assert sorted(each["id"] for each in placed) == ["box"] + ["stand"] * 14
