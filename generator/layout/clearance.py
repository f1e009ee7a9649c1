"""How far letters stay inside an outline: the cut, or the clip of a group."""

import math

from generator.core.geometry import Box, Outline, Point

SLACK = 0.05


def depth_inside(point: Point, box: Box, outline: Outline, radius: float = 0) -> float:
    """Negative for a point outside. `radius` rounds the corners of a rectangle."""
    half_width, half_height = box.width / 2, box.height / 2
    x, y = abs(point[0] - box.x - half_width), abs(point[1] - box.y - half_height)
    if min(half_width, half_height) <= 0:
        return -math.inf
    if outline == "round":
        return (1 - math.hypot(x / half_width, y / half_height)) * min(half_width, half_height)
    if outline == "rect":
        across, down = half_width - x, half_height - y
        radius = min(radius, half_width, half_height)
        if max(across, down) < radius:
            return radius - math.hypot(radius - across, radius - down)
        return min(across, down)
    if half_height > half_width:
        x, y, half_width, half_height = y, x, half_height, half_width
    slant = (half_width - x) * half_height - y * half_width / 2
    return min(half_height - y, slant / math.hypot(half_height, half_width / 2))
