"""Marks as PDF drawing operators."""

from functools import lru_cache

from generator.core.colour import Colour
from generator.core.decimals import numbers, pdf_path
from generator.core.geometry import IDENTITY, Matrix, Path
from generator.core.marks import (
    MITRE_LIMIT,
    Group,
    Joins,
    Marks,
    MarkVisitor,
    PlacedImage,
    Shape,
    TextRun,
)
from generator.core.paint import Gradient, Paint, is_opaque
from generator.export.pdf.objects import PdfFile, PdfValue
from generator.export.pdf.resources import Resources
from generator.export.pdf.text import TextEncoder
from generator.graphics.bounds import bounds_of
from generator.graphics.letters import is_outline_only, letterforms, outline_of
from generator.impose.document import Page


class PdfPainter(MarkVisitor[str]):
    def __init__(self, file: PdfFile, repeated: set[int], jpeg_quality: int | None) -> None:
        self._file = file
        self._repeated = repeated
        self._text = TextEncoder()
        self._resources = Resources(file, jpeg_quality)

    def page(self, page: Page) -> dict[str, PdfValue]:
        """The page's `Contents` and `Resources`."""
        y_down = numbers(1, 0, 0, -1, 0, float(page.size.height))
        operators = [f"{y_down} cm {MITRE_LIMIT} M"]
        with self._resources.gathering() as resources:
            for placement in page.placements:
                operators.append(f"q {_clip(placement.clip)}{_move(placement.matrix)}")
                operators += *self._drawn_or_called(placement.frame.marks), "Q"
            operators += self._drawn_or_called(page.marks)
        contents = self._file.add_stream("\n".join(operators).encode())
        return {"Contents": contents, "Resources": resources}

    def embed_fonts(self) -> None:
        """Call this last, when every glyph in use is known."""
        self._resources.fonts |= {font.name: font.embed(self._file) for font in self._text.fonts}

    def text(self, run: TextRun) -> str:
        _x, _y, _size, colour, _words, stroke, _stroke_width = run
        if stroke:
            letters = "" if is_outline_only(run) else self.text(run._replace(stroke=None))
            return f"{self.shape(outline_of(run))}\n{letters}"
        text = self._text.encode(run)
        if isinstance(colour, Gradient):
            # Not every kind of font can be a clip, so the text lies unseen on its own shapes.
            return f"{self.shape(Shape(letterforms(run), colour))} {self._faded(text, 0)}"
        return self._faded(f"{_rgb(colour)} rg {text}", colour.alpha)

    def shape(self, shape: Shape) -> str:
        outline, fill, stroke, stroke_width, dash, rounded, even_odd, joins = shape
        stroke = stroke if stroke_width > 0 else None
        if not outline.segments:
            return ""
        path, rule = pdf_path(outline), "*" if even_odd else ""
        filled = self._filled(shape, fill, path, rule) if fill else ""
        if not stroke:
            return filled
        pen = _pen(stroke_width, dash, rounded) + (_joins(joins) if joins else "")
        stroking = f"{pen} {path} S"
        if isinstance(stroke, Gradient):
            drawn = f"{filled} {self._gradient_stroke(shape, stroke, stroking)}"
        elif isinstance(fill, Colour) and fill.alpha == stroke.alpha == 1:
            drawn = f"{_rgb(fill)} rg {_rgb(stroke)} RG {pen} {path} B{rule}"
        else:  # Painted in one operation, a see-through stroke would hide the fill beneath it.
            drawn = f"{filled} {self._faded(f'{_rgb(stroke)} RG {stroking}', stroke.alpha)}"
        return f"q {drawn} Q" if joins else drawn

    def group(self, group: Group) -> str:
        marks, matrix, clip, opacity, mask = group
        if opacity == 1 and not mask:
            drawn = self._drawn_or_called(marks)
        else:
            masked = self._resources.mask(mask, bounds_of(marks)) if mask else ""
            drawn = [masked, self._faded(self._form(marks, as_layer=True), opacity)]
        return "\n".join([f"q {_move(matrix)}{_clip(clip)}", *drawn, "Q"])

    def image(self, image: PlacedImage) -> str:
        bitmap, box = image
        place = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {place} cm {self._resources.image(bitmap)} Q"

    def _filled(self, shape: Shape, fill: Paint, path: str, rule: str) -> str:
        if isinstance(fill, Colour):
            return self._faded(f"{_rgb(fill)} rg {path} f{rule}", fill.alpha)
        shaded = f"{path} W{rule} n {_move(fill.matrix)}{self._resources.shading(fill)}"
        return f"q {self._see_through(shape, fill)}{shaded} Q"

    def _gradient_stroke(self, shape: Shape, stroke: Gradient, stroking: str) -> str:
        """A pattern is placed on the page or form that uses it, so this needs a form."""
        form = self._resources.form(
            shape,
            lambda: (f"{self._resources.pattern(stroke)} {stroking}", bounds_of((shape,))),
            as_layer=not is_opaque(stroke),
        )
        return f"q {self._see_through(shape, stroke)}{form} Q"

    def _see_through(self, shape: Shape, gradient: Gradient) -> str:
        if is_opaque(gradient):
            return ""
        return f"{self._resources.mask(gradient, bounds_of((shape,)))} "

    def _drawn_or_called(self, marks: Marks) -> list[str]:
        return [self._form(marks)] if id(marks) in self._repeated else list(map(self.visit, marks))

    def _form(self, marks: Marks, as_layer: bool = False) -> str:
        return self._resources.form(
            id(marks), lambda: ("\n".join(map(self.visit, marks)), bounds_of(marks)), as_layer
        )

    def _faded(self, operators: str, alpha: float) -> str:
        return operators if alpha == 1 else f"q {self._resources.opacity(alpha)} {operators} Q"


def _joins(joins: Joins) -> str:
    cap = ("butt", "round", "square").index(joins.cap)
    join = ("miter", "round", "bevel").index(joins.join)
    return f" {cap} J {join} j {numbers(joins.mitre_limit)} M"


def _move(matrix: Matrix) -> str:
    return "" if matrix == IDENTITY else f"{numbers(*matrix)} cm "


def _clip(path: Path | None) -> str:
    return "" if path is None else f"{pdf_path(path) or '0 0 0 0 re'} W n "


@lru_cache(maxsize=4096)
def _rgb(colour: Colour) -> str:
    return numbers(*(round(channel / 255, 4) for channel in colour[:3]))


@lru_cache(maxsize=4096)
def _pen(width: float, dash: tuple[float, ...], rounded: bool) -> str:
    pattern = numbers(*dash) if any(dash) else ""
    return f"{numbers(width)} w {rounded:d} J {rounded:d} j [{pattern}]0 d"
