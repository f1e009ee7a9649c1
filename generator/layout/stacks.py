"""Shares out the room in a row or a column."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.core.geometry import Box
from generator.layout.boxes import Anchors, across, down
from generator.layout.canvas import Canvas
from generator.layout.lettering import set_text
from generator.layout.resolve import Resolved
from generator.model.elements import (
    SHARE_BEFORE,
    Element,
    IconElement,
    LineElement,
    RowElement,
    StackElement,
    TextElement,
)

_SLACK = 0.01
_SHRINK_STEPS = 6


class Stacking(NamedTuple):
    boxes: list[Box]
    scale: float
    """What text was shrunk by, to make everything fit."""
    fits: bool


class _Child(NamedTuple):
    element: Element
    children: Sequence[Resolved]
    along: Anchors
    crosswise: Anchors


class Stack:
    """Each child has its own size, or its natural one, or a share of what the others leave."""

    def __init__(self, stack: StackElement, children: Sequence[Resolved], canvas: Canvas) -> None:
        self._canvas = canvas
        self._stack = stack
        self._is_row = isinstance(stack, RowElement)
        along, crosswise = (across, down) if self._is_row else (down, across)
        self._children = [
            _Child(element := each.element, each.children, along(element), crosswise(element))
            for each in children
        ]
        self._gaps = stack.gap * max(0, len(children) - 1)

    def arrange(self, box: Box, scale: float) -> Stacking:
        length, breadth = (box.width, box.height) if self._is_row else (box.height, box.width)
        scale = self._fitting_scale(length, breadth, scale)
        sizes = self._sizes(length, breadth, scale)
        spare = length - self._taken(sizes, length)
        shares = [
            (1 if child.element.grow is None else child.element.grow) if size is None else 0
            for child, size in zip(self._children, sizes, strict=True)
        ]
        each_share = max(spare, 0) / sum(shares) if any(shares) else 0
        position, between = self._justified(0 if any(shares) else max(spare, 0))
        boxes = []
        for child, size, share in zip(self._children, sizes, shares, strict=True):
            before, after = _margins(child.along, length)
            extent = share * each_share if size is None else size
            offset, thickness = self._cross_span(child.crosswise, breadth)
            start = position + before
            if self._is_row:
                boxes.append(Box(box.x + start, box.y + offset, extent, thickness))
            else:
                boxes.append(Box(box.x + offset, box.y + start, thickness, extent))
            position = start + extent + after + between
        return Stacking(boxes, scale, spare >= -_SLACK)

    def _fitting_scale(self, length: float, breadth: float, most: float) -> float:
        def fits(scale: float) -> bool:
            return self._taken(self._sizes(length, breadth, scale), length) <= length + _SLACK

        if fits(most):
            return most
        least = 0.0
        for _ in range(_SHRINK_STEPS):
            middle = (least + most) / 2
            least, most = (middle, most) if fits(middle) else (least, middle)
        return least

    def _sizes(self, length: float, breadth: float, scale: float) -> list[float | None]:
        """None for a child that takes a share of the spare room."""
        sizes: list[float | None] = []
        for child in self._children:
            if child.along.size is not None:
                sizes.append(child.along.size.of(length))
            elif child.element.grow is not None:
                sizes.append(None)
            else:
                thickness = self._cross_span(child.crosswise, breadth)[1]
                sizes.append(self._natural(child, thickness, scale))
        return sizes

    def _natural(self, child: _Child, thickness: float, scale: float) -> float | None:
        match element := child.element:
            case TextElement() if element.text.strip():
                endless = (math.inf, thickness) if self._is_row else (thickness, math.inf)
                upright = element.with_values(valign="top", align="left")
                bounds = set_text(upright, Box(0, 0, *endless), self._canvas, scale).bounds
                return (bounds.width if self._is_row else bounds.height) + _SLACK
            case TextElement() | LineElement():
                return 0
            case IconElement():
                return thickness
            case StackElement() if not child.children:
                return 0
            case StackElement():
                inner = Stack(element, child.children, self._canvas)
                if inner._is_row == self._is_row:
                    return inner._natural_length(thickness, scale)
                return inner._natural_height(thickness, scale) if inner._is_row else None
        return None

    def _natural_length(self, breadth: float, scale: float) -> float | None:
        sizes = self._sizes(0, breadth, scale)
        # A size that is a share of the parent has come out as nothing.
        given = (child.along.size is not None for child in self._children)
        relative = any(own and not size for own, size in zip(given, sizes, strict=True))
        return None if relative or None in sizes else self._taken(sizes, 0)

    def _natural_height(self, width: float, scale: float) -> float | None:
        """A row in a column is as tall as its tallest text, or child with a height."""
        elements = [child.element for child in self._children]
        heights = [each.height.of(0) for each in elements if each.height is not None]
        trial = self.arrange(Box(0, 0, width, max(heights, default=0) or math.inf), scale)
        for element, box in zip(elements, trial.boxes, strict=True):
            if isinstance(element, TextElement) and element.height is None and box.width < math.inf:
                endless = Box(0, 0, box.width, math.inf)
                upright = element.with_values(valign="top")
                block = set_text(upright, endless, self._canvas, trial.scale)
                heights.append(block.bounds.height + _SLACK)
        return max(heights, default=0) or None

    def _taken(self, sizes: list[float | None], length: float) -> float:
        margins = (sum(_margins(child.along, length)) for child in self._children)
        return float(sum(filter(None, sizes)) + sum(margins) + self._gaps)

    def _justified(self, spare: float) -> tuple[float, float]:
        """Where the first child starts, and the room after each."""
        how, gap, count = self._stack.justify, self._stack.gap, len(self._children)
        if how == "between":
            return 0, gap + spare / max(1, count - 1)
        if how == "around":
            return spare / max(1, count) / 2, gap + spare / max(1, count)
        return spare * SHARE_BEFORE[how], gap

    def _cross_span(self, anchors: Anchors, breadth: float) -> tuple[float, float]:
        offset, thickness = anchors.span(breadth)
        if anchors.start is None and anchors.end is None:
            room = breadth - thickness - 2 * offset
            offset += room * SHARE_BEFORE[self._stack.align] if math.isfinite(room) else 0
        return offset, thickness


def _margins(anchors: Anchors, length: float) -> tuple[float, float]:
    """Along the flow, a child's position keys are the room that it keeps clear."""
    before, after = (
        measure.of(length)
        if measure is not None and math.isfinite(measure.points)
        else anchors.inset.of(length)
        for measure in (anchors.start, anchors.end)
    )
    return before, after
