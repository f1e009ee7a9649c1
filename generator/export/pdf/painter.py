"""Marks as PDF drawing operators, with the forms, images and fonts that they call on."""

import math
from functools import lru_cache

from generator.core.colour import Colour
from generator.core.decimals import numbers, pdf_path
from generator.core.geometry import IDENTITY, Matrix, Path
from generator.core.marks import Group, Marks, MarkVisitor, PlacedImage, Shape, TextRun
from generator.export.pdf.images import embed_image
from generator.export.pdf.objects import PdfFile, PdfValue, Reference
from generator.export.pdf.reach import MITRE_LIMIT, reach_of
from generator.export.pdf.text import TextEncoder
from generator.impose.document import Page


class PdfPainter(MarkVisitor[str]):
    def __init__(self, file: PdfFile, repeated: set[int]) -> None:
        self._file = file
        self._repeated = repeated
        self._text = TextEncoder()
        self._forms: dict[int, tuple[str, Reference]] = {}
        self._images: dict[str, tuple[str, Reference]] = {}
        self._fonts: dict[str, PdfValue] = {}
        self._opacities: dict[str, PdfValue] = {}
        self._shared = {"Font": file.add(self._fonts), "ExtGState": file.add(self._opacities)}
        self._called: dict[str, Reference] = {}
        """The forms and images that the page or form being drawn has named."""

    def page(self, page: Page) -> dict[str, PdfValue]:
        """The page's `Contents` and `Resources`."""
        self._called = {}
        y_down = numbers(1, 0, 0, -1, 0, float(page.size.height))
        operators = [f"{y_down} cm {MITRE_LIMIT} M"]
        for placement in page.placements:
            operators.append(f"q {_clip(placement.clip)}{_move(placement.matrix)}")
            operators += *self._drawn_or_called(placement.frame.marks), "Q"
        operators += self._drawn_or_called(page.marks)
        contents = self._file.add_stream("\n".join(operators).encode())
        return {"Contents": contents, "Resources": {**self._shared, "XObject": self._called}}

    def embed_fonts(self) -> None:
        """Call this last, when every glyph in use is known."""
        self._fonts.update({font.name: font.embed(self._file) for font in self._text.fonts})

    def text(self, run: TextRun) -> str:
        _x, _y, _size, colour, _words = run
        text = f"{_rgb(colour)} rg {self._text.encode(run)}"
        return text if colour.alpha == 1 else self._faded(text, colour.alpha, 1)

    def shape(self, shape: Shape) -> str:
        outline, fill, stroke, stroke_width, dash, rounded, even_odd = shape
        stroke = stroke if stroke_width > 0 else None
        if not outline.segments or not (fill or stroke):
            return ""
        path, rule = pdf_path(outline), "*" if even_odd else ""
        filled = f"{_rgb(fill)} rg {path} f{rule}" if fill else ""
        if stroke:
            pen = _pen(stroke, stroke_width, dash, rounded)
            if not fill or stroke.alpha < 1 or fill.alpha < 1:
                # Painted in one operation, a see-through stroke would hide the fill beneath it.
                drawn = f"{filled} {pen} {path} S"
            else:
                drawn = f"{_rgb(fill)} rg {pen} {path} B{rule}"
        else:
            drawn = filled
        alphas = fill.alpha if fill else 1, stroke.alpha if stroke else 1
        return drawn if alphas == (1, 1) else self._faded(drawn, *alphas)

    def group(self, group: Group) -> str:
        marks, matrix, clip = group
        return "\n".join([f"q {_move(matrix)}{_clip(clip)}", *self._drawn_or_called(marks), "Q"])

    def image(self, image: PlacedImage) -> str:
        bitmap, box = image
        if bitmap.digest not in self._images:
            self._images[bitmap.digest] = f"I{len(self._images)}", embed_image(self._file, bitmap)
        place = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {place} cm {self._call(*self._images[bitmap.digest])} Q"

    def _drawn_or_called(self, marks: Marks) -> list[str]:
        if id(marks) not in self._repeated:
            return list(map(self.visit, marks))
        if id(marks) not in self._forms:
            form = self._form(marks)
            self._forms[id(marks)] = f"X{len(self._forms)}", form
        return [self._call(*self._forms[id(marks)])]

    def _form(self, marks: Marks) -> Reference:
        outer, self._called = self._called, {}
        operators = [f"{MITRE_LIMIT} M", *map(self.visit, marks)]
        called, self._called = self._called, outer
        reach = math.ceil(reach_of(marks))
        return self._file.add_stream(
            "\n".join(operators).encode(),
            Type="/XObject",
            Subtype="/Form",
            BBox=[-reach, -reach, reach, reach],
            Resources={**self._shared, "XObject": called},
        )

    def _call(self, name: str, reference: Reference) -> str:
        self._called[name] = reference
        return f"/{name} Do"

    def _faded(self, operators: str, fill: float, stroke: float) -> str:
        fill_level, stroke_level = round(fill * 1000), round(stroke * 1000)
        name = f"A{fill_level}_{stroke_level}"
        self._opacities[name] = {"ca": fill_level / 1000, "CA": stroke_level / 1000}
        return f"q /{name} gs {operators} Q"


def _move(matrix: Matrix) -> str:
    return "" if matrix == IDENTITY else f"{numbers(*matrix)} cm "


def _clip(path: Path | None) -> str:
    return "" if path is None else f"{pdf_path(path) or '0 0 0 0 re'} W n "


@lru_cache(maxsize=4096)
def _rgb(colour: Colour) -> str:
    return numbers(*(round(channel / 255, 4) for channel in colour[:3]))


@lru_cache(maxsize=4096)
def _pen(colour: Colour, width: float, dash: tuple[float, ...], rounded: bool) -> str:
    pattern = numbers(*dash) if any(dash) else ""
    return f"{_rgb(colour)} RG {numbers(width)} w {rounded:d} J {rounded:d} j [{pattern}]0 d"
