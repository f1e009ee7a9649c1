"""Cut lines as DXF release 12, the plainest form, which every cutter's program reads."""

from collections.abc import Iterator, Mapping, Sequence

from generator.core.geometry import Path
from generator.core.length import MM, Size
from generator.core.polygons import strokes

_Pairs = Iterator[tuple[int, object]]
_MILLIMETRES = 4


def render_dxf(size: Size, layers: Mapping[str, tuple[int, Sequence[Path]]]) -> str:
    """Each layer has a number from AutoCAD's palette. Curves become short straight lines."""
    sections = {"HEADER": _header(size), "TABLES": _table(layers), "ENTITIES": _lines(size, layers)}
    pairs = [
        pair
        for name, body in sections.items()
        for pair in ((0, "SECTION"), (2, name), *body, (0, "ENDSEC"))
    ]
    return "".join(f"{code}\r\n{value}\r\n" for code, value in (*pairs, (0, "EOF")))


def _header(size: Size) -> _Pairs:
    yield from ((9, "$ACADVER"), (1, "AC1009"), (9, "$INSUNITS"), (70, _MILLIMETRES))
    yield from ((9, "$EXTMIN"), *_point(0, 0), (9, "$EXTMAX"), *_point(*map(float, size)))


def _table(layers: Mapping[str, tuple[int, Sequence[Path]]]) -> _Pairs:
    yield from ((0, "TABLE"), (2, "LAYER"), (70, len(layers)))
    for name, (colour, _) in layers.items():
        yield from ((0, "LAYER"), (2, name), (70, 0), (62, colour), (6, "CONTINUOUS"))
    yield 0, "ENDTAB"


def _lines(size: Size, layers: Mapping[str, tuple[int, Sequence[Path]]]) -> _Pairs:
    for name, (colour, paths) in layers.items():
        for points in (stroke for path in paths for stroke in strokes(path)):
            closed = points[0] == points[-1]
            yield from ((0, "POLYLINE"), (8, name), (62, colour), (66, 1), (70, int(closed)))
            yield from _point(0, 0)
            for x, y in points[closed:]:
                # DXF measures upwards from the foot of the page.
                yield from ((0, "VERTEX"), (8, name), *_point(x, float(size.height) - y))
            yield from ((0, "SEQEND"), (8, name))


def _point(x: float, y: float) -> _Pairs:
    yield from ((10, f"{x / float(MM):.4f}"), (20, f"{y / float(MM):.4f}"))
