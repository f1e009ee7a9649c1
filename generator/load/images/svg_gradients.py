"""The gradients that svglib has read. They are in private fields, so its version is bounded."""

from typing import Any

from generator.core.geometry import Matrix
from generator.core.marks import Shape
from generator.core.paint import Gradient, GradientKind, Stop
from generator.load.images.svg_shapes import colour_of, is_even_odd, outline_of


def gradient_shape(read: Any) -> Shape:
    kind: GradientKind = "radial" if hasattr(read, "_r") else "linear"
    if kind == "radial":
        unit = Matrix(read._r, 0, 0, read._r, read._cx, read._cy)
    else:
        across, down = read._x1 - read._x0, read._y1 - read._y0
        unit = Matrix(across, down, -down, across, read._x0, read._y0)
    matrix = unit.then(Matrix(*(read._transform or ())))
    colours = [colour_of(each, each.alpha * read._alpha) for each in read._rl_colors]
    stops = tuple(map(Stop, read._positions, colours))
    is_sound = 1e-12 < abs(matrix.determinant) < 1e18
    fill = Gradient(kind, stops, matrix) if is_sound else colours[-1]
    return Shape(outline_of(read._clip_shape), fill, even_odd=is_even_odd(read._clip_shape))
