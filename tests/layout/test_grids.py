"""Boards, read back from the PDF's pixels and text."""

import math

import pypdfium2
import pytest

from tests.support.cli import findings_of, placed_pieces, run, write_game
from tests.support.readback import pdf_text

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
GAME = """\
id: deck
tables: {places: places.csv}
translations: {fr: {words: {Home: Maison}}}
components:
  board: {size: 300pt x 200pt, front: board.yaml}
"""


def game(folder, keys, places="cell,colour\nA1,red\n"):
    template = f"elements:\n  - {{type: grid, {keys}}}\n"
    return write_game(folder, {"game.yaml": GAME, "board.yaml": template, "places.csv": places})


class Printed:
    def __init__(self, folder, keys, *flags, **more):
        source = game(folder, keys, **more)
        result = run("build", source, "--out", folder, "--format", "pdf", *flags)
        assert (result.exit_code, result.stderr) == (0, "")
        [piece] = placed_pieces(folder / "deck")
        assert piece["rotation"] == 0
        self._x, self._y = piece["x"], piece["y"]
        self._page = pypdfium2.PdfDocument(folder / "deck/deck.pdf")[0]
        self._pixels = self._page.render(scale=2).to_pil().convert("RGB")

    def colour(self, x, y):
        return self._pixels.getpixel((2 * (self._x + x), 2 * (self._y + y)))

    def text(self, x, y, reach=12):
        x, y = self._x + x, self._page.get_height() - self._y - y
        box = (x - reach, y - reach, x + reach, y + reach)
        return self._page.get_textpage().get_text_bounded(*box).strip()


def test_square_cells_have_their_size_and_are_centred(tmp_path):
    board = Printed(tmp_path, "map: [r., _b], legend: {r: red, b: blue}, cell_size: 50pt")
    across = [board.colour(x, 75) for x in (98, 102, 148, 152)]
    assert across == [WHITE, RED, RED, WHITE]
    assert [board.colour(175, y) for y in (98, 102, 148, 152)] == [WHITE, BLUE, BLUE, WHITE]
    assert board.colour(100, 125) == WHITE, "a gap has no lines"
    assert max(board.colour(200, 75)) < 80


@pytest.mark.parametrize("shape", ["hex", "pointy-hex"])
def test_hexagons_are_regular_and_meet(tmp_path, shape):
    symbols = "[r b]" if shape == "hex" else "[r, b]"
    keys = f"shape: {shape}, map: {symbols}, legend: {{r: red, b: blue}}, cell_size: 80pt"
    board = Printed(tmp_path, f"{keys}, stroke: none")
    first_side = 30 if shape == "hex" else 60
    towards_blue = math.cos(math.radians(first_side)), math.sin(math.radians(first_side))
    x, y = 150 - 40 * towards_blue[0], 100 - 40 * towards_blue[1]
    for side in range(6):
        angle = math.radians(first_side + 60 * side)
        inside, outside = (
            board.colour(x + reach * math.cos(angle), y + reach * math.sin(angle))
            for reach in (38, 42)
        )
        assert (inside, outside) == (RED, WHITE if side else BLUE)


def test_a_table_fills_cells_and_labels_name_them(tmp_path):
    keys = 'columns: 3, rows: 2, cell_size: 50pt, labels: edges, cells: "{{ game.tables.places }}"'
    board = Printed(tmp_path, keys, places="Cell,Color,Text\nc2,blue,Goal\nA1,,Go\n")
    assert (board.text(200, 125), board.text(100, 75)) == ("Goal", "Go")
    assert board.colour(180, 105) == BLUE
    assert [board.text(x, 41, 8) for x in (100, 150, 200)] == ["A", "B", "C"]
    assert [board.text(234, y, 8) for y in (75, 125)] == ["1", "2"]


def test_own_elements_see_their_cell_and_stay_inside_it(tmp_path):
    text = '{type: text, text: "{{ cell.label }}{{ cell.n }}", align: center, valign: middle}'
    spill = '{type: rect, inset: -30pt, fill: red, if: "{{ cell.column == 2 }}"}'
    keys = "columns: 2, rows: 1, cell_size: 50pt, cells: {B1: {n: x}}"
    board = Printed(tmp_path, f"{keys}, elements: [{spill}, {text}]")
    assert (board.text(125, 100), board.text(175, 100)) == ("A1", "B1x")
    assert [board.colour(x, 80) for x in (145, 155, 205)] == [WHITE, RED, WHITE]


@pytest.mark.parametrize(
    ("keys", "code", "said"),
    [
        ("rows: 2", "bad-value", "has no size"),
        ("columns: 2.5, rows: 1", "bad-value", "not a number of cells"),
        ("map: [abc], columns: 2", "bad-value", "the map has 3 columns"),
        ("map: [ab], legend: {a: red}", "bad-value", "'b' at B1"),
        ("map: [a], legend: {a: {txet: Home}}", "unknown-key", "'a' has 'txet'"),
        ("map: [a], cells: {A1: {colour: red, lable: Go}}", "unknown-key", "'A1' has 'lable'"),
        (
            "map: [ab], cells: {A1: {points: 1}, B1: {pionts: 2}}, elements: "
            "[{type: rect, if: '{{ cell.points }}'}]",
            "unknown-key",
            "'B1' has 'pionts'",
        ),
        ("map: [ab], cells: {C1: red}", "bad-value", "no cell 'C1'"),
        ("map: [ab], cells: {B1: reed}", "bad-value", "cell B1"),
        ("map: [ab], cells: places", "bad-value", "gives no cell"),
        ("map: [ab], cells: {A1: {icon: nope}}", "unknown-icon", "nope"),
        ("map: [ab], cell_size: 160pt", "overflow", "only 52.9 mm"),
        ("columns: 9000, rows: 9000", "limit-exceeded", "the grid"),
    ],
)
def test_a_fault_is_named_at_its_line(tmp_path, keys, code, said):
    [finding] = [each for each in findings_of(game(tmp_path, keys)) if each["severity"] != "note"]
    assert (finding["code"], said in finding["message"]) == (code, True)
    assert "board.yaml:2" in "{file}:{line} {message} {hint}".format(**finding)


def test_a_table_of_cells_may_have_other_columns_but_a_near_miss_is_named(tmp_path):
    places = "cell,colour,notes,icno\nA1,red,To do,coin\n"
    found = findings_of(game(tmp_path, 'map: [a], cells: "{{ game.tables.places }}"', places))
    [finding] = [each for each in found if each["severity"] != "note"]
    assert "'icno'" in finding["message"]
    assert "Did you mean 'icon'?" in finding["hint"]


def test_in_low_ink_coloured_cells_can_still_be_told_apart(tmp_path):
    keys = "map: ['W.F', '...'], legend: {W: blue, F: green}, cells: {B2: red}"
    board = Printed(tmp_path, keys, "--ink", "low")
    assert [board.text(x, 50) for x in (50, 150, 250)] == ["W", "", "F"]
    plain, red = ({board.colour(x + n / 2, 150) for n in range(6, 40)} for x in (0, 100))
    assert plain == {WHITE}
    assert any(r > g + 30 for r, g, _ in red)
    assert board.colour(150, 150) == WHITE


@pytest.mark.parametrize(
    "colouring",
    [
        "elements: [{type: rect, fill: red, if: '{{ cell.column == 2 }}'}]",
        "cells: {B1: red}, elements: [{type: rect, fill: white}]",
    ],
)
def test_in_low_ink_a_cell_with_elements_keeps_its_colour_as_a_ring(tmp_path, colouring):
    board = Printed(tmp_path, f"map: ['...', '...'], {colouring}", "--ink", "low")
    plain, red = ({board.colour(x + n / 2, 50) for n in range(6, 40)} for x in (0, 100))
    assert (plain, board.colour(150, 50)) == ({WHITE}, WHITE)
    assert any(r > g + 30 for r, g, _ in red)


def test_an_edition_s_words_reach_a_cell_s_text(tmp_path):
    source = game(tmp_path, "map: [H.], legend: {H: {text: Home}}")
    run("build", source, "--out", tmp_path, "--format", "pdf", "--language", "fr")
    assert "Maison" in pdf_text(tmp_path / "deck-fr/deck.pdf")
