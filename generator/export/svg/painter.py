"""Marks as SVG markup. It holds numbers, colours and ids of our own, and never a user's text."""

from base64 import b64encode
from functools import lru_cache
from typing import NamedTuple

from generator.core.colour import Colour
from generator.core.decimals import numbers, svg_path
from generator.core.geometry import IDENTITY, Matrix, Path
from generator.core.marks import Group, Marks, Picture, Shape, TextRun, Typeface, Word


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


class Painter:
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
        drawn = []
        for mark in marks:
            if isinstance(mark, TextRun):
                drawn.append(self._text(mark))
            elif isinstance(mark, Shape):
                drawn.append(_shape(mark))
            elif isinstance(mark, Group):
                drawn.append(self.moved(mark.marks, mark.matrix, mark.clip))
            else:
                drawn.append(self._picture(mark))
        return "\n".join(drawn)

    def _define(self, key: object, tag: str, rest: str) -> str:
        name = self._names[key] = f"d{len(self._names)}"
        self._definitions[name] = f'<{tag} id="{name}"{rest}'
        return name

    def _text(self, run: TextRun) -> str:
        place = numbers(run.size, 0, 0, run.size, run.x, run.y)
        parts = [f'<g transform="matrix({place})"{_paint("fill", run.colour)}>']
        x = 0.0
        for word in run.words:
            use = self._words.get(word)
            if use is None:
                use, definitions = self._parts.words.get(word) or self._parts.spell(word)
                self._words[word] = use
                self._definitions.update(definitions)
            if use:
                parts.append(f'{use} x="{x:.4f}"/>')
            x += word.width
        return "".join(parts) + "</g>"

    def _picture(self, picture: Picture) -> str:
        bitmap, box = picture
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
    style = _paint("fill", shape.fill) if shape.fill else ' fill="none"'
    if shape.even_odd:
        style += ' fill-rule="evenodd"'
    if shape.stroke and shape.stroke_width > 0:
        style += f'{_paint("stroke", shape.stroke)} stroke-width="{numbers(shape.stroke_width)}"'
        if any(shape.dash):
            style += f' stroke-dasharray="{numbers(*shape.dash)}"'
        if shape.rounded:
            style += ' stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{svg_path(shape.path)}"{style}/>'


@lru_cache(maxsize=4096)
def _paint(role: str, colour: Colour) -> str:
    opacity = "" if colour.alpha == 1 else f' {role}-opacity="{colour.alpha:.3f}"'
    return f' {role}="{colour.hex}"{opacity}'
