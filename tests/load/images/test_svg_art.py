import base64
import io
import random

import pytest
from PIL import Image

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.load.images import read_image
from tests.support.drawing import render
from tests.support.readback import differing_share, ink_coverage, svg_image


def _embedded():
    image, file = Image.new("RGB", (60, 60), "red"), io.BytesIO()
    image.paste("blue", (0, 0, 30, 30))
    image.save(file, "png")
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


DRAWINGS = {
    "shapes": """<style>.a { fill: teal; stroke: black }</style>
        <rect class="a" x="15" y="25" width="60" height="30" rx="20" ry="6"/>
        <ellipse cx="40" cy="80" rx="20" ry="10" fill="red" opacity=".5"/>
        <polyline points="70,70 85,110 100,70" fill="gold" stroke="blue" stroke-width="4"/>
        <line x1="20" y1="105" x2="60" y2="110" stroke="black" stroke-width="6"/>""",
    "paths": """<path d="M20 30h40v40h-40zM30 40h20v20h-20z" fill-rule="evenodd"/>
        <path d="M70 30h30v40h-30zM80 40h10v20h-10z" transform="rotate(10 70 30)"/>
        <path d="M40 85a25 12 0 1 0 30 10" fill="none" stroke="red" stroke-width="5"/>""",
    "links": """<defs><circle id="dot" r="15"/></defs>
        <clipPath id="c"><rect x="10" y="20" width="70" height="70"/></clipPath>
        <g clip-path="url(#c)"><use href="#dot" x="30" y="40"/>
        <use href="#dot" x="80" y="90"/></g>""",
    "gradients": """<linearGradient id="l" x2="1" y2="1">
        <stop stop-color="yellow"/><stop offset="1" stop-color="blue"/></linearGradient>
        <radialGradient id="r"><stop stop-color="red"/>
        <stop offset="1" stop-color="red" stop-opacity="0"/></radialGradient>
        <rect x="15" y="25" width="90" height="35" fill="url(#l)"/>
        <ellipse cx="60" cy="90" rx="45" ry="25" fill="url(#r)"/>""",
    "image": f'<image x="20" y="30" width="80" height="60" href="{_embedded()}"/>',
}


def svg(body, before=""):
    size = 'width="200" height="200" viewBox="10 20 100 100"'
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'


@pytest.fixture
def art(tmp_path):
    def write_and_read(text):
        (tmp_path / "art.svg").write_text(text, encoding="utf-8")
        return read_image(tmp_path / "art.svg")

    return write_and_read


def picture(image):
    marks = image.draw(Box(0, 0, image.width, image.height), Box(0, 0, 200, 200), 300)
    return render(marks, 200, 200)


@pytest.mark.parametrize("name", DRAWINGS)
def test_it_looks_as_librsvg_draws_it(art, name):
    image = art(svg(DRAWINGS[name]))
    assert (image.width, image.height, image.losses) == (200, 200, ())
    assert differing_share(picture(image), svg_image(svg(DRAWINGS[name]))) < 0.01


def test_text_is_drawn_and_its_font_is_reported(art):
    image = art(svg('<text x="60" y="80" font-size="30" text-anchor="middle">Žal</text>'))
    left, _, right, bottom = picture(image).point(lambda level: 255 - level).getbbox()
    assert ((left + right) / 2, bottom) == pytest.approx((100, 120), abs=3)
    assert image.losses == ("fonts of its own",)


@pytest.mark.parametrize(
    ("body", "loss"),
    [
        ("<flowRoot>Words</flowRoot>", "flowed text"),
        ("<text>\U0010fffd</text>", "the text '\\U0010fffd'"),
    ],
)
def test_lost_features_are_named(art, body, loss):
    assert art(svg(body)).losses == (loss,)


@pytest.mark.parametrize("link", ["other.png", "other.svg#all", "{folder}/other.png"])
@pytest.mark.parametrize("tag", ["image", "use"])
def test_links_to_other_files_are_not_followed(art, tmp_path, monkeypatch, tag, link):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (9, 9)).save("other.png")
    (tmp_path / "other.svg").write_text(svg('<circle id="all" r="99"/>'))
    link = link.format(folder=tmp_path)
    image = art(svg(f'<{tag} href="{link}" width="99" height="99"/>'))
    assert (ink_coverage(picture(image)), image.losses) == (0, (f"a link to {link:.60}",))


def test_entities_work_inside_the_file_and_reach_nothing_outside(art, tmp_path):
    inside = svg('<circle r="999" fill="&ink;"/>', '<!DOCTYPE svg [<!ENTITY ink "black">]>')
    assert ink_coverage(picture(art(inside))) == 1
    (tmp_path / "words.txt").write_text("Private")
    outside = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{(tmp_path / "words.txt").as_uri()}">]>'
    with pytest.raises(BadValue):
        art(svg("<text>&x;</text>", outside))


def test_links_that_multiply_or_loop_stop_at_the_limit(art):
    doubling = "".join(
        f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40)
    )
    for body in (f'<circle id="g0" r="1"/>{doubling}', '<g id="g"><use href="#g"/></g>'):
        with pytest.raises(BadValue, match="SVG expansion limit"):
            art(svg(body))


def test_no_damage_gives_a_traceback(art):
    chance, refused = random.Random(5), 0
    for _ in range(60):
        text = svg(chance.choice(list(DRAWINGS.values())))
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", "-", "e999", "0", "%", "nan"]) + text[at + 1 :]
        try:
            picture(art(text))
        except BadValue:
            refused += 1
    assert 0 < refused < 60


def test_a_line_of_text_steps_down_from_the_one_before(art):
    def lines(second, third):
        spans = (f'<tspan x="15" {at}>Hi</tspan>' for at in ('y="50"', second, third))
        return picture(art(svg(f'<text font-size="14">{"".join(spans)}</text>')))

    assert differing_share(lines('dy="18"', 'dy="18"'), lines('y="68"', 'y="86"')) == 0
