"""Folds a printed net in three dimensions, knowing only its cut line and its fold lines.

x runs right, y down, and z away from the printed side.
"""

import math
from dataclasses import dataclass

from generator.core.polygons import contains


@dataclass(eq=False)
class Leaf:
    """A stretch of card with no fold in it."""

    corners: list
    name: str = ""
    hinges: tuple = ()
    """Each fold between it and the leaf that is held still, the nearest first."""

    @property
    def middle(self):
        xs, ys = zip(*self.corners, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def folded(self, point):
        x, y, z = (*point, 0)
        for (ax, ay), (nx, ny), angle in self.hinges:
            out = (x - ax) * nx + (y - ay) * ny
            cos, sin = math.cos(angle), math.sin(angle)
            moved, z = out * cos - z * sin - out, out * sin + z * cos
            x, y = x + moved * nx, y + moved * ny
        return x, y, z

    def box(self):
        """The corners of the rectangle round it, in order, once it is folded."""
        xs, ys = zip(*self.corners, strict=True)
        flat = (min(xs), min(ys)), (max(xs), min(ys)), (max(xs), max(ys)), (min(xs), max(ys))
        return [self.folded(corner) for corner in flat]

    def carries(self, point):
        """Whether a point in space lies on this leaf."""
        origin, across, down = map(self.folded, ((0, 0), (1, 0), (0, 1)))
        flat = [dot(minus(point, origin), minus(axis, origin)) for axis in (across, down)]
        return math.dist(self.folded(flat), point) < 0.01 and contains([self.corners], flat)


def minus(one, other):
    return [a - b for a, b in zip(one, other, strict=True)]


def dot(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


def _corner_at(leaf, point):
    return next((i for i, each in enumerate(leaf.corners) if math.dist(each, point) < 1e-3), None)


def leaves_of(outline, folds):
    leaves = [Leaf(list(outline))]
    for ends in folds:
        (leaf,) = (each for each in leaves if None not in [_corner_at(each, end) for end in ends])
        first, last = sorted(_corner_at(leaf, end) for end in ends)
        leaves.append(Leaf(leaf.corners[first : last + 1]))
        leaf.corners[first + 1 : last] = []
    return leaves


def fold(still, leaves, folds, angle_between):
    """Turns each leaf away from the printed side, by the angle for it and the leaf before it."""
    for ends in folds:
        beside = [each for each in leaves if None not in [_corner_at(each, end) for end in ends]]
        if still not in beside:
            continue
        (leaf,) = set(beside) - {still}
        along = [each / math.dist(*ends) for each in minus(*ends)]
        normal = along[1], -along[0]
        if dot(minus(leaf.middle, ends[0]), normal) < 0:
            normal = -normal[0], -normal[1]
        leaf.hinges = ((ends[0], normal, angle_between(still, leaf)), *still.hinges)
        fold(leaf, leaves, [each for each in folds if each is not ends], angle_between)
