"""What resvg and PDFium do with users' files. It is run in a worker process, by `within_limits`.

This module imports nothing of ours, so that the worker starts quickly.
"""

import faulthandler
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from typing import Any, Literal, TypeAlias

DrawingFailure: TypeAlias = Literal["damage", "password", "memory", "time"]

OUT_OF_TIME = 1 if sys.platform == "win32" else -signal.SIGPROF
"""The exit status of a process that was stopped by its timer."""


def svg_as_png(svg: str, options: dict[str, Any]) -> bytes:
    import resvg_py

    return resvg_py.svg_to_bytes(svg, **options)


def count_pages(file: str) -> int:
    with _pdf(file) as document:
        return len(document)


def measure_page(file: str, index: int) -> tuple[Any, ...]:
    """Its size as shown, its degrees of rotation, and its outer, trim and bleed boxes."""
    with _pdf(file) as document, closing(document[index]) as page:
        boxes = page.get_bbox(), page.get_trimbox(False), page.get_bleedbox(False)
        return page.get_size(), page.get_rotation(), *boxes


def page_as_bgra(file: str, index: int, matrix: tuple[float, ...], size: tuple[int, int]) -> bytes:
    from pypdfium2 import PdfBitmap, raw

    with (
        _pdf(file) as document,
        closing(document[index]) as page,
        closing(PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA)) as bitmap,
    ):
        bitmap.fill_rect((255, 255, 255, 0), 0, 0, *size)
        clip, flags = raw.FS_RECTF(0, 0, *size), raw.FPDF_ANNOT | raw.FPDF_PRINTING
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, raw.FS_MATRIX(*matrix), clip, flags)
        return bytes(bitmap.buffer)


@contextmanager
def _pdf(file: str) -> Iterator[Any]:
    from pypdfium2 import PdfDocument

    with open(file, "rb") as stream, closing(PdfDocument(stream)) as document:  # noqa: PTH123
        yield document


def _end_after(seconds: float) -> None:
    """0 stops the timer. Where it can, it counts processor time, which other programs leave be."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
    elif seconds:
        faulthandler.dump_traceback_later(seconds, exit=True)
    else:
        faulthandler.cancel_dump_traceback_later()


def within_limits(
    seconds: float, most_bytes: int, job: Callable[..., object], *arguments: object
) -> tuple[DrawingFailure | None, Any, float]:
    """How the job failed, or its result; and the time that it took. A limit may end the process."""
    _confine(most_bytes)
    started = time.process_time()
    _end_after(seconds)
    try:
        return None, job(*arguments), time.process_time() - started
    except MemoryError:
        return "memory", None, 0
    except BaseException as error:  # A panic in Rust is no Exception.
        return "password" if "password" in str(error).lower() else "damage", None, 0
    finally:
        _end_after(0)


@cache
def _confine(most_bytes: int) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # Their last words mean nothing to a designer.
    if sys.platform == "win32":
        os.chdir(sys.prefix)  # The folder that a process stands in cannot be renamed.
    else:
        import resource

        with suppress(ValueError, OSError):  # macOS refuses.
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
