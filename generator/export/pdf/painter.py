"""Marks as PDF drawing operators, with the forms, images and fonts that they call on."""

import math
from functools import lru_cache

from generator.core.colour import Colour
from generator.core.decimals import numbers, pdf_path
from generator.core.geometry import IDENTITY, Matrix, Path
from generator.core.marks import Group, Marks, Picture, Shape, TextRun
from generator.export.pdf.images import embed_image
from generator.export.pdf.objects import PdfFile, Reference, Value
from generator.export.pdf.text import TextEncoder
from generator.impose.document import Page

MITRE_LIMIT = 4
"""As in SVG. PDF's own default of 10 would draw sharp corners differently."""


class Stream:
    """The operators of one page or form, and the forms and images that they name."""

    def __init__(self, *operators: str) -> None:
        self.operators = list(operators)
        self.objects: dict[str, Reference] = {}

    def call(self, name: str, reference: Reference) -> str:
        self.objects[name] = reference
        return f"/{name} Do"

    def encode(self) -> bytes:
        return "\n".join(self.operators).encode()


class Painter:
    def __init__(self, file: PdfFile, repeated: set[int]) -> None:
        self._file = file
        self._repeated = repeated
        self._text = TextEncoder()
        self._forms: dict[int, tuple[str, Reference]] = {}
        self._images: dict[str, tuple[str, Reference]] = {}
        self._fonts: dict[str, Value] = {}
        self._opacities: dict[str, Value] = {}
        self._shared = {"Font": file.add(self._fonts), "ExtGState": file.add(self._opacities)}

    def page(self, page: Page) -> dict[str, Value]:
        """The page's `Contents` and `Resources`."""
        y_down = numbers(1, 0, 0, -1, 0, float(page.size.height))
        stream = Stream(f"{y_down} cm {MITRE_LIMIT} M")
        for placement in page.placements:
            stream.operators.append(f"q {_clip(placement.clip)}{_move(placement.matrix)}")
            self._draw_or_call(placement.frame.marks, stream)
            stream.operators.append("Q")
        self._draw_or_call(page.marks, stream)
        contents = self._file.add_stream(stream.encode())
        return {"Contents": contents, "Resources": self._resources(stream)}

    def embed_fonts(self) -> None:
        """Call this last, when every glyph in use is known."""
        self._fonts.update({font.name: font.embed(self._file) for font in self._text.fonts})

    def _resources(self, stream: Stream) -> dict[str, Value]:
        return {**self._shared, "XObject": stream.objects}

    def _draw_or_call(self, marks: Marks, stream: Stream) -> None:
        if id(marks) not in self._repeated:
            self._draw(marks, stream)
            return
        if id(marks) not in self._forms:
            form = self._form(marks)
            self._forms[id(marks)] = f"X{len(self._forms)}", form
        stream.operators.append(stream.call(*self._forms[id(marks)]))

    def _form(self, marks: Marks) -> Reference:
        stream = Stream(f"{MITRE_LIMIT} M")
        self._draw(marks, stream)
        reach = math.ceil(_reach(marks))
        return self._file.add_stream(
            stream.encode(),
            Type="/XObject",
            Subtype="/Form",
            BBox=[-reach, -reach, reach, reach],
            Resources=self._resources(stream),
        )

    def _draw(self, marks: Marks, stream: Stream) -> None:
        write = stream.operators.append
        for mark in marks:
            if isinstance(mark, TextRun):
                text = f"{_rgb(mark.colour)} rg {self._text.encode(mark)}"
                write(text if mark.colour.alpha == 1 else self._faded(text, mark.colour.alpha, 1))
            elif isinstance(mark, Shape):
                write(self._shape(mark))
            elif isinstance(mark, Group):
                write(f"q {_move(mark.matrix)}{_clip(mark.clip)}")
                self._draw_or_call(mark.marks, stream)
                write("Q")
            else:
                write(self._picture(mark, stream))

    def _shape(self, shape: Shape) -> str:
        fill = shape.fill
        stroke = shape.stroke if shape.stroke_width > 0 else None
        if not shape.path.segments or not (fill or stroke):
            return ""
        path, rule = pdf_path(shape.path), "*" if shape.even_odd else ""
        filled = f"{_rgb(fill)} rg {path} f{rule}" if fill else ""
        if stroke:
            pen = _pen(stroke, shape.stroke_width, shape.dash, shape.rounded)
            if not fill or stroke.alpha < 1 or fill.alpha < 1:
                # Painted in one operation, a see-through stroke would hide the fill beneath it.
                drawn = f"{filled} {pen} {path} S"
            else:
                drawn = f"{_rgb(fill)} rg {pen} {path} B{rule}"
        else:
            drawn = filled
        alphas = fill.alpha if fill else 1, stroke.alpha if stroke else 1
        return drawn if alphas == (1, 1) else self._faded(drawn, *alphas)

    def _faded(self, operators: str, fill: float, stroke: float) -> str:
        fill_level, stroke_level = round(fill * 1000), round(stroke * 1000)
        name = f"A{fill_level}_{stroke_level}"
        self._opacities[name] = {"ca": fill_level / 1000, "CA": stroke_level / 1000}
        return f"q /{name} gs {operators} Q"

    def _picture(self, picture: Picture, stream: Stream) -> str:
        bitmap, box = picture
        if bitmap.digest not in self._images:
            self._images[bitmap.digest] = f"I{len(self._images)}", embed_image(self._file, bitmap)
        place = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {place} cm {stream.call(*self._images[bitmap.digest])} Q"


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


def _reach(marks: Marks) -> float:
    """No ink lies further than this from the origin, across or down. A form clips at its box."""
    reach = 0.0
    for mark in marks:
        if isinstance(mark, TextRun):
            ems = sum(abs(word.width) for word in mark.words) + 4
            far = max(abs(mark.x), abs(mark.y)) + ems * mark.size
        elif isinstance(mark, Group):
            a, b, c, d, e, f = map(abs, mark.matrix)
            inner = _reach(mark.marks) if mark.clip is None else _path_reach(mark.clip)
            far = inner * max(a + c, b + d) + max(e, f)
        elif isinstance(mark, Shape):
            far = _path_reach(mark.path) + mark.stroke_width * MITRE_LIMIT
        else:
            far = max(map(abs, (mark.box.x, mark.box.y, mark.box.right, mark.box.bottom)))
        reach = max(reach, far)
    return reach


def _path_reach(path: Path) -> float:
    values = [value for _, points in path.segments for point in points for value in point]
    return max(map(abs, values), default=0)
