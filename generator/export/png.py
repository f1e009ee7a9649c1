"""PNG files, drawn on every core. They are rendered from the PDF, so the two cannot differ."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from itertools import chain, islice

from generator.core.findings import BadValue
from generator.core.length import INCH, Size
from generator.core.limits import RASTER_PIXELS
from generator.core.processes import InProcess, ProcessPool, usable_cores
from generator.export.drawing import LayeredImage, PageOfPdf, Pixels, Png, SinglePng, draw_pngs
from generator.export.folder import File
from generator.export.pdf import render_pdf
from generator.impose.document import Document, Page

_PIXELS_TO_A_BATCH = 14_000_000
_MOST_PIXELS_UNDER_WAY = 250_000_000
# Starting a process takes about as long as drawing two batches.
_FEWEST_BATCHES_TO_SHARE = 5


def pixel_size(size: Size, dpi: int) -> Pixels:
    width, height = (max(1, round(side / INCH * dpi)) for side in size)
    if width * height > RASTER_PIXELS.most:
        refusal = RASTER_PIXELS.refusal(f"a page of {size} at {dpi} dpi")
        most = int((RASTER_PIXELS.most / (size.width * size.height)) ** 0.5 * INCH)
        raise BadValue(refusal.message, f"Use --dpi {most} or less.", refusal.code)
    return width, height


def in_one_pdf(*pages: Page) -> Sequence[PageOfPdf]:
    pdf = render_pdf(Document("", "", "sheets", pages))
    return [PageOfPdf(pdf, number) for number in range(len(pages))]


def page_png(file: str, page: Page, dpi: int) -> SinglePng:
    return SinglePng(file, dpi, LayeredImage(pixel_size(page.size, dpi), in_one_pdf(page)))


def png_files(pngs: Iterable[Png]) -> Iterator[File]:
    """In order. The batches do not depend on the number of cores, and so neither do the bytes."""
    batches, cores = _batches(pngs), usable_cores()
    first = list(islice(batches, _FEWEST_BATCHES_TO_SHARE)) if cores > 1 else []
    is_shared = len(first) == _FEWEST_BATCHES_TO_SHARE
    try:
        with ProcessPool(cores) if is_shared else InProcess() as executor:
            yield from _in_order(chain(first, batches), executor, cores + 1 if is_shared else 0)
    except BrokenExecutor:
        message = "a worker process stopped before its pictures were drawn"
        hint = "It may have run out of memory. Close other programs, or use a lower --dpi."
        raise BadValue(message, hint, "worker-lost") from None


def _batches(pngs: Iterable[Png]) -> Iterator[list[Png]]:
    batch, area = [], 0
    for png in pngs:
        batch.append(png)
        area += png.area
        if area >= _PIXELS_TO_A_BATCH:
            yield batch
            batch, area = [], 0
    if batch:
        yield batch


def _in_order(batches: Iterable[list[Png]], executor: Executor, ahead: int) -> Iterator[File]:
    """No more than `ahead` batches wait, and fewer if they are large, which bounds the memory."""
    waiting: deque[tuple[Future[list[tuple[str, bytes]]], int]] = deque()
    for batch in batches:
        waiting.append((executor.submit(draw_pngs, batch), sum(png.area for png in batch)))
        while len(waiting) > ahead or sum(area for _, area in waiting) > _MOST_PIXELS_UNDER_WAY:
            yield from waiting.popleft()[0].result()
    while waiting:
        yield from waiting.popleft()[0].result()
