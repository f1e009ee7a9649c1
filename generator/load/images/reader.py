"""Opens a picture file of any kind that we know."""

from pathlib import Path
from typing import Protocol

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.core.limits import FILE_SIZE
from generator.core.marks import Marks
from generator.load.folder import GameFolder
from generator.load.images.raster import Fetch, Raster, is_markup
from generator.load.text_files import read_bytes


class ImageFile(Protocol):
    """Its measures are in its own pixels."""

    @property
    def width(self) -> float: ...

    @property
    def height(self) -> float: ...

    @property
    def overhang(self) -> float:
        """How far its art runs past its stated edge on every side, as a PDF's does."""

    @property
    def stated_dpi(self) -> float | None:
        """The resolution at which the file says that it should be printed."""

    @property
    def losses(self) -> tuple[str, ...]:
        """Features of the file that will not be drawn."""

    def draw(self, source: Box, target: Box, dpi: float) -> Marks:
        """The `source` part of it, filling `target`."""


def find_image(folder: GameFolder, name: str) -> ImageFile:
    """`name` may end in a part of the file, as `cards.pdf#3` and `parts.svg#wood` do."""
    file, _, fragment = name.rpartition("#")
    if not file.lower().endswith((".pdf", ".svg")) or folder.has(name):
        file, fragment = name, ""
    try:
        path = folder.find(file)
    except BadValue as problem:
        code = "missing-image" if problem.code == "missing-file" else problem.code
        raise BadValue(problem.message, problem.hint, code) from None

    def fetch(link: str) -> bytes:
        return read_bytes(folder.find(str(path.absolute().parent / link)), FILE_SIZE)

    return read_image(path, fragment.strip(), fetch)


def read_image(path: Path, fragment: str = "", fetch: Fetch | None = None) -> ImageFile:
    """The contents decide what kind it is, since suffixes are often wrong."""
    # A PDF may be far larger than a picture, and is read once for all its pages.
    data = b"%PDF-" if path.suffix.lower() == ".pdf" else read_bytes(path, FILE_SIZE)
    if data.startswith(b"%PDF-"):
        from generator.load.images.pdf import PdfPage, read_pdf

        return PdfPage(read_pdf(path), fragment)
    return decode_image(data, path.name, path, fragment, fetch)


def decode_image(
    data: bytes, name: str, path: Path | None = None, layer: str = "", fetch: Fetch | None = None
) -> ImageFile:
    """Given its `path`, a picture's pixels need not stay in memory."""
    if not is_markup(data):
        return Raster(path or data, name)
    from generator.load.images.svg import read_svg

    return read_svg(data, name, layer, fetch)
