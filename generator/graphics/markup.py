"""Marks as SVG markup. It holds numbers, colours and ids of our own, and never a user's text."""

from base64 import b64encode
from functools import lru_cache
from typing import NamedTuple

from generator.core.colour import WHITE, Colour
from generator.core.decimals import numbers, svg_path
from generator.core.geometry import IDENTITY, Path
from generator.core.marks import (
    Group,
    Joins,
    Marks,
    MarkVisitor,
    PlacedImage,
    Shape,
    TextRun,
    Typeface,
    Word,
)
from generator.core.paint import Gradient, Paint, Stop
from generator.graphics.bounds import bounds_of
from generator.graphics.letters import is_outline_only, letterforms, outline_of

_GRADIENTS = {
    "linear": ("linearGradient", 'x1="0" y1="0" x2="1" y2="0"'),
    "radial": ("radialGradient", 'cx="0" cy="0" r="1"'),
}


class Spelling(NamedTuple):
    """How to draw a word: the start of a `use`, and the definitions that it needs, by id."""

    use: str
    definitions: dict[str, str]


class Parts:
    """The glyphs and words that the pages of a document share."""

    def __init__(self) -> None:
        self.words: dict[Word, Spelling] = {}
        self._glyphs: dict[tuple[str, int], tuple[str, str]] = {}

    def spell(self, word: Word) -> Spelling:
        definitions, uses = {}, []
        for glyph in word.glyphs:
            name, outline = self._glyph(word.face, glyph.id)
            if outline:
                definitions[name] = outline
                rise = f' y="{glyph.y:.4f}"' if glyph.y else ""
                uses.append(f'<use xlink:href="#{name}" x="{glyph.x:.4f}"{rise}/>')
        name = f"w{len(self.words)}"
        if uses:
            definitions[name] = f'<g id="{name}">{"".join(uses)}</g>'
        self.words[word] = Spelling(f'<use xlink:href="#{name}"' if uses else "", definitions)
        return self.words[word]

    def _glyph(self, face: Typeface, glyph: int) -> tuple[str, str]:
        key = face.digest, glyph
        if key not in self._glyphs:
            name, outline = f"g{len(self._glyphs)}", svg_path(face.outline(glyph))
            self._glyphs[key] = name, outline and f'<path id="{name}" d="{outline}"/>'
        return self._glyphs[key]


class SvgPainter(MarkVisitor[str]):
    """Draws one page, and gathers the definitions that it refers to."""

    def __init__(self, parts: Parts, repeated: set[int]) -> None:
        self._parts = parts
        self._repeated = repeated
        self._words: dict[Word, str] = {}
        self._names: dict[object, str] = {}
        self._definitions: dict[str, str] = {}

    def definitions(self) -> str:
        return "\n".join(["<defs>", *self._definitions.values(), "</defs>"])

    def clip(self, path: Path) -> str:
        """A value for `clip-path`."""
        name = self._names.get(path) or self._define(
            path, "clipPath", f'><path d="{svg_path(path)}"/></clipPath>'
        )
        return f"url(#{name})"

    def draw(self, marks: Marks) -> str:
        return "\n".join(map(self.visit, marks))

    def shape(self, shape: Shape) -> str:
        path, fill, stroke, stroke_width, dash, rounded, even_odd, joins = shape
        style = self._paint("fill", fill) if fill else ' fill="none"'
        if even_odd:
            style += ' fill-rule="evenodd"'
        if stroke and stroke_width > 0:
            style += self._paint("stroke", stroke) + _pen(stroke_width, dash, rounded, joins)
        return f'<path d="{_path_data(path)}"{style}/>'

    def group(self, group: Group) -> str:
        marks, matrix, clip, opacity, mask = group
        style = "" if matrix == IDENTITY else f' transform="matrix({numbers(*matrix)})"'
        if clip is not None:
            style += f' clip-path="{self.clip(clip)}"'
        if opacity < 1:
            style += f' opacity="{opacity:.3f}"'
        if mask:
            style += f' mask="url(#{self._mask(mask, marks)})"'
        if id(marks) not in self._repeated:
            return f"<g{style}>{self.draw(marks)}</g>"
        name = self._names.get(id(marks)) or self._define(
            id(marks), "g", f">{self.draw(marks)}</g>"
        )
        return f'<g{style}><use xlink:href="#{name}"/></g>'

    def _define(self, key: object, tag: str, rest: str) -> str:
        name = self._names[key] = f"d{len(self._names)}"
        self._definitions[name] = f'<{tag} id="{name}"{rest}'
        return name

    def text(self, run: TextRun) -> str:
        left, baseline, size, colour, words, stroke, _stroke_width = run
        outline = self.shape(outline_of(run)) if stroke else ""
        if is_outline_only(run):
            return outline
        if isinstance(colour, Gradient):
            return outline + self.shape(Shape(letterforms(run), colour))
        place = numbers(size, 0, 0, size, left, baseline)
        parts = [f'{outline}<g transform="matrix({place})"{_flat("fill", colour)}>']
        x = 0.0
        for word in words:
            use = self._words.get(word)
            if use is None:
                use, definitions = self._parts.words.get(word) or self._parts.spell(word)
                self._words[word] = use
                self._definitions.update(definitions)
            if use:
                parts.append(f'{use} x="{x:.4f}"/>')
            x += word.width
        return "".join(parts) + "</g>"

    def image(self, image: PlacedImage) -> str:
        bitmap, box = image
        name = self._names.get(bitmap.digest) or self._define(
            bitmap.digest,
            "image",
            f' width="{bitmap.width}" height="{bitmap.height}" preserveAspectRatio="none"'
            f' xlink:href="data:image/{bitmap.format};base64,{b64encode(bitmap.data).decode()}"/>',
        )
        place = numbers(box.width / bitmap.width, 0, 0, box.height / bitmap.height, box.x, box.y)
        return f'<use xlink:href="#{name}" transform="matrix({place})"/>'

    def _paint(self, role: str, paint: Paint) -> str:
        if isinstance(paint, Colour):
            return _flat(role, paint)
        tag, geometry = _GRADIENTS[paint.kind]
        name = self._names.get(paint) or self._define(
            paint,
            tag,
            f' gradientUnits="userSpaceOnUse" {geometry}'
            f' gradientTransform="matrix({numbers(*paint.matrix)})">{_stops(paint)}</{tag}>',
        )
        return f' {role}="url(#{name})"'

    def _mask(self, mask: Gradient, marks: Marks) -> str:
        """An SVG mask goes by lightness times opacity, so it is painted in white."""
        stops = (Stop(at, WHITE._replace(alpha=colour.alpha)) for at, colour in mask.stops)
        fill = self._paint("fill", mask._replace(stops=tuple(stops)))
        box = bounds_of(marks).inset(-1)
        area = 'x="{}" y="{}" width="{}" height="{}"'.format(*numbers(*box).split())
        return self._names.get((mask, box)) or self._define(
            (mask, box), "mask", f' maskUnits="userSpaceOnUse" {area}><rect {area}{fill}/></mask>'
        )


_path_data = lru_cache(maxsize=4096)(svg_path)


def _stops(gradient: Gradient) -> str:
    return "".join(
        f'<stop offset="{numbers(at)}" stop-color="{each.hex}" stop-opacity="{each.alpha:.3f}"/>'
        for at, each in gradient.stops
    )


@lru_cache(maxsize=4096)
def _pen(width: float, dash: tuple[float, ...], rounded: bool, joins: Joins | None) -> str:
    dashed = f' stroke-dasharray="{numbers(*dash)}"' if any(dash) else ""
    ends = ' stroke-linecap="round" stroke-linejoin="round"' if rounded else ""
    if joins:
        cap, join, limit = joins
        ends = f' stroke-linecap="{cap}" stroke-linejoin="{join}" stroke-miterlimit="{limit:g}"'
    return f' stroke-width="{numbers(width)}"{dashed}{ends}'


@lru_cache(maxsize=4096)
def _flat(role: str, colour: Colour) -> str:
    opacity = "" if colour.alpha == 1 else f' {role}-opacity="{colour.alpha:.3f}"'
    return f' {role}="{colour.hex}"{opacity}'
