"""Cut lines for a cutting machine, and the sheets to print before they are cut."""

from collections.abc import Iterator, Sequence

from generator.core.colour import Colour
from generator.core.geometry import Box, Path, rectangle
from generator.export.dxf import render_dxf
from generator.export.folder import File
from generator.export.manifest import pdf_name
from generator.export.pdf import stream_pdf
from generator.export.svg import render_outlines
from generator.impose.document import Document, Page

# Programs that ignore layers tell operations apart by colour. DXF has a number for each.
_COLOURS = {"frame": Colour(0, 160, 0), "folds": Colour(0, 0, 255), "cuts": Colour(255, 0, 0)}
_DXF_COLOURS = {"frame": 3, "folds": 5, "cuts": 1}


def cutter_files(documents: Sequence[Document]) -> Iterator[File]:
    """Each document's PDF, and `NAME-cut-01.svg` and `.dxf` for the sheet labelled 1, and so on."""
    for document in documents:
        if document.kind != "sheets":
            continue
        yield pdf_name(document), stream_pdf(document)
        fronts = [page for page in document.pages if page.side == "front"]
        digits = max(2, len(str(len(fronts))))
        for number, page in enumerate(fronts, 1):
            stem, layers = f"{document.name}-cut-{number:0{digits}}", _layers(page).items()
            svg = render_outlines(page.size, {name: (_COLOURS[name], at) for name, at in layers})
            yield f"{stem}.svg", svg.encode()
            dxf = render_dxf(page.size, {name: (_DXF_COLOURS[name], at) for name, at in layers})
            yield f"{stem}.dxf", dxf.encode()


def _layers(page: Page) -> dict[str, Sequence[Path]]:
    """The frame is the paper's edge. It holds size and position in programs that crop or rescale.

    Folds come before cuts, since a piece that has been cut free can no longer be scored.
    """
    frame = rectangle(Box(0, 0, *map(float, page.size)))
    layers = {"frame": (frame,), "folds": page.folds, "cuts": page.cuts}
    return {name: paths for name, paths in layers.items() if paths}
