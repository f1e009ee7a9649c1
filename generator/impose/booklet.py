"""A rulebook's pages, two to a side, in the order that folds into a booklet."""

from collections.abc import Sequence

from generator.core.geometry import Matrix
from generator.core.length import Size
from generator.core.marks import Group
from generator.impose.document import Page
from generator.layout.frame import Frame

PAGES_TO_A_SHEET = 4


def booklet_page(paper: Size) -> Size:
    """Half the paper."""
    return Size(max(paper) / 2, min(paper))


def booklet_sides(pages: Sequence[Frame]) -> tuple[Page, ...]:
    """The outermost sheet comes first. Blank pages at the end fill the last one."""
    width, height = pages[0].size
    count = -(-len(pages) // PAGES_TO_A_SHEET) * PAGES_TO_A_SHEET
    sides = []
    for early in range(count // 2):
        is_front, late = early % 2 == 0, count - 1 - early
        halves = enumerate((late, early) if is_front else (early, late))
        marks = tuple(
            Group(pages[number].marks, Matrix.translate(half * float(width), 0))
            for half, number in halves
            if number < len(pages)
        )
        sides.append(Page(Size(2 * width, height), "front" if is_front else "back", marks=marks))
    return tuple(sides)
