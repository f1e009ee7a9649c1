"""Beasts, read back as pixels from a real PDF."""

import hashlib
import os
import random
import subprocess
import sys
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from generator.art.beasts import draw_beast
from generator.art.habitats import SPECIES, share_out_species
from generator.art.request import ArtRequest
from generator.core.colour import Colour
from generator.core.findings import BadValue
from generator.core.geometry import Box, Matrix, rectangle
from generator.core.marks import Group, Mark, Shape
from tests.support.drawing import render

WIDTH, HEIGHT, MARGIN = 105, 125, 10
BACKDROP = Colour(255, 0, 255)
PSI = {
    "ocean": "riptide/1 riptide/2 siren/1 siren/2 maelstrom/1",
    "field": "reaper/1 reaper/2 stalker/1 stalker/2 lurker/1",
    "mountain": "chanter/1 chanter/2 chanter/3 gorgon/1",
}
PSI_BEASTS = [(habitat, seed) for habitat, seeds in PSI.items() for seed in seeds.split()]
EVERY_PLAN = [(habitat, f"newcomer/{copy}") for habitat in PSI for copy in range(1, 6)]


def request(habitat: str, seed: str, low_ink: bool = False) -> ArtRequest:
    return ArtRequest(WIDTH, HEIGHT, habitat, seed, low_ink=low_ink)


def silhouette(wanted: ArtRequest) -> Image.Image:
    """White wherever the beast hides the backdrop, with a margin all round its box."""
    size = int(wanted.width) + 2 * MARGIN, int(wanted.height) + 2 * MARGIN
    backdrop = Shape(rectangle(Box(0, 0, *size)), BACKDROP)
    beast = Group(draw_beast(wanted), Matrix.translate(MARGIN, MARGIN))
    image = render((backdrop, beast), *size).convert("RGB")
    change = ImageChops.difference(image, Image.new("RGB", image.size, BACKDROP[:3]))
    return change.convert("L").point(lambda level: 255 * (level > 12))


def mean(image: Image.Image) -> float:
    return ImageStat.Stat(image).mean[0] / 255


def overlap(first: Image.Image, second: Image.Image) -> float:
    """The share of their joint area that both cover, whichever way they face."""
    return max(
        mean(ImageChops.darker(first, other)) / mean(ImageChops.lighter(first, other))
        for other in (second, ImageOps.mirror(second))
    )


def segments(mark: Mark) -> int:
    if isinstance(mark, Group):
        return sum(map(segments, mark.marks)) + (len(mark.clip.segments) if mark.clip else 0)
    return len(mark.path.segments)


@pytest.mark.parametrize(
    "beasts",
    [[*PSI_BEASTS, ("mountain", "lurker/1")], EVERY_PLAN],
    ids=["psi and refined", "copies"],
)
def test_no_two_silhouettes_are_alike(beasts):
    shapes = {beast: silhouette(request(*beast)) for beast in beasts}
    alike = [(a, b) for a, b in combinations(beasts, 2) if overlap(shapes[a], shapes[b]) > 0.75]
    assert alike == []


def test_a_sixth_copy_shares_the_first_ones_build_but_is_not_its_twin():
    first, sixth = request("ocean", "siren/1"), request("ocean", "siren/6")
    assert 0.75 < overlap(silhouette(first), silhouette(sixth)) < 0.99


def test_a_beast_is_the_same_in_another_process():
    script = (
        "import hashlib; from generator.art.beasts import ArtRequest, draw_beast;"
        f"beast = draw_beast({request('tundra', 'yeti/2')});"
        "print(hashlib.sha256(repr(beast).encode()).hexdigest())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    there = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    here = repr(draw_beast(request("tundra", "yeti/2")))
    assert there.strip() == hashlib.sha256(here.encode()).hexdigest()


def test_the_terrains_colour_does_not_change_the_beast():
    plain = silhouette(request("field", "reaper/1"))
    yellow = silhouette(ArtRequest(WIDTH, HEIGHT, "field", "reaper/1", Colour(200, 180, 0)))
    assert overlap(plain, yellow) > 0.99


@pytest.mark.parametrize(("habitat", "seed"), EVERY_PLAN)
def test_a_beast_fills_a_box_of_any_shape_and_stays_inside(habitat, seed):
    dice = random.Random(habitat + seed)
    for _ in range(3):
        width, height = dice.randint(40, 300), dice.randint(40, 300)
        left, top, right, bottom = silhouette(ArtRequest(width, height, habitat, seed)).getbbox()
        assert min(left, top) >= MARGIN
        assert right <= MARGIN + width and bottom <= MARGIN + height
        assert max((right - left) / width, (bottom - top) / height) > 0.93


@pytest.mark.parametrize("habitat", ["", "swamp", "Outer Space", "海"])
@pytest.mark.parametrize("seed", ["", "/", "no copy", "a/b/0", "竜/²", "x/" + "9" * 5000], ids=len)
def test_any_words_give_a_beast(habitat, seed):
    assert 0.2 < mean(silhouette(request(habitat, seed))) < 0.6


@pytest.mark.parametrize(
    ("word", "habitat"), [("Water", "ocean"), (" plains ", "field"), ("caves", "mountain")]
)
def test_a_related_word_finds_the_habitat(word, habitat):
    assert repr(draw_beast(request(word, "a/1"))) == repr(draw_beast(request(habitat, "a/1")))


@pytest.mark.parametrize(("habitat", "seed"), EVERY_PLAN)
def test_low_ink_is_black_line_art(habitat, seed):
    full, low = (
        render(draw_beast(request(habitat, seed, low_ink)), WIDTH, HEIGHT, 200).convert("RGB")
        for low_ink in (False, True)
    )
    full_ink, low_ink = (1 - mean(image.convert("L")) for image in (full, low))
    assert 0.03 < low_ink < min(0.11, full_ink / 2)
    assert mean(low.convert("HSV").getchannel("S")) == 0


def test_beasts_are_light_enough_to_print_by_the_dozen():
    heaviest = max(segments(draw_beast(request(*beast))[0]) for beast in PSI_BEASTS + EVERY_PLAN)
    assert heaviest <= 1200


def of_species(species: str, copy: int, low_ink: bool = False) -> ArtRequest:
    return ArtRequest(WIDTH, HEIGHT, "field", f"pet/{copy}", low_ink=low_ink, species=species)


def from_afar(wanted: ArtRequest) -> Image.Image:
    return render(draw_beast(wanted), WIDTH, HEIGHT, 24).convert("RGB")


@pytest.mark.parametrize("species", SPECIES)
def test_copies_of_a_species_share_a_build_and_differ_from_afar(species):
    first, *others = (of_species(species, copy) for copy in (1, 2, 3))
    assert all(overlap(silhouette(first), silhouette(other)) > 0.45 for other in others)
    for one, other in combinations(map(from_afar, (first, *others)), 2):
        for facing in (other, ImageOps.mirror(other)):
            change = ImageChops.difference(one, facing).convert("L")
            assert mean(change.point(lambda level: 255 * (level > 40))) > 0.12


def test_line_art_keeps_the_markings():
    plain, striped = (from_afar(of_species("boar", copy, low_ink=True)) for copy in (1, 2))
    assert mean(striped) < mean(plain) - 0.015


def test_an_unknown_species_is_named_with_the_nearest():
    with pytest.raises(BadValue, match="wolff") as raised:
        draw_beast(of_species("wolff", 1))
    assert "wolf" in raised.value.hint


def test_species_are_shared_out_so_that_none_repeats_until_all_are_used():
    habitats = {f"beast-{n}": "ocean" for n in range(15)}
    species = share_out_species(habitats, {"beast-9": "troll", "absent": "shark"})
    assert species["beast-9"] == "troll"
    assert sorted(species.values()) == sorted(SPECIES)
    assert species["beast-0"] in ("angler", "serpent", "crab", "shark", "kraken")
