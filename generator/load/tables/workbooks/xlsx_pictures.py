"""The pictures in an XLSX worksheet: those that float over a cell, and those placed in one."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.load.tables.grid import GridPicture
from generator.load.tables.workbooks.archive import Archive, attributes
from generator.load.tables.workbooks.xlsx_parts import PartLink, links_of, parts_of

_PICTURE_KEY = "_rvRel:LocalImageIdentifier"


def floating_pictures(archive: Archive, sheet: str) -> Iterator[GridPicture]:
    for drawing in parts_of(archive, links_of(archive, sheet), "drawing"):
        links = links_of(archive, drawing)
        for anchor in archive.elements(drawing, "twoCellAnchor", "oneCellAnchor", "absoluteAnchor"):
            for blip in anchor.iterfind(".//pic/blipFill/blip"):
                link = links.get(attributes(blip).get("embed", ""))
                if link and link.part in archive:
                    line, column = (
                        _position(anchor, "row", "cy") + 1,
                        _position(anchor, "col", "cx"),
                    )
                    yield GridPicture(line, column, archive.read(link.part))


def _position(anchor: Element, axis: str, extent: str) -> int:
    """The row or column of its corner, unless most of it lies in the next. -1 if it has none."""
    start, end = (int(anchor.findtext(f"{corner}/{axis}", "-1")) for corner in ("from", "to"))
    size = anchor.find(".//xfrm/ext")
    if end != start + 1 or size is None or anchor.findtext(f"from/{axis}Off") == "0":
        return start
    return (
        end if 2 * int(anchor.findtext(f"to/{axis}Off", "0")) > int(size.attrib[extent]) else start
    )


def placed_pictures(archive: Archive, links: dict[str, PartLink]) -> dict[str, str]:
    """The part that holds each picture, by the `vm` number that its cell gives.

    That number leads through five lists: of values, of their extensions, of rich values, of
    those values' keys, and of links.
    """
    kinds = ("sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel")
    parts = [part for kind in kinds for part in parts_of(archive, links, kind)]
    if len(parts) != len(kinds):
        return {}
    metadata, values, structures, relations = parts
    media = links_of(archive, relations)
    files = [media[attributes(rel)["id"]].part for rel in archive.elements(relations, "rel")]
    keys = [[key.get("n") for key in each] for each in archive.elements(structures, "s")]
    rich = [
        dict(zip(keys[int(value.attrib["s"])], (v.text for v in value.iterfind("v")), strict=False))
        for value in archive.elements(values, "rv")
    ]
    extensions: list[int] = []
    found = {}
    for block in archive.elements(metadata, "futureMetadata", "valueMetadata"):
        if block.tag == "futureMetadata":
            extensions += [int(each.attrib["i"]) for each in block.iter("rvb")]
            continue
        for number, entry in enumerate(block.iterfind("bk/rc"), start=1):
            if file := rich[extensions[int(entry.attrib["v"])]].get(_PICTURE_KEY):
                found[str(number)] = files[int(file)]
    return found
