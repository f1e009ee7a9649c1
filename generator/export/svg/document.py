"""The SVG document and its pieces. Only this file calls svgwrite, or handles users' text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from generator.core.colour import Colour
from generator.core.decimals import numbers, svg_path
from generator.core.geometry import Path
from generator.core.length import MM, Size
from generator.core.marks import Group
from generator.export.repeats import repeated_marks
from generator.export.svg.library import Drawing
from generator.graphics.markup import Parts, SvgPainter
from generator.impose.document import Page

_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def render_svg(page: Page, title: str = "Sheet") -> str:
    return _render(page, title, Parts())


def render_svgs(pages: Iterable[Page], title: str) -> Iterator[str]:
    """Each page as a file that stands alone. Words and shapes that they share are spelt once."""
    parts = Parts()
    for number, page in enumerate(pages, 1):
        yield _render(page, f"{title}, page {number}", parts)


def render_outlines(size: Size, layers: Mapping[str, tuple[Colour, Sequence[Path]]]) -> str:
    """For cutting machines: plain unfilled paths with no transforms, in a layer for each name."""
    drawing = _drawing(size)
    drawing["xmlns:inkscape"] = _INKSCAPE
    for name, (colour, paths) in layers.items():
        layer = drawing.add(drawing.g(id=name))
        layer.update({"inkscape:groupmode": "layer", "inkscape:label": name})
        for path in paths:
            layer.add(
                drawing.path(svg_path(path), fill="none", stroke=colour.hex, stroke_width=0.25)
            )
    return f"{_DECLARATION}{drawing.tostring()}\n"


def _drawing(size: Size) -> Any:
    drawing = Drawing(
        size=[f"{numbers(float(side / MM))}mm" for side in size],
        viewBox=numbers(0, 0, *map(float, size)),
        debug=False,
    )
    drawing.elements.remove(drawing.defs)
    return drawing


def _render(page: Page, title: str, parts: Parts) -> str:
    drawing = _drawing(page.size)
    painter = SvgPainter(parts, repeated_marks([page]))
    body = []
    for placement in page.placements:
        cutout = placement.cutout
        piece = drawing.g(class_=f"piece {placement.face}", clip_path=painter.clip(placement.clip))
        face = painter.group(Group(placement.frame.marks, placement.matrix))
        body.append(_written(piece, cutout.component.title_of(cutout.piece), face))
    body.append(painter.draw(page.marks))
    return _DECLARATION + _written(drawing, title, "\n".join(["", painter.definitions(), *body]))


def _written(element: Any, title: str, content: str) -> str:
    """The element with its title escaped, round content that is markup already.

    The content is nothing but geometry. A tree of elements for it would take ten times as long.
    """
    element.set_desc(title=_ILLEGAL_IN_XML.sub("\ufffd", title))
    opening, _, name = element.tostring().rpartition("</")
    return f"{opening}{content}</{name}"
