import io
import os
import random

import pytest
from PIL import Image, ImageChops

import cutsheet
from generator.export import face_images, png
from generator.graphics.png import encode_png
from tests.support.pages import contents


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (7, 31), (700, 401)])
@pytest.mark.parametrize("grain", [1, 50])
def test_our_pngs_are_read_back_exactly(mode, size, grain):
    image = Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))
    image = image.reduce(grain).resize(size, Image.Resampling.NEAREST)
    encoded = encode_png(image, 300)
    Image.open(io.BytesIO(encoded)).verify()
    read = Image.open(io.BytesIO(encoded))
    assert (read.mode, read.size, read.tobytes()) == (mode, size, image.tobytes())
    assert read.info["dpi"] == pytest.approx((300, 300), abs=0.02)


@pytest.fixture
def game(tmp_path):
    """See-through art that every card shares, between a colour and a title of its own."""
    chance = random.Random(1)
    Image.frombytes("RGBA", (9, 9), chance.randbytes(324)).resize((500, 500)).save(
        tmp_path / "veil.png"
    )
    (tmp_path / "cards.csv").write_text("title,colour\nAnt,red\nBee,yellow\nCat,blue\n")
    (tmp_path / "card.yaml").write_text(
        "elements:\n"
        '  - {type: rect, fill: "{{ colour }}"}\n'
        "  - {type: image, file: veil.png, inset: 20pt}\n"
        '  - {type: text, text: "{{ title }}", size: 40pt, y: 100pt}\n'
    )
    (tmp_path / "game.yaml").write_text(
        "format: 1\nid: zoo\nname: Zoo\n"
        "components: {cards: {size: poker, table: cards.csv, front: card.yaml}}\n"
    )
    return tmp_path


def test_shared_art_is_rendered_once_and_looks_as_if_each_face_drew_it(game, monkeypatch):
    def faces(out):
        folder = cutsheet.export(game, to="printshop", out=game / out).folder
        return [Image.open(each) for each in sorted(folder.glob("cards/*.png"))]

    renderings, render = [], face_images._rendered
    monkeypatch.setattr(face_images, "_rendered", lambda art: renderings.append(art) or render(art))
    pasted = faces("pasted")
    monkeypatch.setattr(face_images, "_WORTH_SHARING", float("inf"))
    drawn = faces("drawn")
    assert (len(renderings), len(pasted)) == (1, 3)
    for first, second in zip(pasted, drawn, strict=True):
        assert max(ImageChops.difference(first, second).tobytes()) <= 2


@pytest.fixture
def cores(monkeypatch):
    """Sets how many there are. Each file is a batch, so that even three cards are shared out."""
    monkeypatch.setattr(png, "_PIXELS_TO_A_BATCH", 1)
    monkeypatch.setattr(png, "_FEWEST_BATCHES_TO_SHARE", 1)
    return lambda count: monkeypatch.setattr(png, "usable_cores", lambda: count)


@pytest.mark.parametrize("to", ["printshop", "images", "tts"])
def test_the_bytes_are_the_same_on_any_number_of_cores(game, cores, to):
    def exported(count):
        cores(count)
        return contents(cutsheet.export(game, to=to, out=game / "out").folder)

    assert exported(1) == exported(2)


def test_a_worker_that_dies_is_reported_and_the_last_export_kept(game, cores, monkeypatch):
    class Fatal:
        def __reduce__(self):
            return os._exit, (1,)

    folder = cutsheet.export(game, to="printshop", out=game / "out").folder
    before = contents(folder)
    cores(2)
    monkeypatch.setattr(png, "draw_pngs", Fatal())
    with pytest.raises(cutsheet.CutsheetError, match="worker process stopped"):
        cutsheet.export(game, to="printshop", out=game / "out")
    assert contents(folder) == before


def test_a_small_job_starts_no_process(game, monkeypatch):
    monkeypatch.setattr(png, "usable_cores", lambda: 8)
    monkeypatch.delattr(png, "ProcessPool")
    folder = cutsheet.export(game, to="printshop", out=game / "out").folder
    assert len(list(folder.glob("cards/*.png"))) == 3
