"""A face as a picture of its own."""

from generator.core.colour import WHITE
from generator.core.marks import Group, Shape
from generator.core.polygons import path_of, rings_of
from generator.impose.document import Page
from generator.impose.furniture.guides import FOLD_DASH, hairlines
from generator.layout.frame import Frame


def cut_out(frame: Frame) -> Page:
    """As it looks once it has been cut from the sheet."""
    cut = path_of(rings_of(frame.die.cut(frame.box)))
    folds, slits = frame.die.folds(frame.box), frame.die.slits(frame.box)
    lines = hairlines([folds], FOLD_DASH) + hairlines([slits])
    return Page(frame.size, marks=(Group((Shape(cut, WHITE), *frame.marks, *lines), clip=cut),))
