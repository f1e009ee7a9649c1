from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageFilter

from generator.export.cutter import cutter_files
from generator.impose.document import Document, Page
from tests.support.cutouts import BLUE, cutouts, imposed, options, psi_kit
from tests.support.readback import pdf_image, svg_image

SVG = "{http://www.w3.org/2000/svg}"


def layers(svg):
    return {layer.get("id"): list(layer) for layer in ElementTree.fromstring(svg)}


def test_each_sheet_has_its_cut_lines_and_each_document_its_pdf():
    rules = Document("kit-rules", "Rules", "rules", (Page(options().paper),))
    kit = cutouts("c", "poker", 10, back=BLUE) + cutouts("t", "1.5in", 6, card="red")
    assert [name for name, _ in cutter_files([*imposed(kit, backs="manual"), rules])] == [
        "kit.pdf",
        "kit-cut-01.svg",
        "kit-cut-01.dxf",
        "kit-cut-02.svg",
        "kit-cut-02.dxf",
        "kit-backs.pdf",
        "kit-index-red.pdf",
        "kit-index-red-cut-01.svg",
        "kit-index-red-cut-01.dxf",
    ]


def test_lines_are_plain_paths_in_a_frame_of_known_size():
    svg = dict(cutter_files(imposed(cutouts("c", "poker", 9))))["kit-cut-01.svg"]
    root = ElementTree.fromstring(svg)
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "215.9mm",
        "279.4mm",
        "0 0 612 792",
    ]
    assert {name: len(paths) for name, paths in layers(svg).items()} == {"frame": 1, "cuts": 8}
    assert {each.tag for each in root.iter()} == {SVG + tag for tag in ("svg", "g", "path")}
    assert not any(each.get("transform") for each in root.iter())


def test_folds_have_their_own_layer_and_colour():
    files = dict(cutter_files(imposed(cutouts("c", "poker", 2, back=BLUE), backs="fold")))
    found = layers(files["kit-cut-01.svg"])
    assert list(found) == ["frame", "folds", "cuts"]
    assert len(found["folds"]) == 1
    assert len({paths[0].get("stroke") for paths in found.values()}) == 3


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_cuts_lie_on_the_edges_of_the_printed_pieces(paper):
    kit = psi_kit(small="round")[-9:] + cutouts("h", "2x1.732in", 3, outline="hex")
    kit += cutouts("c", "poker", 2)
    documents = imposed(kit, paper=paper, gap="3mm", bleed="0", marks="none")
    files = dict(cutter_files(documents))
    dpi, above_label = 100, (3, 3, 800, 1000)
    red, green, _ = svg_image(files["kit-cut-01.svg"].decode(), dpi).crop(above_label).split()
    cuts = ImageChops.subtract(red, green).point(lambda value: 255 * (value > 15))
    printed = pdf_image(b"".join(files["kit.pdf"]), 0, dpi).crop(above_label).split()[2]
    inked = printed.point(lambda value: 255 * (value < 215))
    wider, narrower = (
        inked.filter(kind(5)) for kind in (ImageFilter.MaxFilter, ImageFilter.MinFilter)
    )
    assert cuts.getbbox() == pytest.approx(inked.getbbox(), abs=1.5)
    assert ImageChops.subtract(cuts, ImageChops.subtract(wider, narrower)).getbbox() is None
