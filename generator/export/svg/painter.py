"""Marks as SVG markup. It holds numbers, colours and ids of our own, and never a user's text."""

from base64 import b64encode
from functools import lru_cache
from typing import NamedTuple

from generator.core.colour import Colour
from generator.core.decimals import numbers, svg_path
from generator.core.geometry import IDENTITY, Matrix, Path
from generator.core.marks import (
    Group,
    Marks,
    MarkVisitor,
    PlacedImage,
    Shape,
    TextRun,
    Typeface,
    Word,
)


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

    def moved(self, marks: Marks, matrix: Matrix, clip: Path | None = None) -> str:
        transform = "" if matrix == IDENTITY else f' transform="matrix({numbers(*matrix)})"'
        clipped = "" if clip is None else f' clip-path="{self.clip(clip)}"'
        if id(marks) not in self._repeated:
            return f"<g{transform}{clipped}>{self.draw(marks)}</g>"
        name = self._names.get(id(marks)) or self._define(
            id(marks), "g", f">{self.draw(marks)}</g>"
        )
        return f'<g{transform}{clipped}><use xlink:href="#{name}"/></g>'

    def draw(self, marks: Marks) -> str:
        return "\n".join(map(self.visit, marks))

    def shape(self, shape: Shape) -> str:
        return _shape(shape)

    def group(self, group: Group) -> str:
        marks, matrix, clip = group
        return self.moved(marks, matrix, clip)

    def _define(self, key: object, tag: str, rest: str) -> str:
        name = self._names[key] = f"d{len(self._names)}"
        self._definitions[name] = f'<{tag} id="{name}"{rest}'
        return name

    def text(self, run: TextRun) -> str:
        left, baseline, size, colour, words = run
        place = numbers(size, 0, 0, size, left, baseline)
        parts = [f'<g transform="matrix({place})"{_paint("fill", colour)}>']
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


@lru_cache(maxsize=4096)
def _shape(shape: Shape) -> str:
    path, fill, stroke, stroke_width, dash, rounded, even_odd = shape
    style = _paint("fill", fill) if fill else ' fill="none"'
    if even_odd:
        style += ' fill-rule="evenodd"'
    if stroke and stroke_width > 0:
        style += f'{_paint("stroke", stroke)} stroke-width="{numbers(stroke_width)}"'
        if any(dash):
            style += f' stroke-dasharray="{numbers(*dash)}"'
        if rounded:
            style += ' stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{svg_path(path)}"{style}/>'


@lru_cache(maxsize=4096)
def _paint(role: str, colour: Colour) -> str:
    opacity = "" if colour.alpha == 1 else f' {role}-opacity="{colour.alpha:.3f}"'
    return f' {role}="{colour.hex}"{opacity}'
