"""A game's own icons, read back from a printed poker card."""

import json

import pytest

from tests.support.cli import findings_of, write_deck, write_game
from tests.support.faces import Printed, png
from tests.support.readback import pdf_text

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"{}>{}</svg>'
MIDDLE = "M128 128h256v256H128z"
PLAIN = SVG.format("", f'<path d="{MIDDLE}"/>')
FROM_THE_ARCHIVE = SVG.format("", f'<path d="M0 0h512v512H0z"/><path fill="#fff" d="{MIDDLE}"/>')
FROM_THE_SITE = SVG.format(
    ' style="height: 512px; width: 512px;"',
    '<path d="M0 0h512v512H0z" fill="#000" fill-opacity="1"></path><g class=""'
    f' transform="translate(0,0)" style=""><path d="{MIDDLE}" fill="#fff"></path></g>',
)
PACK = {
    "prefix": "pack",
    "width": 20,
    "height": 20,
    "icons": {"corner": {"body": '<path fill="currentColor" d="M0 0h10v5H0z"/>'}, "bad": {}},
    "aliases": {
        "flipped": {"parent": "corner", "hFlip": True},
        "turned": {"parent": "flipped", "rotate": 1},
        "loop": {"parent": "loop"},
    },
}


def printed(folder, files, icons, keys, *flags):
    write_game(folder, files)
    icon = f"{{type: icon, x: 20pt, y: 20pt, width: 100pt, height: 100pt, {keys}}}"
    return Printed(folder, f"elements: [{icon}]", "name\nA\n", *flags, more=f"icons: {icons}\n")


def near(*edges):
    return pytest.approx(edges, abs=1.1)


@pytest.mark.parametrize("icons", ["art", "{mine: art}", "{my-own: art/deep/My Own.svg}"])
@pytest.mark.parametrize("svg", [PLAIN, FROM_THE_ARCHIVE, FROM_THE_SITE], ids=range(3))
def test_an_own_icon_is_tinted_and_has_no_black_square(tmp_path, icons, svg):
    card = printed(tmp_path, {"art/deep/My Own.svg": svg}, icons, "name: my-own, colour: red")
    assert card.box_of(RED) == near(45, 45, 95, 95)
    assert card.colour_at(25, 25) == WHITE


def test_a_layer_fills_its_icon_wherever_it_lies_on_the_page(tmp_path):
    sheet = SVG.format("", f'<path d="{MIDDLE}"/><path id="b" d="M400 20h80v40h-80z"/>')
    card = printed(tmp_path, {"all.svg": sheet}, '{b: "all.svg#b"}', "name: b, colour: red")
    assert card.box_of(RED) == near(20, 45, 120, 95)


def test_a_tint_keeps_white_details_in_pixels_too(tmp_path):
    files = {"a.png": png((40, 40), "navy", ((10, 10, 30, 30), "white"))}
    card = printed(tmp_path, files, "{a: a.png}", "name: a, colour: red")
    assert (card.colour_at(25, 25), card.colour_at(70, 70)) == (RED, WHITE)


@pytest.mark.parametrize(
    ("icons", "svg", "colour"),
    [
        ("art", PLAIN, RED),
        ("art", PLAIN.replace("<path", '<path fill="#00f"'), BLUE),
        ("{a: art/a.svg}", FROM_THE_SITE, RED),
        ("{a: art/a.svg}", PLAIN, BLACK),
    ],
    ids=range(4),
)
def test_which_icons_take_the_colour_of_their_text(tmp_path, icons, svg, colour):
    write_game(tmp_path, {"art/a.svg": svg})
    template = "elements: [{type: text, text: ':a:', size: 80pt, colour: red, inset: 20pt}]"
    assert Printed(tmp_path, template, more=f"icons: {icons}\n").colour_at(65, 68) == colour


@pytest.mark.parametrize(
    ("name", "edges"),
    [
        ("corner", (20, 20, 70, 45)),
        ("p-flipped", (70, 20, 120, 45)),
        ("turned", (95, 70, 120, 120)),
    ],
)
def test_an_iconify_pack_and_its_aliases(tmp_path, name, edges):
    card = printed(
        tmp_path, {"p/icons.json": json.dumps(PACK)}, "{p: p}", f"name: {name}, colour: red"
    )
    assert card.box_of(RED) == near(*edges)


def test_a_small_white_icon_is_dark_in_low_ink(tmp_path):
    write_game(tmp_path, {"art/a.svg": FROM_THE_SITE})
    template = (
        "elements: [{type: icon, name: a, colour: white, inset: 9pt, width: 12pt, height: 12pt}]"
    )
    card = Printed(tmp_path, template, "name\nA\n", "--ink", "low", more="icons: art\n")
    assert max(card.colour_at(15, 15)) < 60


@pytest.mark.parametrize(
    ("icons", "name", "code"),
    [
        ("p.json", "bad", "bad-image"),
        ("p.json", "loop", "bad-image"),
        ("p.json", "cornet", "unknown-icon"),
        ("list.json", "coin", "bad-image"),
        ("nowhere", "coin", "missing-image"),
        ("..", "coin", "outside-folder"),
    ],
)
def test_what_cannot_be_drawn_is_named(tmp_path, icons, name, code):
    write_game(tmp_path, {"p.json": json.dumps(PACK), "list.json": "[1]"})
    game = write_deck(
        tmp_path, f"elements: [{{type: icon, name: {name}}}]", more=f"icons: {icons}\n"
    )
    assert [each["code"] for each in findings_of(game) if each["severity"] == "error"] == [code]


def test_the_rulebook_credits_the_icons_in_use_and_no_others(tmp_path):
    info = {"name": "Corners", "author": {"name": "The Pack"}, "license": {"title": "MIT"}}
    files = {f"gi/{name}.svg": FROM_THE_ARCHIVE for name in ("first-artist/axe", "second/bow")}
    files |= {
        "gi/license.txt": "",
        "p/icons.json": json.dumps(PACK),
        "p/info.json": json.dumps(info),
    }
    files["rules.md"] = "See :corner:.\n\n{{ icon_credits | join(' ') }}"
    card = printed(tmp_path, files, "{gi: gi, p: p}\nrulebook: rules.md", "name: axe")
    text = pdf_text(card.kit / "deck-rules.pdf")
    assert "Corners by The Pack (MIT): corner." in text
    assert "Icons made by First Artist, from game-icons.net (CC BY 3.0): axe." in text
    assert "bow" not in text
