import random

import pytest

from generator.core.bundled import BUNDLED_FONTS
from generator.model.elements import ELEMENTS
from tests.support.cli import findings_of, run, write_deck, write_game
from tests.support.faces import Printed, png

RULES = "elements: [{type: text, text: '{{ rules }}', inset: 5mm, height: 12mm}]"


@pytest.mark.parametrize("text", ["word " * 100, "line%n" * 20, "m" * 60], ids=len)
def test_text_that_cannot_fit_names_the_card_and_the_field(tmp_path, text):
    (finding,) = findings_of(write_deck(tmp_path, RULES, f"name,rules\nOk,Draw\nAce,{text}\n"))
    assert (finding["code"], finding["subjects"], finding["line"]) == ("text-overflow", ["ace"], 3)
    assert finding["file"].endswith("cards.csv")
    assert finding["message"].startswith("Ace: rules")


def test_a_character_that_no_font_has_is_named(tmp_path):
    (finding,) = findings_of(
        write_deck(tmp_path, RULES, "name,rules\nAce,a \U0010fffd b \U0010fffc\n")
    )
    assert (finding["code"], finding["subjects"]) == ("missing-glyph", ["ace"])
    assert "U+10FFFD" in finding["message"]
    assert "0010fffc" in finding["message"]


@pytest.mark.parametrize(
    ("element", "hint"),
    [
        ("type: circle", "Did you mean 'ellipse'?"),
        ("type: text, text: x, inset: 5mm, font-size: 9pt", "Did you mean 'size'?"),
        ("type: rect, colour: red", "Did you mean 'fill'?"),
        ("type: image, file: orb.png", "Did you mean 'art/orb.png'?"),
        ("type: image, file: card.jpg", "Did you mean 'card.png'?"),
        ("type: image, file: game.jpg", "Check the name."),
    ],
)
def test_a_hint_names_what_was_meant_and_nothing_far_fetched(tmp_path, element, hint):
    write_game(tmp_path, {"art/orb.png": b"", "card.png": b""})
    (finding,) = findings_of(write_deck(tmp_path, f"elements: [{{{element}}}]"))
    assert finding["hint"].startswith(hint)


@pytest.mark.parametrize(
    ("clip", "place", "codes"),
    [
        ("radius: 8mm", "inset: 0", ["text-overflow"]),
        ("radius: 8mm", "inset: 4mm", []),
        ("clip: round", "inset: 1mm", ["text-overflow"]),
        ("clip: rect", "y: 15mm, height: 9mm", ["text-overflow"]),
        ("clip: rect", "inset: 0", []),
    ],
)
def test_a_group_never_cuts_off_text_in_silence(tmp_path, clip, place, codes):
    text = f"{{type: text, text: 1 damage, {place}}}"
    group = f"{{type: group, inset: 9mm, height: 16mm, {clip}, elements: [{text}]}}"
    found = findings_of(write_deck(tmp_path, f"elements: [{group}]"))
    assert [each["code"] for each in found] == codes


def test_a_name_that_two_columns_share_is_refused(tmp_path):
    (finding,) = findings_of(write_deck(tmp_path, RULES, "name,rules,Rules!\nA,x,y\n"))
    assert 'row["Rules!"]' in finding["message"]


def test_text_that_yaml_takes_for_a_comment_is_not_lost(tmp_path):
    template = "elements:\n- type: text # a remark\n  inset: 5mm\n  text: Carté #{{ name }} of 10"
    (finding,) = findings_of(write_deck(tmp_path, template))
    assert (finding["code"], finding["line"]) == ("yaml-syntax", 4)


def test_a_column_that_the_table_lacks_is_said_once_with_the_nearest(tmp_path):
    (finding,) = findings_of(write_deck(tmp_path, RULES, "name,rule\nA,x\nB,y\n"))
    assert (finding["code"], finding["hint"]) == ("missing-column", "Did you mean 'rule'?")
    assert finding["file"].endswith("card.yaml")


def test_every_fault_in_a_template_is_reported_at_once_on_its_line(tmp_path):
    template = """\
        elements:
          - {type: rectangle}
          - {type: rect, fil: red}
          - {type: rect, x: 3}
          - {type: rect, fill: reed}
          - {type: text}
          - {type: text, text: x, style: big, inset: 5mm}
          - {type: rect, if: rare}
          - {type: text, text: "{{ name "}
        """
    assert sorted(each["line"] for each in findings_of(write_deck(tmp_path, template))) == [
        *range(2, 10)
    ]


@pytest.mark.parametrize(
    ("element", "severity", "code"),
    [
        ("type: image, file: none.png", "error", "missing-image"),
        ("type: image, file: 'http://localhost/a.png'", "error", "missing-image"),
        ("type: image, file: none.png, placeholder: true", "warning", "missing-image"),
        ("type: image, file: ../small.png", "error", "outside-folder"),
        ("type: image, file: small.png", "warning", "low-resolution"),
        ("type: icon, name: coyn", "error", "unknown-icon"),
        ("type: text, inset: 5mm, text: 'Pay :coyn:'", "warning", "unknown-icon"),
        ("type: text, inset: 1mm, text: Edge", "warning", "text-near-edge"),
        ("type: text, x: -9mm, y: 9mm, text: Off", "error", "text-overflow"),
        ("type: text, inset: 5mm, text: Tiny, size: 4pt", "warning", "small-text"),
        ("type: text, inset: 5mm, text: A <small>b</small>, size: 7pt", "warning", "small-text"),
        ("type: row, elements: [{type: rect, repeat: 9, width: 1in}]", "error", "overflow"),
        ("type: rect, if: '{{ name }} > 5'", "error", "bad-value"),
        ("type: text, inset: 5mm, text: '{{ piece }}'", "error", "template-error"),
        ("type: text, text: Go, arc: top, height: 0mm, stroke: red", "error", "text-overflow"),
        ("type: grid, map: [a], labels: edges, width: 1mm", "error", "overflow"),
        ("type: rect, repeat: 10001", "error", "limit-exceeded"),
        ("type: rect, repeat: 999999", "error", "limit-exceeded"),
        ("type: rect, repeat: 99999999999", "error", "limit-exceeded"),
        ("type: art, name: beast, repeat: 9000", "error", "limit-exceeded"),
        (f"type: text, inset: 5mm, text: {'a b ' * 99}, repeat: 9000", "error", "limit-exceeded"),
        ("type: include, template: card.yaml", "error", "limit-exceeded"),
        (
            "type: row, repeat: 999, elements: [{type: rect, repeat: 999}]",
            "error",
            "limit-exceeded",
        ),
    ],
)
def test_faults_in_drawing(tmp_path, element, severity, code):
    write_game(tmp_path, {"small.png": png((50, 50), "red")})
    found = findings_of(write_deck(tmp_path, f"elements: [{{{element}}}]"))
    assert [(each["severity"], each["code"]) for each in found] == [(severity, code)]


def test_allow_errors_builds_and_marks_only_the_card_at_fault(tmp_path):
    table = f"name,rules\nOk,Draw\nBad,{'word ' * 100}\n"
    cards = Printed(tmp_path, RULES, table, "--allow-errors")
    assert "text-overflow" in cards.result.stderr
    assert [cards.colour_at(86, 8, card) for card in (0, 1)] == [(255, 255, 255), (220, 20, 20)]


def test_allow_errors_does_not_excuse_bad_data(tmp_path):
    game = write_deck(tmp_path, RULES, "name,rules,copies\nA,x,1\nB,y,two\n")
    assert run("build", game, "--allow-errors", "--out", tmp_path / "out").exit_code == 1


def test_any_values_give_a_kit_or_findings_with_hints(tmp_path):
    chance = random.Random(0)
    values = [
        *("0", "-5mm", "1in", "300%", "center", "red", "true", "7", "nan", "coin", "beast", "hex"),
        *("[]", "[1, [2]]", "{a: b}", "''", "'{{ name }}'", "'{{ [1, 2] }}'", "'{{ none }}'"),
        *("'0,0 1in,1in'", "M0 0L9 9", "'{{ 1e308 * 9 }}'", "a.png", "terrain", "'{{ row }}'"),
    ]

    def element(depth):
        kind = chance.choice(list(ELEMENTS))
        keys = {key for key, wanted in ELEMENTS[kind].properties.items() if wanted.required}
        keys = sorted(keys.union(chance.sample(list(ELEMENTS[kind].properties), 2)))
        written = [f"type: {kind}", *(f"{key}: {chance.choice(values)}" for key in keys)]
        if kind in ("row", "column", "group") and depth:
            written.append(f"elements: [{', '.join(element(depth - 1) for _ in range(4))}]")
        return f"{{{', '.join(written)}}}"

    write_game(tmp_path, {"a.png": png((9, 9), "red")})
    for _ in range(30):
        game = write_deck(tmp_path, f"elements: [{', '.join(element(2) for _ in range(25))}]")
        assert all(each["hint"] for each in findings_of(game))
        assert run("build", game, "--allow-errors", "--out", tmp_path / "out").exit_code == 0


def test_half_a_font_is_refused(tmp_path):
    whole = (BUNDLED_FONTS / "DejaVuSans.ttf").read_bytes()
    write_game(tmp_path, {"own.ttf": whole[: len(whole) * 9 // 10]})
    game = write_deck(tmp_path, RULES, "name,rules\nA,x\n", "fonts: {sans: own.ttf}\n")
    assert {each["code"] for each in findings_of(game)} == {"bad-font"}
