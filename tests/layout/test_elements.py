"""Each element, read back from the pixels and text of a printed poker card (180 × 252 pt)."""

import pytest

from tests.support.cli import findings_of, placed_pieces, write_deck, write_game
from tests.support.faces import Printed, png
from tests.support.readback import ink_coverage, pdf_text

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)


def near(*edges):
    return pytest.approx(edges, abs=1.1)


@pytest.mark.parametrize(
    ("keys", "edges"),
    [
        ("x: 10pt, y: 20pt, width: 30pt, height: 40pt", (10, 20, 40, 60)),
        ("right: 10pt, bottom: 20pt, width: 30pt, height: 40pt", (140, 192, 170, 232)),
        ("inset: 25%", (45, 63, 135, 189)),
        ("inset: 10pt, y: 50%", (10, 126, 170, 242)),
        ("x: center, y: center, width: 50%, height: 52pt", (45, 100, 135, 152)),
        ("x: center, y: center, width: 100pt, height: 20pt, rotate: 90", (80, 76, 100, 176)),
        ("inset: '{{ piece.width / 4 }}'", (45, 45, 135, 207)),
        ("height: 30pt, bleed: false", (0, 0, 180, 30)),
        ("height: 30pt", (-5.67, -5.67, 185.67, 30)),
    ],
)
def test_boxes(tmp_path, keys, edges):
    card = Printed(tmp_path, f"elements: [{{type: rect, fill: red, {keys}}}]")
    assert card.box_of(RED) == near(*edges)


@pytest.mark.parametrize(
    ("element", "inside", "outside"),
    [
        ("type: ellipse", (90, 20), (20, 20)),
        ("type: hexagon", (15, 80), (15, 40)),
        ("type: rect, radius: 40pt", (90, 12), (13, 13)),
        ("type: polygon, points: '0,0 100%,0 0,100%'", (20, 200), (160, 200)),
        ("type: polygon, points: [[0, 0], ['{{ 160 }}', 0], [0, 100%]]", (20, 200), (160, 200)),
        ("type: path, d: M0 0H1V2z, view: 1 2", (160, 200), (20, 200)),
        ("type: line, stroke_width: 6pt", (90, 126), (90, 100)),
    ],
)
def test_shapes(tmp_path, element, inside, outside):
    card = Printed(tmp_path, f"elements: [{{{element}, inset: 10pt, fill: red}}]")
    assert (card.colour_at(*inside), card.colour_at(*outside)) == (RED, WHITE)


def test_each_card_takes_its_own_colour_from_its_column(tmp_path):
    template = "elements: [{type: rect, fill: '{{ card_colour }}'}]"
    cards = Printed(tmp_path, template, "name,Card Colour\nA,red\nB,#0000ff\nC,008000\n")
    assert [cards.colour_at(90, 90, card) for card in range(3)] == [RED, BLUE, GREEN]


def test_a_row_gives_fixed_sizes_then_shares_the_rest(tmp_path):
    template = """
        elements:
          - type: row
            inset: 10pt
            gap: 5pt
            align: end
            elements:
              - {type: rect, fill: red, width: 30pt, height: 20pt}
              - {type: rect, fill: green}
              - {type: rect, fill: blue, grow: 3}
        """
    card = Printed(tmp_path, template)
    assert card.box_of(RED) == near(10, 222, 40, 242)
    assert card.box_of(GREEN) == near(45, 10, 75, 242)
    assert card.box_of(BLUE) == near(80, 10, 170, 242)


def test_a_column_makes_room_for_each_line_of_its_text(tmp_path):
    template = """
        elements:
          - type: column
            inset: 10pt
            elements:
              - {type: text, text: "{{ name }}", size: 10pt, line_height: 1.5}
              - {type: rect, fill: red}
        """
    assert Printed(tmp_path, template, "name\na%nb%nc\n").box_of(RED) == near(10, 55, 170, 242)


@pytest.mark.parametrize(
    "nothing",
    [
        "{type: row, elements: [{type: icon, name: coin, repeat: 0}]}",
        "{type: column, elements: [{type: text, text: '{{ name[:0] }}'}]}",
    ],
)
def test_a_stack_with_nothing_in_it_takes_no_room(tmp_path, nothing):
    column = f"{{type: column, inset: 10pt, elements: [{nothing}, {{type: rect, fill: red}}]}}"
    assert Printed(tmp_path, f"elements: [{column}]").box_of(RED) == near(10, 10, 170, 242)


def test_the_texts_in_a_full_column_shrink_together(tmp_path):
    template = """
        elements:
          - type: column
            inset: 10pt
            elements: [{type: text, repeat: 4, text: "{{ name }} end{{ item }}", size: 14pt}]
        """
    card = Printed(tmp_path, template, f"name\n{'word ' * 30}\n")
    assert card.text.count("word") == 120
    assert "end4" in card.text
    assert not card.result.stderr


def test_repeats_conditions_lets_and_styles(tmp_path):
    template = """
        let: {side: 20}
        styles:
          pip: {fill: blue, width: "{{ side }}"}
          hot: {color: red, fill: red}
        elements:
          - type: row
            inset: 10pt
            height: 20pt
            justify: center
            elements:
              - {type: rect, style: [pip, hot], repeat: "{{ cost }}", as: n, if: "{{ n != 2 }}"}
          - {type: text, inset: 40pt, text: Rare, if: "{{ rare }}"}
        """
    cards = Printed(tmp_path, template, "name,cost,rare\nA,4,no\nB,0,yes\n")
    assert cards.box_of(RED) == near(60, 10, 120, 30)
    assert cards.text.count("Rare") == 1


def test_a_group_clips_and_an_include_fills_its_box(tmp_path):
    write_game(tmp_path, {"templates/fill.yaml": "elements: [{type: rect, fill: '{{ tint }}'}]"})
    template = """
        elements:
          - type: group
            inset: 40pt
            clip: round
            elements: [{type: include, template: fill.yaml, let: {tint: red}}]
        """
    card = Printed(tmp_path, template)
    assert card.box_of(RED) == near(40, 40, 140, 212)
    assert card.colour_at(44, 44) == WHITE


@pytest.mark.parametrize("cell", ["A & B <1m", "{{ 7*7 }}", "</svg>", "2 * 3 * 4"])
def test_a_cell_is_printed_as_typed(tmp_path, cell):
    template = "elements: [{type: text, inset: 5mm, text: 'x {{ name }}'}]"
    assert f"x {cell}" in Printed(tmp_path, template, f"name\n{cell}\n").text


def test_a_template_and_a_back_for_each_row(tmp_path):
    files = {f"{n}.yaml": f"elements: [{{type: text, inset: 5mm, text: {n}-side}}]" for n in "xy"}
    write_game(tmp_path, files)
    table = "name,kind,rear\nA,x,\nB,y,x.yaml\n"
    template = "elements: [{type: include, template: '{{ kind }}.yaml'}]"
    cards = Printed(tmp_path, template, table, more="    back: '{{ rear }}'\n")
    assert "x-side y-side" in pdf_text(cards.pdf, 0)
    assert [back["id"] for back in placed_pieces(cards.kit, "back")] == ["b"]


def test_copies_differ_only_where_the_template_asks(tmp_path):
    template = "elements: [{type: text, inset: 5mm, text: 'No{{ piece.copy }}/{{ piece.copies }}'}]"
    assert "No1/3 No2/3 No3/3" in Printed(tmp_path, template, "name,copies\nA,3\n").text


def test_contain_shows_all_of_an_image_and_cover_fills_the_box(tmp_path):
    write_game(tmp_path, {"a.png": png((900, 450), "red", ((0, 0, 90, 450), "blue"))})
    template = "elements: [{type: image, file: a.png, inset: 10pt, fit: '{{ name }}'}]"
    cards = Printed(tmp_path, template, "name\ncontain\ncover\n")
    assert cards.box_of(BLUE) == near(10, 86, 26, 166)
    assert cards.colour_at(12, 12, card=1) == RED


def test_art_with_its_own_bleed_fills_the_card_with_its_middle(tmp_path):
    write_game(tmp_path, {"a.png": png((825, 1125), "blue", ((38, 38, 787, 1087), "red"))})
    card = Printed(tmp_path, "elements: [{type: image, file: a.png}]")
    assert card.box_of(RED) == near(0, 0, 180, 252)
    assert card.colour_at(-3, 100) == BLUE


@pytest.mark.parametrize("scale", [1, 2])
def test_a_narrower_bleed_is_recognised_too(tmp_path, scale):
    inner = tuple(side * scale for side in (36, 36, 786, 1086))
    write_game(tmp_path, {"a.png": png((822 * scale, 1122 * scale), "blue", (inner, "red"))})
    card = Printed(tmp_path, "elements: [{type: image, file: a.png}]")
    assert card.box_of(RED) == near(0, 0, 180, 252)


@pytest.mark.parametrize(
    ("turn", "top"), [("right", (168, -5.67, 185.67, 257.67)), ("left", (-5.67, -5.67, 12, 257.67))]
)
def test_a_sideways_picture_is_turned_to_fill_the_card(tmp_path, turn, top):
    write_game(tmp_path, {"a.png": png((1050, 750), "red", ((0, 0, 1050, 50), "blue"))})
    card = Printed(tmp_path, f"elements: [{{type: image, file: a.png, turn: {turn}}}]")
    assert card.box_of(BLUE) == near(*top)


def test_art_without_bleed_is_whole_and_still_bleeds(tmp_path):
    write_game(tmp_path, {"a.png": png((750, 1050), "red", ((0, 0, 50, 1050), "blue"))})
    card = Printed(tmp_path, "elements: [{type: image, file: a.png, fit: cover}]")
    assert card.box_of(BLUE) == near(-5.67, -5.67, 12, 257.67)


def test_a_game_has_icons_of_its_own(tmp_path):
    write_game(tmp_path, {"mana.png": png((64, 64), "blue")})
    template = "elements: [{type: icon, name: mana, x: 20pt, y: 20pt, width: 60pt, height: 30pt}]"
    card = Printed(tmp_path, template, more="icons: {mana: mana.png}\n")
    assert card.box_of(BLUE) == near(35, 20, 65, 50)


def test_any_template_has_a_readable_low_ink_design(tmp_path):
    write_game(tmp_path, {"a.png": png((600, 600), "maroon", ((99, 99, 300, 300), "gold"))})
    template = """
        elements:
          - {type: rect, fill: navy}
          - {type: image, file: a.png, inset: 20pt, y: 90pt}
          - {type: text, text: "█", font: dejavu, size: 40pt, colour: white, inset: 20pt}
        """
    table = "name,copies\nA,9\n"
    full, low = (Printed(tmp_path, template, table, "--ink", ink) for ink in ("full", "low"))
    assert ink_coverage(low.page) < ink_coverage(full.page) / 4
    assert low.colour_at(120, 40) == WHITE
    assert max(low.colour_at(35, 45)) < 60


@pytest.mark.parametrize("side", [12, 60])
def test_a_white_icon_still_shows_in_low_ink(tmp_path, side):
    template = f"""
        elements:
          - {{type: rect, fill: navy}}
          - {{type: icon, name: square, colour: white, x: center, y: center,
              width: {side}pt, height: {side}pt}}
        """
    card = Printed(tmp_path, template, "name\nA\n", "--ink", "low")
    across = [max(card.colour_at(x / 2, 126)) for x in range(2 * (90 - side), 2 * (90 + side))]
    assert min(across) < 200


@pytest.mark.parametrize("size", [9, 40])
@pytest.mark.parametrize("text", [":square:", "<u>\u00a0\u00a0\u00a0</u>"])
def test_the_icons_and_underlines_of_white_text_still_show_in_low_ink(tmp_path, text, size):
    template = f"""
        elements:
          - {{type: text, text: "{text}", colour: white, size: {size}pt, x: 40pt, y: 40pt}}
        """
    card = Printed(tmp_path, template, "name\nA\n", "--ink", "low")
    assert min(max(card.colour_at(x, y / 2)) for x in range(38, 60) for y in range(76, 200)) < 200


@pytest.mark.parametrize("opacity", [0, 1])
def test_a_gradient_is_not_striped_in_low_ink(tmp_path, opacity):
    stops = f'<stop stop-color="gold"/><stop offset="1" stop-color="red" stop-opacity="{opacity}"/>'
    body = f'<radialGradient id="g">{stops}</radialGradient><circle r="50" fill="url(#g)"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">{body}</svg>'
    template = "elements: [{type: image, file: a.svg, inset: 20pt}]"
    card = Printed(write_game(tmp_path, {"a.svg": svg}), template, "name\nA\n", "--ink", "low")
    assert {card.colour_at(x, 126) for x in range(25, 155)} == {WHITE}
    assert any(card.colour_at(x / 2, 126) != WHITE for x in range(36, 44)) == bool(opacity)


def test_a_low_ink_design_can_ask_for_an_image_as_line_art(tmp_path):
    write_game(tmp_path, {"a.png": png((600, 600), "maroon")})
    template = "elements: [{type: image, file: a.png, line_art: '{{ low_ink }}'}]"
    cards = [Printed(tmp_path, template, "name\nA\n", "--ink", ink) for ink in ("full", "low")]
    assert [card.colour_at(90, 126) for card in cards] == [(128, 0, 0), WHITE]


@pytest.mark.parametrize(
    ("face", "part", "is_outlined"),
    [
        ("", "", True),
        ("let: {saving: '{{ low_ink }}'}", "", False),
        ("", "let: {saving: '{{ low_ink }}'}", False),
        ("low_ink: own", "", False),
        ("", "low_ink: own", False),
        ("low_ink: outlines\nlet: {saving: '{{ low_ink }}'}", "", True),
        ("low_ink: outlines", "low_ink: own", True),
    ],
)
def test_a_key_says_whether_low_ink_outlines_a_face(tmp_path, face, part, is_outlined):
    write_game(tmp_path, {"part.yaml": f"{part}\nelements: [{{type: rect, fill: red}}]"})
    template = f"{face}\nelements: [{{type: include, template: part.yaml}}]"
    card = Printed(tmp_path, template, "name\nA\n", "--ink", "low")
    assert card.colour_at(90, 126) == (WHITE if is_outlined else RED)


def test_an_unknown_keys_hint_starts_with_the_elements_own(tmp_path):
    game = write_deck(tmp_path, "elements: [{type: text, text: A, qqq: 1}]")
    (finding,) = (each for each in findings_of(game) if each["code"] == "unknown-key")
    assert finding["hint"].startswith("Choose from: text, font, size")
