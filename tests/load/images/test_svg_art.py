import base64
import io
import random

import pytest
from PIL import Image

from generator.core.findings import BadValue
from generator.core.geometry import Box, Matrix
from generator.core.limits import DRAWING_TIME, SVG_SEGMENTS
from generator.core.marks import Group, PlacedImage, find_marks
from generator.load.folder import GameFolder
from generator.load.images import Vector, confined, find_image, read_image, svg_marks
from tests.support.cli import write_game
from tests.support.drawing import render
from tests.support.faces import png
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


def test_links_that_multiply_stop_at_the_limit(art):
    doubling = "".join(
        f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40)
    )
    with pytest.raises(BadValue, match="SVG expansion limit"):
        art(svg(f'<circle id="g0" r="1"/>{doubling}'))


def test_a_loop_of_links_draws_nothing_more(art):
    image = art(svg('<g id="g"><use href="#g"/><circle r="999" opacity=".5"/></g>'))
    assert ink_coverage(picture(image)) == pytest.approx(0.5, abs=0.01)


# Whether each can stay as vectors, and the drawing.
ONCE_WRONG = {
    "clip with a hole": (
        False,
        """<clipPath id="c"><path d="M20 30h80v80H20zM40 50h40v40H40z" clip-rule="evenodd"/>
        </clipPath><circle r="999" fill="green" clip-path="url(#c)"/>""",
    ),
    "group opacity": (
        True,
        """<style>.a{opacity:.5}</style><g class="a"><circle cx="50" cy="70" r="30" fill="red"/>
        <circle cx="70" cy="70" r="30" fill="blue"/></g>""",
    ),
    "dash offset": (
        False,
        """<circle cx="60" cy="70" r="30" fill="none" stroke="black" stroke-width="9"
        stroke-dasharray="9" stroke-dashoffset="5px"/>""",
    ),
    "fade": (
        True,
        """<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1"/></linearGradient>
        <path d="M20 30h80v80H20zM40 50h40v40H40z" fill-rule="evenodd" fill="url(#g)"/>""",
    ),
    "image opacity": (True, f'<image x="20" y="30" opacity=".3" href="{_embedded()}"/>'),
    "round corners and cut ends": (
        True,
        """<path d="M35 100V45H85V100" fill="none" stroke="black" stroke-width="24"
        stroke-linejoin="round"/>""",
    ),
    "multiply": (
        False,
        """<circle cx="60" cy="70" r="30"/>
        <circle r="999" fill="#fc8" style="mix-blend-mode:multiply"/>""",
    ),
    "mask and blur": (
        False,
        """<mask id="m"><circle cx="60" cy="70" r="30" fill="white" filter="url(#f)"/></mask>
        <filter id="f"><feGaussianBlur stdDeviation="2"/></filter>
        <rect width="200" height="200" mask="url(#m)"/>""",
    ),
    "pattern": (
        False,
        """<pattern id="p" width="12" height="12" patternUnits="userSpaceOnUse">
        <circle cx="6" cy="6" r="4"/></pattern><circle r="999" fill="url(#p)"/>""",
    ),
}


@pytest.mark.parametrize("name", ONCE_WRONG)
def test_every_feature_is_drawn_and_as_vectors_if_it_can_be(art, name):
    is_vector, body = ONCE_WRONG[name]
    image = art(svg(body))
    assert (isinstance(image, Vector), image.losses) == (is_vector, ())
    assert differing_share(picture(image), svg_image(svg(body))) < 0.002


def test_pixels_are_cropped_and_made_at_the_resolution_of_print(art):
    image = art(svg(ONCE_WRONG["multiply"][1]))
    marks = image.draw(Box(100, 0, 100, 200), Box(0, 0, 72, 144), 600)
    ((placed, _),) = find_marks(PlacedImage, marks)
    assert (placed.bitmap.width, placed.bitmap.height) == (600, 1200)
    drawn = render(marks, 72, 144)
    assert (drawn.getpixel((9, 72)), drawn.getpixel((60, 72))) == ((0, 0, 0), (255, 204, 136))


NEWER_CSS = [
    '<circle r="999" style="--ink: red; fill: var(--ink)"/>',
    '<style>:root{--a:red} .b{fill:var(--b, var(--a))}</style><circle class="b" r="999"/>',
    '<circle r="999" fill="oklch(62.8% 0.2577 29.23)"/>',
    '<style>#c:not(.a){fill:rgb(255 0 0 / 100%)}</style><circle id="c" r="999"/>',
    '<defs><circle id="c" r="999" fill="var(--a)"/></defs><use href="#c" style="--a:red"/>',
]


@pytest.mark.parametrize("body", NEWER_CSS)
def test_newer_css_is_drawn_as_vectors_and_still_compared_with_resvg(art, body):
    plain = art(svg(body))
    assert isinstance(plain, Vector)
    assert picture(plain).getpixel((9, 9)) == (255, 0, 0)
    # svglib would fill the hole in this clip.
    holed = art(svg(body + ONCE_WRONG["clip with a hole"][1]))
    colours = [picture(holed).getpixel(point) for point in ((100, 100), (30, 30))]
    assert (colours, plain.losses, holed.losses) == ([(255, 0, 0), (0, 128, 0)], (), ())


def test_css_that_nothing_draws_is_named(art):
    assert art(svg('<circle r="9" fill="lab(50 40 30)"/>')).losses == ("the CSS function lab()",)


@pytest.mark.parametrize("paint", ['fill="red" stroke="blue"', 'fill="red"'])
def test_a_path_counts_once_towards_the_limit_however_it_is_painted(monkeypatch, paint):
    monkeypatch.setattr(svg_marks, "SVG_SEGMENTS", SVG_SEGMENTS._replace(most=300))

    def reading(lines):
        body = f'<path d="M20 30{"l9 1l-9 1" * (lines // 2)}" {paint}/>'
        return svg_marks.read_marks(svg(body), "art.svg", set(), exact=False)

    assert reading(298)
    with pytest.raises(BadValue, match="SVG detail limit"):
        reading(300)


@pytest.mark.parametrize("effect", ["", 'style="mix-blend-mode:multiply"'])
@pytest.mark.parametrize(("link", "is_read"), [("my%20own.png", True), ("../../other.png", False)])
def test_a_linked_picture_is_read_only_inside_the_game(tmp_path, effect, link, is_read):
    body = f'<circle r="9"/><image href="{link}" width="200" height="200" {effect}/>'
    files = {"other.png": png((9, 9), "red"), "game/art/my own.png": png((9, 9), "red")}
    write_game(tmp_path, files | {"game/art/a.svg": svg(body)})
    image = find_image(GameFolder(tmp_path / "game"), "art/a.svg")
    assert picture(image).getpixel((99, 99)) == ((255, 0, 0) if is_read else (255, 255, 255))
    assert bool(image.losses) != is_read


@pytest.mark.parametrize(("inches", "pixels"), [(2, [600]), (10, [2000]), (20, [])])
def test_filters_get_fewer_pixels_on_a_large_piece_and_are_named_when_left_out(art, inches, pixels):
    shifted = '<filter id="f"><feOffset dx="2"/></filter>'
    image = art(svg(f'{shifted}<rect x="10" y="20" width="50" height="100" filter="url(#f)"/>'))
    marks = image.draw(Box(0, 0, 200, 200), Box(0, 0, 72 * inches, 72 * inches), 300)
    widths = [each.bitmap.width for each, _ in find_marks(PlacedImage, marks)]
    assert widths == pytest.approx(pixels, abs=1)
    assert any("so large an area" in each for each in image.losses) == (not pixels)
    shrunk = Group(marks, Matrix.scale(200 / 72 / inches))
    assert ink_coverage(render((shrunk,), 200, 200)) == pytest.approx(0.5, abs=0.02)


def test_endless_work_stops_at_the_limit(art, monkeypatch):
    monkeypatch.setattr(confined, "DRAWING_TIME", DRAWING_TIME._replace(most=0.3))
    noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="99999"/></filter>'
    (loss,) = art(svg(f'{noise}<circle r="999" filter="url(#f)"/>')).losses
    assert "drawing time limit" in loss


def test_smoothing_alone_never_turns_plain_art_into_pixels(art):
    chance = random.Random(1)
    for _ in range(12):
        side = chance.uniform(16, 16.03)
        radius, width = chance.uniform(7.9, 8.1), chance.uniform(0.02, 1)
        disc = f'<path d="M8 0a{radius} {radius} 0 100 16 8 8 0 000-16z" fill="#2e3436"/>'
        ring = f'<ellipse cx="8" cy="8" rx="5" ry="3" stroke="white" stroke-width="{width}"/>'
        root = f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="16.005">'
        assert isinstance(art(f"{root}{disc}{ring}</svg>"), Vector)


def test_one_missing_hairline_is_noticed(art):
    marker = (
        '<marker id="m" overflow="visible"><path d="M0 0H40" stroke="black" stroke-width=".2"/>'
    )
    image = art(svg(f'{marker}</marker><path d="M30 50H31" marker-start="url(#m)"/>'))
    assert ink_coverage(picture(image)) > 0


LAYERS = """<circle id="ground" r="999" fill="blue"/><circle id="dot" r="10" fill="red"/>
    <g transform="translate(30 0)" xmlns:i="http://www.inkscape.org/namespaces/inkscape">
    <g i:label="Hidden layer" style="display:none"><use href="#dot" y="40"/></g>
    <circle r="999"/></g>
    <symbol id="half" viewBox="0 0 2 2"><path d="M0 0H1V2H0z" fill="red"/></symbol>"""


@pytest.mark.parametrize(
    ("layer", "edges"), [("Hidden layer", (20, 20, 60, 60)), ("half", (0, 0, 100, 200))]
)
def test_a_layer_is_drawn_alone_and_in_its_place(tmp_path, layer, edges):
    folder = GameFolder(write_game(tmp_path, {"parts.svg": svg(LAYERS)}))
    drawn = picture(find_image(folder, f"parts.svg#{layer}"))
    assert drawn.point(lambda level: 255 - level).getbbox() == pytest.approx(edges, abs=1)
    assert drawn.getpixel((40, 40)) == (255, 0, 0)
    with pytest.raises(BadValue, match="no layer or id 'grund'") as refusal:
        find_image(folder, "parts.svg#grund")
    assert "'ground'" in refusal.value.hint


def test_no_damage_gives_a_traceback(art):
    chance, refused = random.Random(5), 0
    for _ in range(40):
        text = svg(chance.choice(list(DRAWINGS.values())))
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", "-", "e999", "0", "%", "nan"]) + text[at + 1 :]
        try:
            picture(art(text))
        except BadValue:
            refused += 1
    assert 0 < refused < 40


def test_a_line_of_text_steps_down_from_the_one_before(art):
    def lines(second, third):
        spans = (f'<tspan x="15" {at}>Hi</tspan>' for at in ('y="50"', second, third))
        return picture(art(svg(f'<text font-size="14">{"".join(spans)}</text>')))

    assert differing_share(lines('dy="18"', 'dy="18"'), lines('y="68"', 'y="86"')) == 0


def test_an_embedded_picture_may_be_larger_than_an_xml_parser_likes(art):
    data = base64.b64encode(png((9, 9), "red") + bytes(8_000_000)).decode()
    image = art(svg(f'<image width="200" height="200" href="data:image/png;base64,{data}"/>'))
    assert picture(image).getpixel((99, 99)) == (255, 0, 0)


def test_groups_nested_too_deeply_for_vectors_are_drawn_as_pixels(art):
    image = art(svg('<g transform="rotate(1)">' * 150 + '<circle r="999"/>' + "</g>" * 150))
    assert (isinstance(image, Vector), ink_coverage(picture(image))) == (False, 1)


def test_entities_that_multiply_are_refused(art):
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    with pytest.raises(BadValue, match="not well-formed"):
        art(svg("<text>&e10;</text>", f'<!DOCTYPE svg [<!ENTITY e0 "ha">{levels}]>'))
