import math
import random
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

from generator.core.bundled import BUNDLED_FONTS
from generator.core.colour import BLACK, Colour
from generator.core.decimals import numbers
from generator.core.geometry import Box, Matrix, rectangle
from generator.core.marks import Group, PlacedImage, Shape
from generator.export.pdf import render_pdf
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import Typesetter
from generator.load.fonts import FontBook
from generator.model.game import FontFamily
from tests.support.cutouts import BLUE, RED, cutouts, imposed
from tests.support.pages import bitmap, document, page, text
from tests.support.readback import page_sizes, pdf_image, pdf_paths, pdf_text, run_program

HUNDREDTH_MM = 0.01 * 72 / 25.4


def pdf(*marks, **more):
    return render_pdf(document(page(*marks), **more))


def read(data):
    return PdfReader(BytesIO(data), strict=True)


def fonts(data):
    return [font.get_object() for font in read(data).pages[0]["/Resources"]["/Font"].values()]


@pytest.mark.parametrize(
    "words",
    ["The office AVATAR flies", "žčě Ψ ″ − ♠", "A & B (1m \\ ]TJ", "שלום", "سلام", "q̣̇x"],
)
def test_text_is_copied_as_it_was_typed(words):
    assert pdf_text(pdf(*text(words))) == words


def test_a_second_and_a_third_reader_find_the_text(tmp_path):
    (tmp_path / "a.pdf").write_bytes(data := pdf(*text("Waffle To **fifty** Ways")))
    assert read(data).pages[0].extract_text().split() == ["Waffle", "To", "fifty", "Ways"]
    assert b"Waffle To fifty Ways" in run_program("pdftotext", tmp_path / "a.pdf", "-")


def test_kerning_places_each_glyph():
    (run,) = text("AVATAR", size=40)
    (word,) = run.words
    assert word.width < sum(word.face.advance(glyph.id) for glyph in word.glyphs) - 0.05
    with pdfium.PdfDocument(pdf(run)) as opened:
        found = opened[0].get_textpage()
        lefts = [found.get_charbox(index, loose=True)[0] for index in range(6)]
    assert lefts == pytest.approx([run.x + 40 * glyph.x for glyph in word.glyphs], abs=0.02)


def test_only_the_glyphs_in_use_are_embedded():
    (font,) = fonts(pdf(*text("abba")))
    program = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
    assert len(TTFont(BytesIO(program)).getGlyphOrder()) == 3


def test_a_page_without_text_names_no_font():
    assert fonts(pdf(Shape(rectangle(Box(0, 0, 9, 9)), RED))) == []


def test_a_face_that_cannot_be_embedded_is_outlined_and_still_searchable():
    # The display font has no italic, so it is slanted for us. One outline font holds 255 glyphs.
    letters = "".join(
        filter(str.isalpha, map(chr, [*range(65, 123), *range(0xC0, 0x17F), *range(0x410, 0x450)]))
    )
    words = " ".join(letters[start : start + 7] for start in range(0, len(letters), 7))
    data = pdf(*text(words, font="display", italic=True, size=9))
    assert [font["/Subtype"] for font in fonts(data)].count("/Type3") >= 2
    assert pdf_text(data) == words


def test_sizes_read_back_to_a_hundredth_of_a_millimetre():
    chance = random.Random(1)
    boxes = [Box(*(chance.uniform(1, 4000) for _ in range(4))) for _ in range(50)]
    paths = pdf_paths(pdf(*(Shape(rectangle(box), RED) for box in boxes)))
    for box, points in zip(boxes, paths, strict=True):
        assert (*points[0], *points[2]) == pytest.approx(
            (box.x, box.y, box.right, box.bottom), abs=HUNDREDTH_MM
        )
    (sheets,) = imposed(cutouts("card", "poker", 1), paper="a4")
    assert page_sizes(render_pdf(sheets))[0] == pytest.approx((595.2756, 841.8898), abs=0.001)


def test_numbers_have_no_exponent_and_no_negative_zero():
    assert numbers(1e-5, -1e-17, -0.0, 2.5e7, 1 / 3, -10) == "0.00001 0 0 25000000 0.333333 -10"


def test_the_last_bit_of_a_sum_does_not_change_a_number():
    chance = random.Random(0)
    for _ in range(200):
        half_way = chance.randrange(100_000, 999_999) / 1000 + 0.0005
        assert numbers(math.nextafter(half_way, 0)) == numbers(math.nextafter(half_way, 1000))


def test_a_repeated_face_is_stored_once_and_keeps_its_bleed():
    (sheets,) = imposed(cutouts("card", "poker", 1, copies=18), marks="none")
    data = render_pdf(sheets)
    first = sheets.pages[0].placements[0]
    assert pdf_image(data, dpi=72).getpixel((first.x - 3, first.y + 50)) == RED[:3]
    forms = {ref.idnum for p in read(data).pages for ref in p["/Resources"]["/XObject"].values()}
    drawn = [read(data).get_object(number).get_data() for number in forms]
    assert sum(b"0.7843 0.1176 0.1176 rg" in operators for operators in drawn) == 1


def test_a_repeated_group_keeps_its_transparency_and_its_far_corners():
    veil = (Shape(rectangle(Box(-500, -500, 40, 40)), Colour(0, 0, 0, 0.5)),)
    image = pdf_image(pdf(*(Group(veil, Matrix.translate(x, 500)) for x in (500, 520))), dpi=72)
    greys = [image.getpixel((x, 20))[0] for x in (10, 30, 50, 70)]
    assert greys == pytest.approx([128, 64, 128, 255], abs=2)


def test_one_photograph_on_ninety_pages_is_embedded_once_and_untouched():
    photo = bitmap(Image.effect_noise((64, 64), 50).convert("RGB"), "jpeg")
    pages = [page(PlacedImage(photo, Box(number, 0, 50, 50))) for number in range(90)]
    assert render_pdf(document(*pages)).count(photo.data) == 1


@pytest.mark.parametrize("mode", ["RGB", "L", "P", "1", "RGBA", "LA"])
def test_every_kind_of_png_is_drawn_upright(mode):
    image = Image.new("RGBA", (40, 40), (0, 0, 0, 0) if "A" in mode else "white")
    image.paste("black", (0, 0, 20, 20))
    ground = Shape(rectangle(Box(0, 0, 300, 200)), RED)
    drawn = pdf_image(
        pdf(ground, PlacedImage(bitmap(image.convert(mode)), Box(0, 0, 80, 80))), dpi=72
    )
    assert drawn.getpixel((20, 20)) == BLACK[:3]
    assert drawn.getpixel((20, 60)) == (RED[:3] if "A" in mode else (255, 255, 255))


@pytest.mark.parametrize(
    ("backs", "duplex"),
    [
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
        ("fold", "/Simplex"),
    ],
)
def test_viewers_are_asked_not_to_scale_and_told_the_flip_edge(backs, duplex):
    (sheets,) = imposed(cutouts("card", "poker", 1, back=BLUE), backs=backs)
    preferences = read(render_pdf(sheets)).root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", duplex)


def test_any_title_is_kept():
    assert read(pdf(title="Ψ) /Evil (\\")).metadata.title == "Ψ) /Evil (\\"


def test_another_process_writes_the_same_bytes(pytestconfig):
    script = (
        "import sys; from tests.support.pages import *; from generator.export.pdf import *\n"
        "sys.stdout.buffer.write(render_pdf(document(page(*text('Same **bytes** ♠')))))"
    )
    other = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath)
    assert other == pdf(*text("Same **bytes** ♠"))


def test_a_font_too_damaged_to_subset_is_outlined(tmp_path):
    path = tmp_path / "damaged.ttf"
    data = bytearray((BUNDLED_FONTS / "NotoSans-Regular.ttf").read_bytes())
    version_at = TTFont(BytesIO(data)).reader.tables["post"].offset
    data[version_at] = 0xFF
    path.write_bytes(data)
    typesetter = Typesetter(FontBook({"own": FontFamily(str(path))}, Path), lambda *icon: None)
    drawn = pdf(*typesetter.set("Still here", TextStyle("own"), Box(10, 10, 200, 50)).marks)
    assert [font["/Subtype"] for font in fonts(drawn)] == ["/Type3"]
    assert pdf_text(drawn) == "Still here"
