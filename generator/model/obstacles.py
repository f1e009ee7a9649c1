"""The boxes that a text flows round."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.core import limits
from generator.core.findings import BadValue
from generator.model.values import Distance, as_measure, as_options, as_position


class Obstacle(NamedTuple):
    """Placed in the text's box, as an element is in its parent."""

    x: Distance | None = None
    y: Distance | None = None
    right: Distance | None = None
    bottom: Distance | None = None
    width: Distance | None = None
    height: Distance | None = None


_READERS = dict.fromkeys(Obstacle._fields, as_measure) | {"x": as_position, "y": as_position}


def as_obstacles(value: Any) -> tuple[Obstacle, ...]:
    boxes = value if isinstance(value, list | tuple) else [value]
    limits.OBSTACLES.enforce(len(boxes), "this list")
    if not all(isinstance(box, Mapping) for box in boxes):
        raise BadValue(
            "this is not a box", "Write one such as {right: 0, width: 9mm, height: 9mm}."
        )
    return tuple(Obstacle(**as_options(box, _READERS)) for box in boxes)
