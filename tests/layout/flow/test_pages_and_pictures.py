"""Page breaks, contents, columns, sized pictures and booklets, read back from the PDF."""

import io
import random
import re

import pypdfium2
import pytest
from PIL import Image, ImageChops

from tests.support.cli import findings_of, run, write_deck, write_game

PROSE = "Each player places a tile and then moves a creature to an adjacent square. " * 6


def game(folder, rules):
    picture = io.BytesIO()
    Image.new("RGB", (2400, 1200), "#00ff00").save(picture, "png")
    write_deck(folder, "elements: []", "name\n\\pagebreak\n", more="rulebook: rules.md\n")
    return write_game(folder, {"rules.md": rules.encode(), "green.png": picture.getvalue()})


def printed(folder, rules, *flags):
    result = run("build", game(folder, rules), "--out", folder, "--format", "pdf", *flags)
    assert (result.exit_code, result.stderr) == (0, "")
    return pypdfium2.PdfDocument(folder / "deck/deck-rules.pdf")


def text(page, **box):
    return " ".join(page.get_textpage().get_text_bounded(**box).split())


def box_of(page, word):
    """Left, top, right and bottom of its first letter, from the page's top left."""
    letters = page.get_textpage()
    left, bottom, right, top = letters.get_charbox(letters.search(word).get_next()[0])
    return left, page.get_height() - top, right, page.get_height() - bottom


def green_box(page):
    red, green, _ = page.render(scale=2).to_pil().convert("RGB").split()
    return [edge / 2 for edge in ImageChops.subtract(green, red, 1, -128).getbbox()]


def test_a_page_break_never_makes_an_empty_page(tmp_path):
    rules = "\\pagebreak\nOne\n\\pagebreak\n\\newpage\n- Two\n\\pagebreak\n> Three\n\\pagebreak\n"
    pages = [re.findall("One|Two|Three|page", text(page)) for page in printed(tmp_path, rules)]
    assert pages == [["One"], ["Two"], ["Three"]]


def test_a_cell_is_never_a_command(tmp_path):
    [page] = printed(tmp_path, "One\n\n{{ game.components.cards[0].name }}\n\nTwo")
    assert "\\pagebreak" in text(page)


@pytest.mark.parametrize("seed", range(3))
def test_the_contents_give_each_headings_true_page(tmp_path, seed):
    rng = random.Random(seed)
    sections = [
        f"{'#' * rng.choice((2, 3))} Part{n}x\n\n{PROSE * rng.randint(1, 5)}\n\n" for n in range(14)
    ]
    book = printed(
        tmp_path, "# Title\n\n## Contents\n\\contents\n\\pagebreak\n" + "".join(sections)
    )
    listed = re.findall(r"(Part\d+x|Title|Contents) (\d+)", text(book[0]))
    found = [(name, str(n + 1)) for n in range(1, len(book)) for name in _parts(book[n])]
    assert (listed, len(listed)) == (found, 14)
    assert len(book) > 2


def _parts(page):
    return re.findall(r"Part\d+x", text(page))


@pytest.mark.parametrize("count", [1, 2, 4])
def test_text_is_set_in_the_columns_asked_for(tmp_path, count):
    [page] = printed(tmp_path, f"\\columns {count}\n" + "Word\n\n" * 24)
    letters = page.get_textpage()
    starts = [n for n, letter in enumerate(letters.get_text_range()) if letter == "W"]
    assert len({round(letters.get_charbox(n)[0]) for n in starts}) == count


@pytest.mark.parametrize(
    ("rules", "width"),
    [
        ("![](green.png){width=2in}", 144),
        ("![](green.png){ height = 1 in }", 144),
        ('![](green.png){width="3in" height=0.5in}', 72),
        ("![](green.png){width=6in}", 432),
        ("\\columns 1\n![](green.png){width=50%}", (612 - 2 * 38) / 2),
        ("Pay ![coins](green.png){height=10pt} now.", 20),
        ("| A | B |\n|-|-|\n| ![](green.png) | x |", 36),
        ("| A | B |\n|-|-|\n| ![](green.png){width=1in} | x |", 72),
    ],
)
def test_a_picture_has_the_size_asked_for(tmp_path, rules, width):
    [page] = printed(tmp_path, rules)
    left, top, right, bottom = green_box(page)
    assert (right - left, bottom - top) == pytest.approx((width, width / 2), abs=1.1)
    assert "{" not in text(page)


def test_a_line_grows_to_hold_its_picture(tmp_path):
    rules = "\\columns 1\nAbove\\\nLeft ![](green.png){height=40pt} Right\\\nUnder"
    [page] = printed(tmp_path, rules)
    left, top, right, bottom = green_box(page)
    assert box_of(page, "Above")[3] < top < box_of(page, "Left")[1]
    assert box_of(page, "Right")[3] < bottom < box_of(page, "Under")[1]
    assert box_of(page, "Under")[1] - box_of(page, "Above")[3] < 50
    assert box_of(page, "Left")[2] < left < right < box_of(page, "Right")[0]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("\\columns 9", "no number of columns"),
        ("\\pagebreak now", "more on its line"),
        ("![](green.png){widht=2in}", "'widht'"),
        ("![](green.png){width=2}", "unit"),
        ("![](green.png){width=-1in}", "width is -1in"),
        ("![](green.png){width=8in}", "was shrunk"),
        ("Pay ![](lost.png){height=4mm} now", "lost.png"),
    ],
)
def test_a_slip_is_named(tmp_path, rules, said):
    [finding] = [f for f in findings_of(game(tmp_path, rules)) if f["severity"] != "note"]
    assert said in finding["message"]
    assert finding["file"].endswith("rules.md")


@pytest.mark.parametrize("count", [1, 4, 5, 11])
def test_a_booklet_reads_in_order_once_it_is_folded(tmp_path, count):
    rules = "\n\\pagebreak\n".join(f"Leaf{n}x" for n in range(count))
    book = printed(tmp_path, rules, "--booklet")
    assert {page.get_size() for page in book} == {(792, 612)}
    sides = [(text(page, right=396), text(page, left=396)) for page in book]
    # Folded, each sheet wraps those after it: the front's right half comes first, its left last.
    leaves = []
    for front, back in reversed(list(zip(sides[::2], sides[1::2], strict=True))):
        leaves = [front[1], back[0], *leaves, back[1], front[0]]
    wanted = [f"Leaf{n}x" for n in range(count)] + [""] * (-count % 4)
    assert [leaf.partition(" ")[0] for leaf in leaves] == wanted


def test_a_booklet_is_the_same_rulebook(tmp_path):
    printed(tmp_path, "![](green.png){width=50%}")
    result = run("build", tmp_path, "--out", tmp_path, "--changed", "--booklet", "--paper", "a4")
    assert "nothing has changed" in result.stdout


@pytest.mark.parametrize(("line", "meant"), [("pagebrake", "pagebreak"), ("column 2", "columns")])
def test_a_misspelt_command_is_not_printed_in_silence(tmp_path, line, meant):
    [error] = findings_of(game(tmp_path, f"One\n\\{line}\nTwo"))
    assert f"Did you mean \\{meant}?" in error["hint"]
    assert f"\\{line} \\other" in text(printed(tmp_path, f"\\\\{line}\n\\other")[0])


def test_a_list_s_number_stays_beside_its_words_when_a_picture_makes_the_line_tall(tmp_path):
    [page] = printed(tmp_path, "7. Take ![](green.png){height=15mm} now")
    assert box_of(page, "7")[3] == pytest.approx(box_of(page, "Take")[3], abs=0.5)
