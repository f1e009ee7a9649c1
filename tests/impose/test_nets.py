"""Each net is printed, cut out on its cut line, and folded on its fold lines."""

import math
import random
from itertools import combinations

import pytest

from generator.core.findings import Findings
from generator.core.length import MM
from generator.core.polygons import contains, edges_of, rings_of, strokes
from generator.export.pdf import render_pdf
from generator.pipeline import KitOptions, make_kit, open_game
from tests.support.cli import write_game
from tests.support.folding import dot, fold, leaves_of, minus
from tests.support.readback import pdf_image, pdf_text

MILLIMETRE = float(MM)
# Each panel's number is in its green, and a red square marks its top.
PANEL = """
    elements:
      - {type: rect, fill: "#00{{ panel.number }}0ff"}
      - {type: rect, x: 10%, y: 10%, width: 80%, height: 25%, fill: "#ff0000"}
"""
NAMES = {
    "tuck-box": ["front", "back", "left", "right", "top", "bottom"],
    "dice": list("123456"),
    "standee": ["front", "back", "base"],
    "stand": ["front", "back", "base"],
}
AWAY = (0, 0, 1)


class Folded:
    def __init__(self, folder, shape, keys, cards=""):
        panels = ", ".join(f"'{name}': panel.yaml" for name in NAMES[shape])
        game = f"components:\n  net: {{shape: {shape}, panels: {{{panels}}}, {keys}}}\n{cards}"
        write_game(folder, {"game.yaml": game, "panel.yaml": PANEL})
        findings = Findings()
        kit = make_kit(open_game(str(folder), findings), findings, KitOptions(only=("net",)))
        (self.page,) = kit.documents[0].pages
        self.pdf = render_pdf(kit.documents[0])
        self._image = pdf_image(self.pdf, dpi=144)
        *self.slits, outline = self.page.cuts
        folds = [stroke for path in self.page.folds for stroke in strokes(path)]
        self.leaves = leaves_of(rings_of(outline)[0], folds)
        (piece,) = self.page.placements
        glue = rings_of(piece.frame.die.glue(piece.frame.box).transformed(piece.matrix))
        self.tabs = [
            (leaf, area) for area in glue for leaf in self.leaves if contains([area], leaf.middle)
        ]
        self.panels = {}
        for leaf in self.leaves:
            if self._top_of(leaf):
                x, y = leaf.middle
                leaf.name = NAMES[shape][self._colour((x + 2, y + 2))[1] // 16 - 1]
                self.panels[leaf.name] = leaf
        assert sorted(self.panels) == sorted(NAMES[shape])
        angle = self._tent_angle if shape.startswith("stand") else lambda *_: math.pi / 2
        fold(self.panels[NAMES[shape][0]], self.leaves, folds, angle)

    def _colour(self, point):
        return self._image.getpixel((int(point[0] * 2), int(point[1] * 2)))

    def _top_of(self, leaf):
        """Where its red mark is."""
        (x, y), (left, top) = leaf.middle, map(min, zip(*leaf.corners, strict=True))
        across, down = 0.55 * (x - left), 0.55 * (y - top)
        for right, below, aside in (
            (0, -down, (0.9 * across, 0)),
            (0, down, (0.9 * across, 0)),
            (-across, 0, (0, 0.9 * down)),
            (across, 0, (0, 0.9 * down)),
        ):
            ends = [(x + right + s * aside[0], y + below + s * aside[1]) for s in (-1, 1)]
            if all(self._colour(end) == (255, 0, 0) for end in ends):
                return x + right, y + below
        return None

    def _tent_angle(self, one, other):
        slope, base = (math.dist(*self._flat_rise(name)) for name in ("front", "base"))
        at_base = math.acos(base / 2 / slope)
        return 2 * at_base if {one.name, other.name} == {"front", "back"} else math.pi - at_base

    def _flat_rise(self, name):
        leaf = self.panels[name]
        (x, y), (left, top) = leaf.middle, map(min, zip(*leaf.corners, strict=True))
        sideways = self._top_of(leaf)[1] == y
        return ((left, y), (2 * x - left, y)) if sideways else ((x, top), (x, 2 * y - top))

    def middle(self, name):
        return self.panels[name].folded(self.panels[name].middle)

    def up(self, name):
        leaf = self.panels[name]
        towards = minus(leaf.folded(self._top_of(leaf)), self.middle(name))
        return [each / math.hypot(*towards) for each in towards]

    def apart(self, one, other):
        return math.dist(self.middle(one), self.middle(other)) / MILLIMETRE

    def open_edges(self):
        """The panels' edges that meet no other panel's from end to end."""
        edges = [edge for leaf in self.panels.values() for edge in edges_of(leaf.box())]
        meeting = [
            pair
            for pair in combinations(edges, 2)
            if all(min(math.dist(end, each) for each in pair[1]) < 0.01 for end in pair[0])
        ]
        return len(edges) - 2 * len(meeting)

    def glued_to(self):
        """For each tab, the panel on which the whole of its glue lies."""

        def carries(panel, tab, area):
            x, y = tab.middle
            inside = [(a + (x - a) / 100, b + (y - b) / 100) for a, b in area]
            return all(panel.carries(tab.folded(point)) for point in inside)

        return sorted(
            next((name for name, panel in self.panels.items() if carries(panel, *tab)), "nothing")
            for tab in self.tabs
        )


def cards(count, size="poker"):
    return f"  cards: {{size: {size}, pieces: [{{id: card, copies: {count}}}]}}\n"


def check_box(box):
    assert box.open_edges() == 0
    assert box.glued_to() == ["back", "left"]
    up, away = box.up("front"), minus(box.middle("back"), box.middle("front"))
    for side in ("back", "left", "right"):
        assert box.up(side) == pytest.approx(up, abs=1e-6)
    assert dot(minus(box.middle("top"), box.middle("bottom")), up) > 0
    right = (-up[1], up[0], 0)
    assert dot(minus(box.middle("right"), box.middle("left")), right) > 0
    # Seen from in front, the lid reads away from you, and the bottom as the box tips back.
    assert away[2] > 0
    assert box.up("top") == pytest.approx(AWAY, abs=1e-6)
    assert box.up("bottom") == pytest.approx((0, 0, -1), abs=1e-6)


@pytest.mark.parametrize(
    ("keys", "count", "inside"),
    [
        ("holds: cards", 54, (64.5, 89.9, 17.2)),
        ("holds: cards", 100, (64.5, 89.9, 31)),
        ("holds: cards", 3, (64.5, 89.9, 6)),
        ("holds: cards, sleeved: true", 40, (67.5, 92.9, 25)),
        ("holds: cards, thickness: 1mm", 20, (64.5, 89.9, 21)),
        ("size: 70x40mm, depth: 12mm", 1, (70, 40, 12)),
    ],
)
def test_a_tuck_box_folds_shut_round_its_cards(tmp_path, keys, count, inside):
    box = Folded(tmp_path, "tuck-box", keys, cards(count))
    measured = box.apart("left", "right"), box.apart("top", "bottom"), box.apart("front", "back")
    assert measured == pytest.approx(inside, abs=0.01)
    check_box(box)


def test_the_lid_tucks_in_behind_the_front_and_the_flaps_lie_under_the_ends(tmp_path):
    box = Folded(tmp_path, "tuck-box", "holds: cards", cards(54))
    flaps = [leaf for leaf in box.leaves if not leaf.name and leaf not in dict(box.tabs)]

    def near_its_tip(leaf):
        (ax, ay), (nx, ny), _ = leaf.hinges[0]
        x, y = leaf.middle
        out = 0.8 * ((x - ax) * nx + (y - ay) * ny)
        return leaf.folded((x + out * nx, y + out * ny))

    under = [
        n for leaf in flaps for n, each in box.panels.items() if each.carries(near_its_tip(leaf))
    ]
    assert sorted(under) == ["bottom", "bottom", "front", "top", "top"]
    assert "Dashed lines: score, and fold away from you. Hatching: glue." in pdf_text(box.pdf)


@pytest.mark.parametrize("seed", range(6))
def test_any_box_folds_shut(tmp_path, seed):
    between = random.Random(seed).randint
    size = f"{between(40, 75)}x{between(40, 100)}mm"
    check_box(Folded(tmp_path, "tuck-box", "holds: cards", cards(between(1, 120), size)))


@pytest.mark.parametrize("side", [12, 20, 45])
def test_a_die_folds_into_a_cube_whose_opposite_faces_make_seven(tmp_path, side):
    die = Folded(tmp_path, "dice", f"size: {side}mm")
    assert die.open_edges() == 0
    assert [die.apart(*pair) for pair in ("16", "25", "34")] == pytest.approx([side] * 3)
    # Five folds and seven tabs close the twelve edges.
    assert die.glued_to() == list("1333444")


@pytest.mark.parametrize("size", ["28x42mm", "20x70mm", "60x30mm"])
def test_a_standee_stands_on_its_base_with_both_faces_upright(tmp_path, size):
    standee = Folded(tmp_path, "standee", f"size: {size}")
    assert standee.open_edges() == 6
    assert standee.glued_to() == ["base"]
    between = [(a + b) / 2 for a, b in zip(*map(standee.middle, ("front", "back")), strict=True)]
    rise = minus(between, standee.middle("base"))
    for face in ("front", "back"):
        assert dot(standee.up(face), rise) > 0.9 * math.hypot(*rise)


def test_a_stand_has_a_slit_across_its_ridge_that_hides_under_10_mm_of_a_card(tmp_path):
    stand = Folded(tmp_path, "stand", "name: Stand")
    assert (stand.open_edges(), stand.glued_to()) == (6, ["base"])
    ((first, last),) = strokes(*stand.slits)
    faces = [stand.panels[name] for name in ("front", "back")]
    ends = [
        leaf.folded(end) for leaf in faces for end in (first, last) if contains([leaf.corners], end)
    ]
    assert math.dist(*ends) / MILLIMETRE == pytest.approx(20 * 6 / 7)
    ridge = faces[0].folded([(a + b) / 2 for a, b in zip(first, last, strict=True)])
    assert math.dist(ridge, stand.middle("base")) / MILLIMETRE == pytest.approx(9.8, abs=0.01)
