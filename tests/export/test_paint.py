"""Gradients, outlines, opacity and masks: vectors that every renderer draws alike."""

import random
from io import BytesIO

import pytest
from PIL import Image

from generator.changes.digests import Digests
from generator.core.colour import Colour
from generator.core.geometry import Box, Matrix, circle, polygon, rectangle
from generator.core.length import Length, Size
from generator.core.marks import Group, Shape
from generator.core.paint import Gradient, Stop
from generator.export.pdf import render_pdf
from generator.export.svg import render_svg
from generator.layout.frame import Frame
from tests.support.pages import document, page, text
from tests.support.readback import differing_share, pdf_image, pdf_text, run_program, svg_image

RED, BLUE = Colour(255, 0, 0), Colour(0, 0, 255)
ACROSS = Matrix(200, 0, 0, 1, 0, 0)
STRIP = rectangle(Box(0, 0, 200, 40))
RED_TO_BLUE = Gradient("linear", (Stop(0, RED), Stop(1, BLUE)), ACROSS)
FADING = Gradient("linear", (Stop(0, RED), Stop(1, RED._replace(alpha=0))), ACROSS)


def renderings(marks, dpi=72):
    sheet = page(*marks)
    pdf = render_pdf(document(sheet))
    poppler = Image.open(BytesIO(run_program("pdftoppm", "-r", dpi, "-png", given=pdf)))
    return [pdf_image(pdf, dpi=dpi), poppler.convert("RGB"), svg_image(render_svg(sheet), dpi)]


@pytest.mark.parametrize(
    ("mark", "at_a_quarter"),
    [
        (Shape(STRIP, RED_TO_BLUE), (191, 0, 64)),
        (Shape(STRIP, FADING), (255, 64, 64)),
        (Shape(STRIP, None, RED_TO_BLUE, 60), (191, 0, 64)),
        (Shape(STRIP, None, FADING, 60), (255, 64, 64)),
        (Shape(STRIP, RED_TO_BLUE._replace(stops=(Stop(0.3, RED), Stop(0.3, BLUE)))), (255, 0, 0)),
        (Shape(STRIP, RED_TO_BLUE._replace(stops=(Stop(0, RED), Stop(0, BLUE)))), (0, 0, 255)),
        (Shape(STRIP, RED_TO_BLUE._replace(stops=(Stop(1, RED),))), (255, 0, 0)),
        (
            Shape(STRIP, Gradient("radial", FADING.stops, Matrix(20, 0, 0, 99, 60, 20))),
            (255, 124, 124),
        ),
        (Group((Shape(STRIP, RED), Shape(STRIP, BLUE)), opacity=0.5), (127, 127, 255)),
        (Group((Shape(STRIP, RED), Shape(STRIP, BLUE)), mask=FADING), (64, 64, 255)),
        (Group((Shape(STRIP, FADING),), mask=FADING, opacity=0.5), (255, 183, 183)),
    ],
)
def test_the_colour_is_what_arithmetic_says(mark, at_a_quarter):
    for image in renderings([mark]):
        assert image.getpixel((50, 20)) == pytest.approx(at_a_quarter, abs=7)


def painted_at_random(chance, depth=0):
    def point():
        return chance.uniform(0, 300), chance.uniform(0, 200)

    def gradient():
        offsets = sorted(chance.random() for _ in range(chance.randint(2, 4)))
        alphas = chance.choice([[1], [0, 0.5, 1]])
        colours = (
            Colour(*(chance.randrange(256) for _ in range(3)), chance.choice(alphas))
            for _ in offsets
        )
        matrix = Matrix.scale(150, 90).then(Matrix.rotate(chance.uniform(0, 360)))
        kind = chance.choice(["linear", "radial"])
        return Gradient(kind, tuple(map(Stop, offsets, colours)), matrix._replace(e=150, f=100))

    marks = [
        Shape(polygon(point() for _ in range(5)), gradient(), gradient(), 6, even_odd=True),
        *(
            run._replace(
                colour=gradient(), stroke=chance.choice([BLUE, gradient()]), stroke_width=2
            )
            for run in text("Waffle ♠", *point(), size=36)
        ),
    ]
    if depth < 2:
        inner = painted_at_random(chance, depth + 1)
        for _ in range(2):
            matrix = Matrix.scale(0.7).then(Matrix.rotate(chance.uniform(0, 360), (150, 100)))
            clip = chance.choice([None, circle((150, 100), 90)])
            opacity, mask = chance.choice([1, 0.6]), chance.choice([None, gradient()])
            marks.append(Group(inner, matrix, clip, opacity, mask))
    return tuple(marks)


@pytest.mark.parametrize("seed", range(4))
def test_any_paint_looks_the_same_in_three_renderers(seed):
    pdfium, poppler, librsvg = renderings(painted_at_random(random.Random(seed)), dpi=100)
    assert differing_share(pdfium, librsvg) < 0.002
    assert differing_share(poppler, librsvg) < 0.002


def test_painted_text_is_vector_and_is_found_once():
    (run,) = text("Dragon", 20, 20, size=30)
    sheet = page(run._replace(colour=FADING, stroke=RED_TO_BLUE, stroke_width=1))
    pdf = render_pdf(document(sheet))
    assert pdf_text(pdf) == "Dragon"
    assert run_program("pdftotext", "-", "-", given=pdf).split() == [b"Dragon"]
    assert b"/Image" not in pdf
    assert "<image" not in render_svg(sheet)


def test_every_paint_and_effect_has_a_digest_of_its_own():
    (run,) = text("A", 20, 20)
    inside = (Shape(STRIP, RED),)
    moved = FADING._replace(matrix=Matrix())
    gradients = RED_TO_BLUE, FADING, moved, FADING._replace(kind="radial")
    marks = [
        *(Shape(STRIP, each) for each in gradients),
        *(Shape(STRIP, None, each) for each in gradients),
        *(run._replace(colour=each) for each in gradients),
        *(run._replace(stroke=each, stroke_width=width) for each in gradients for width in (1, 2)),
        *(Group(inside, mask=each) for each in gradients),
        *(Group(inside, opacity=each) for each in (1, 0.5, 0.4)),
    ]
    size = Size(Length(9), Length(9))
    assert len({Digests().of(Frame(size, (mark,))) for mark in marks}) == len(marks)
