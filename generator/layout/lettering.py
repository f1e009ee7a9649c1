"""Draws a text element, and reports text that a reader would lose."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import product

from generator.core.geometry import IDENTITY, Box, Point
from generator.core.length import MM
from generator.layout.boxes import Anchors
from generator.layout.canvas import SLACK, Canvas, Drawn
from generator.layout.paints import flat_colour, painted_text
from generator.layout.problems import Problem
from generator.layout.text.arcs import Arc
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import TextBlock
from generator.load.fonts import install_hint
from generator.model.elements import TextElement
from generator.model.template import Blueprint
from generator.model.values import Distance

SMALLEST_TYPE = 6.0
# A line's box is taller than its letters by about this share of the type size, above and below.
_LEADING = 0.2
_ARC_STEPS = 24


def set_text(element: TextElement, box: Box, canvas: Canvas, scale: float) -> TextBlock:
    """`scale` shrinks the type towards its minimum, when a row or column is short of room."""
    least = min(element.min_size, element.size)
    style = TextStyle(
        font=element.font,
        size=max(least, element.size * scale),
        min_size=least,
        colour=flat_colour(element),
        bold=element.bold,
        italic=element.italic,
        align=element.align,
        valign=element.valign,
        line_height=element.line_height,
        tracking=element.tracking,
        markup=element.markup,
        small_caps=element.small_caps,
        hanging=element.hanging,
        hyphenate=element.hyphenate,
        keywords=element.keywords and element.markup,
        avoid=tuple(_obstacles(element, box)) if element.avoid else (),
    )
    return canvas.assets.typesetter.set(element.text, style, box)


def draw_text(
    blueprint: Blueprint, element: TextElement, box: Box, canvas: Canvas, scale: float
) -> Drawn:
    if not element.text.strip():
        return Drawn()
    arc = None
    if element.arc != "none":
        arc = Arc.within(box, element.size * element.line_height, at_top=element.arc == "top")
    block = set_text(element, arc.line if arc else box, canvas, scale)
    if element.same_size:
        canvas.sizes.note(blueprint, block.size)
    marks = arc.bent(block.marks, canvas.assets.typesetter.fonts) if arc else block.marks
    marks = painted_text(marks, element)
    clearance = _clearance(block, arc, canvas)
    return Drawn(marks, tuple(_problems(blueprint, element.text, block, clearance, canvas)))


def _obstacles(element: TextElement, box: Box) -> Iterator[Box]:
    for each in element.avoid:
        x, width = Anchors(each.x, each.right, each.width, Distance()).span(box.width)
        y, height = Anchors(each.y, each.bottom, each.height, Distance()).span(box.height)
        # A row or column measures its text in an endless box, which has no far side.
        if math.isfinite(x + y) and width > 0 and height > 0:
            yield Box(box.x + x, box.y + y, width, height)


def describe_text(blueprint: Blueprint, text: str) -> str:
    """Names the field that the text came from, and quotes how it starts."""
    formula = blueprint.formulas.get("text")
    fields = re.findall(r"\{\{\s*([\w.]+(?:\[[^]]*\])?)", str(formula.source)) if formula else []
    start = " ".join(text.split())
    quoted = f'"{start[:24]}…"' if len(start) > 25 else f'"{start}"'
    return f"{fields[-1]} ({quoted})" if fields else quoted


def _problems(
    blueprint: Blueprint, text: str, block: TextBlock, clearance: float, canvas: Canvas
) -> Iterator[Problem]:
    place = blueprint.place
    if block.missing:
        yield from _missing_glyphs(blueprint, text, block.missing)
    for name in block.unknown_icons:
        message = f"there is no icon :{name}:, so it is printed as typed"
        yield Problem("warning", "unknown-icon", message, canvas.assets.icons.hint(name), place)
    for fault in dict.fromkeys(block.faults):
        yield Problem(*fault, place)
    if block.size < SMALLEST_TYPE - SLACK:
        hint = f"Keep size and min_size at {SMALLEST_TYPE:g}pt or more."
        yield Problem("warning", "small-text", "this text is too small to read", hint, place)
    elif block.size * block.least_scale < SMALLEST_TYPE - SLACK:
        needed = math.ceil(SMALLEST_TYPE / block.least_scale * 10) / 10
        message = "words that markup makes smaller are too small to read in this text"
        hint = f"Keep size and min_size at {needed:g}pt or more, or leave the words at full size."
        yield Problem("warning", "small-text", message, hint, place)
    if not block.fits:
        message = (
            f"{describe_text(blueprint, text)} does not fit its box, even at {block.size:g} pt"
        )
        hint = "Shorten the text, or give it a larger box or a larger card."
        yield Problem("error", "text-overflow", message, hint, place)
    elif clearance < -SLACK:
        message = f"{describe_text(blueprint, text)} runs off the piece"
        yield Problem("error", "text-overflow", message, "Move its box inside the cut.", place)
    elif clearance < canvas.safe_margin - SLACK:
        message = f"{describe_text(blueprint, text)} is {clearance / MM:.1f} mm from the cut"
        hint = f"Keep text {canvas.safe_margin / MM:.1f} mm inside, since cuts and backs drift."
        yield Problem("warning", "text-near-edge", message, hint, place)


def _missing_glyphs(blueprint: Blueprint, text: str, missing: Iterable[str]) -> Iterator[Problem]:
    """One problem for each font to install, not one for each letter of a Chinese sentence."""
    by_hint: dict[str, list[str]] = {}
    for character in missing:
        by_hint.setdefault(install_hint(character), []).append(character)
    for hint, (first, *others) in by_hint.items():
        named = f"{first!r} (U+{ord(first[0]):04X} {unicodedata.name(first[0], '')})"
        named += f" or any of {''.join(others)!r}" if others else ""
        message = f"no font has {named}, in {describe_text(blueprint, text)}"
        yield Problem("error", "missing-glyph", message, hint, blueprint.place)


def _clearance(block: TextBlock, arc: Arc | None, canvas: Canvas) -> float:
    """How far inside the cut the letters stay."""
    box, spare = block.bounds, min(block.size * _LEADING, block.bounds.height / 2)
    edges = box.y + spare, box.bottom - spare
    corners: Iterable[Point] = product((box.x, box.right), edges)
    if arc:
        along = (box.x + box.width * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        corners = (arc.at(x).apply((x, y)) for x, y in product(along, edges))
    turned = corners if canvas.turn == IDENTITY else map(canvas.turn.apply, corners)
    return canvas.die.depth_of(turned, canvas.piece)
