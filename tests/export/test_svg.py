import random
import re
import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from generator.core.colour import Colour
from generator.core.geometry import Box, Matrix, circle, polygon, rectangle
from generator.core.marks import Group, PlacedImage, Shape
from generator.export.pdf import render_pdf
from generator.export.svg import render_svg, render_svgs
from tests.support.cutouts import BLUE, RED, imposed, psi_kit
from tests.support.pages import bitmap, deck, document, page, text
from tests.support.readback import differing_share, pdf_image, run_program, svg_image

SVG = "{http://www.w3.org/2000/svg}"


def poppler_image(pdf, number=1):
    png = run_program("pdftoppm", "-r", 144, "-f", number, "-l", number, "-png", given=pdf)
    return Image.open(BytesIO(png))


def scribble(chance, depth=0):
    """Marks of every kind and style, some of them drawn twice."""

    def point():
        return chance.uniform(0, 300), chance.uniform(0, 200)

    def colour():
        return Colour(*(chance.randrange(200) for _ in range(3)), chance.choice([1, 1, 0.5]))

    marks = [
        Shape(
            polygon(point() for _ in range(5)),
            fill=chance.choice([None, colour()]),
            stroke=chance.choice([None, colour()]),
            stroke_width=chance.choice([0, 1, 6]),
            dash=chance.choice([(), (), (9, 8)]),
            rounded=chance.random() < 0.5,
            even_odd=chance.random() < 0.5,
        )
        for _ in range(3)
    ]
    font = chance.choice(["sans", "display"])
    marks += text("Waffle *AVATAR* q̣̇ ♠ سلام", *point(), colour=colour(), font=font, size=18)
    art = Image.merge("LA", [Image.radial_gradient("L"), Image.linear_gradient("L")])
    marks.append(PlacedImage(bitmap(art), Box(*point(), 70, 40)))
    if depth < 2:
        inner = scribble(chance, depth + 1)
        for _ in range(2):
            matrix = Matrix.scale(0.7).then(Matrix.rotate(chance.uniform(0, 360), (150, 100)))
            marks.append(Group(inner, matrix, chance.choice([None, circle((150, 100), 90)])))
    return tuple(marks)


@pytest.mark.parametrize("seed", range(6))
def test_any_marks_look_the_same_as_in_the_pdf(seed):
    drawn = page(*scribble(random.Random(seed)))
    pdf, svg = render_pdf(document(drawn)), svg_image(render_svg(drawn), 144)
    assert differing_share(pdf_image(pdf, dpi=144), svg) < 0.0005
    assert differing_share(poppler_image(pdf), svg) < 0.0005


def test_the_comparison_sees_one_wrong_word():
    first, second = (svg_image(render_svg(page(*text(word))), 144) for word in ("Move", "Rest"))
    assert differing_share(first, second) > 0.0005


def test_sheets_look_the_same_as_in_the_pdf():
    (sheets,) = imposed(psi_kit(small="round"))
    pdf = render_pdf(sheets)
    # Not PDFium, which rounds each piece's rectangular clip out to whole pixels.
    for number, svg in enumerate(render_svgs(sheets.pages[:2], "Kit"), 1):
        assert differing_share(poppler_image(pdf, number), svg_image(svg, 144)) < 0.0001


def test_the_size_is_physical_and_the_pieces_are_exact():
    (sheets,) = imposed(deck({"id": "a"}, size="5/3in x 3in"), paper="a4", bleed="0mm")
    root = ElementTree.fromstring(render_svg(sheets.pages[0]))
    assert (root.get("width"), root.get("height")) == ("210mm", "297mm")
    millimetre = float(root.get("viewBox").split()[2]) / 210
    outline = root.find(f".//{SVG}clipPath/{SVG}path").get("d")
    values = [float(number) / millimetre for number in re.findall(r"[\d.]+", outline)]
    sides = sorted(max(values[axis::2]) - min(values[axis::2]) for axis in (0, 1))
    assert sides == pytest.approx([42.3333, 76.2], abs=0.01)


def test_text_needs_no_font_and_a_word_is_defined_once():
    svg = render_svg(page(*text("echo echo echo")))
    root = ElementTree.fromstring(svg)
    assert "font" not in svg
    assert len(root.findall(f"{SVG}defs/{SVG}path")) == 4
    assert len(root.findall(f"{SVG}defs/{SVG}g")) == 1
    assert len(root.findall(f"{SVG}g/{SVG}use")) == 3


def test_each_page_of_a_document_stands_alone():
    shared = (Shape(rectangle(Box(0, 0, 20, 20)), RED), *text("again", colour=BLUE))
    drawn = page(Group(shared), Group(shared, Matrix.translate(0, 50)))
    for svg in render_svgs([drawn, drawn], "Kit"):
        assert set(re.findall('href="#(.+?)"', svg)) == set(re.findall(' id="(.+?)"', svg))


def test_a_title_is_only_ever_text():
    title = '</title></svg><script>"A" & B\x00\x1b\uffff'
    (sheets,) = imposed(deck({"id": '"><x', "title": title}))
    root = ElementTree.fromstring(render_svg(sheets.pages[0], title).encode())
    titles = [each.text for each in root.iter(f"{SVG}title")]
    assert titles == ['</title></svg><script>"A" & B\ufffd\ufffd\ufffd'] * 2


def test_svgwrite_is_loaded_without_the_web_and_spoils_nothing_for_a_script():
    script = (
        "import sys, generator.export.svg\n"
        "assert 'urllib.request' not in sys.modules\n"
        "import svgwrite, urllib.request\n"
        "print(urllib.request.Request.__name__, svgwrite.Drawing().path('M 0 0 L 1 1').tostring())"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ('Request <path d="M 0 0 L 1 1" />\n', "")
