"""The script in which resvg and PDFium work on users' files, for `confined.py`.

It answers one pickled job after another. It imports nothing of ours, so that it starts quickly.
"""

import faulthandler
import pickle
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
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


def _answer(job: Callable[..., object], *arguments: object) -> tuple[DrawingFailure | None, object]:
    try:
        return None, job(*arguments)
    except MemoryError:
        return "memory", None
    except BaseException as error:  # A panic in Rust is no Exception.
        return "password" if "password" in str(error).lower() else "damage", None


def _serve(most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses.
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
    while True:
        job, arguments, seconds = pickle.load(sys.stdin.buffer)
        started = time.process_time()
        _end_after(seconds)
        answer = _answer(globals()[job], *arguments)
        _end_after(0)
        pickle.dump((*answer, time.process_time() - started), sys.stdout.buffer)
        sys.stdout.buffer.flush()
        del answer, arguments  # Their memory would count against the next job.


if __name__ == "__main__":
    with suppress(EOFError):  # Cutsheet has ended.
        _serve(int(sys.argv[1]))
