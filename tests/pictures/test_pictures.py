"""Every bundled piece, element, icon and kind of art looks as it did when someone last looked."""

import shutil

import pytest

from tests.pictures.gallery import EXPECTED, HERE, ROOT, SETS, draw, expected_names
from tests.pictures.likeness import difference

DIFFERENCES = ROOT / "output/picture-differences"


@pytest.mark.parametrize("name", SETS)
def test_pictures_look_as_expected(name):
    pictures = draw(name)
    shutil.rmtree(DIFFERENCES / name, ignore_errors=True)
    faults = [f"{each} is no longer drawn" for each in expected_names(name) - set(pictures)]
    for each, picture in pictures.items():
        if shown := difference(EXPECTED / f"{each}.png", picture):
            (DIFFERENCES / name).mkdir(parents=True, exist_ok=True)
            shown.save(DIFFERENCES / f"{each}.png")
            faults.append(f"{each} is new or has changed: see {DIFFERENCES / each}.png")
    assert not faults, "\n".join([*faults, "If that is meant: python -m tests.pictures NAME…"])


def test_no_pictures_are_left_from_a_set_that_is_gone():
    assert {file.parent.name for file in EXPECTED.glob("*/*.png")} == set(SETS)


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "changed"),
    [
        ("art", "beast.yaml", "name: beast,", "name: beast, rotate: 180,", "beasts."),
        ("elements", "text.yaml", "<br>The last line, in small print.", "", "elements.text"),
        ("elements", "text.yaml", "Deal 3", "Deal 1", "elements.text"),
    ],
    ids=["upside-down beasts", "a lost line", "another digit"],
)
def test_the_tolerance_lets_no_fault_by(tmp_path, monkeypatch, name, file, old, new, changed):
    game = shutil.copytree(HERE / "games" / name, tmp_path / name)
    (game / file).write_text((game / file).read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setitem(SETS, name, (game,))
    pictures = draw.__wrapped__(name)
    caught = {each for each in pictures if difference(EXPECTED / f"{each}.png", pictures[each])}
    assert caught == {each for each in pictures if each.startswith(f"{name}/{changed}")} != set()


def test_a_piece_looks_the_same_elsewhere_on_the_sheet(monkeypatch):
    monkeypatch.setitem(SETS, "elements", (*SETS["elements"], "--margin", "21.13mm"))
    for each, picture in draw.__wrapped__("elements").items():
        assert not difference(EXPECTED / f"{each}.png", picture), each
