"""Every element that a template may hold. Each field is one of its keys.

Loading, the JSON Schema and the reference page all follow these classes.
"""

from dataclasses import FrozenInstanceError, dataclass
from typing import Any, ClassVar, Literal, Self, TypeAlias, dataclass_transform

from generator.core.colour import BLACK, Colour
from generator.core.geometry import Point
from generator.model.grids import CellFields, GridMap, as_cell_count, as_cell_fields, as_map
from generator.model.keys import Property, choice, key, properties_of
from generator.model.obstacles import Obstacle, as_obstacles
from generator.model.paints import (
    Colouring,
    Fade,
    Shadow,
    as_colouring,
    as_fade,
    as_glow,
    as_shadow,
)
from generator.model.values import (
    Clip,
    Corners,
    Distance,
    as_clip,
    as_colour,
    as_flag,
    as_focus,
    as_items,
    as_length,
    as_lengths,
    as_measure,
    as_number,
    as_points,
    as_position,
    as_share,
    as_text,
    as_view,
    within,
)

Align: TypeAlias = Literal["left", "center", "right"]
TextAlign: TypeAlias = Align | Literal["justify"]
VerticalAlign: TypeAlias = Literal["top", "middle", "bottom"]
Turn: TypeAlias = Literal["none", "right", "left"]

SHARE_BEFORE = {
    **dict.fromkeys(("left", "top", "start", "justify"), 0.0),
    **dict.fromkeys(("center", "middle"), 0.5),
    **dict.fromkeys(("right", "bottom", "end"), 1.0),
}
"""For each alignment, the share of the spare room that comes before what is aligned."""

ELEMENTS: dict[str, type["Element"]] = {}
"""By their `type` in a template."""
AMERICAN_KEYS = {"color": "colour"}

_TYPE_SIZE = within(1, 2000, as_length)
_THICKNESS = within(0, 2000, as_length)
_ZOOM = within(0.1, 20, as_number)
_SHARE_OF_ROOM = within(0, 1000, as_number)


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False)
class _Declared:
    """Makes each subclass a frozen dataclass, and lists those that name their `type`."""

    type: ClassVar[str]
    properties: ClassVar[dict[str, Property]]
    """Its keys, by their names in a template."""

    def __init_subclass__(cls, type: str = "") -> None:
        # Generating methods for each kind would slow every command's start, so they share these.
        dataclass(init=False, eq=False, repr=False)(cls)
        cls.properties = properties_of(cls)
        if type and issubclass(cls, Element):
            cls.type = type
            ELEMENTS[type] = cls

    def __init__(self, **values: Any) -> None:
        """A key that is not given has its class's default."""
        vars(self).update(values)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def with_values(self, **values: Any) -> Self:
        """As `dataclasses.replace`, without going through every key."""
        return self.__class__(**vars(self) | values)


class Element(_Declared):
    x: Distance | None = key(as_position, "From the parent's left edge, or center.", None)
    y: Distance | None = key(as_position, "From the parent's top edge, or center.", None)
    right: Distance | None = key(as_measure, "From the parent's right edge.", None)
    bottom: Distance | None = key(as_measure, "From the parent's bottom edge.", None)
    width: Distance | None = key(as_measure, "Left out: what x and right leave.", None)
    height: Distance | None = key(as_measure, "Left out: what y and bottom leave.", None)
    inset: Distance = key(
        as_measure, "Stands for whichever of x, y, right and bottom is left out.", Distance()
    )
    grow: float | None = key(_SHARE_OF_ROOM, "Its share of a row's or column's spare room.", None)
    rotate: float = key(as_number, "Degrees clockwise, about the box's centre.", 0.0)
    bleed: bool | None = key(
        as_flag, "Whether it runs on past the piece's edges that it touches.", None
    )
    opacity: float = key(as_share, "From 0, which is unseen, to 1.", 1.0)
    shadow: Shadow | None = key(as_shadow, "true, a colour, or its x, y, blur and colour.", None)
    glow: Shadow | None = key(as_glow, "true, a colour, or its blur and colour.", None)
    fade: Fade | None = key(as_fade, "The sides that fade out, and how far: bottom 10mm.", None)
    if_: bool = key(as_flag, "Drawn only when this is true.", True)
    repeat: tuple[Any, ...] | None = key(
        as_items, "Drawn once for each item of a list, or a number of times.", None
    )
    as_: str = key(as_text, "The name of the item in a repeat.", "item")


class ShapeElement(Element):
    fill: Colouring | None = key(as_colouring, "The colour or gradient inside.", None)
    stroke: Colouring | None = key(as_colouring, "The outline's colour or gradient.", None)
    stroke_width: float = key(_THICKNESS, "The outline's thickness.", 1.0)
    dash: tuple[float, ...] = key(
        as_lengths, "The lengths of dashes and gaps, such as 2mm 1mm.", ()
    )
    rounded: bool = key(as_flag, "Rounds the outline's corners and ends.", False)


class RectElement(ShapeElement, type="rect"):
    radius: float = key(_THICKNESS, "Rounds the corners.", 0.0)


class EllipseElement(ShapeElement, type="ellipse"):
    pass


class HexagonElement(ShapeElement, type="hexagon"):
    pass


class PolygonElement(ShapeElement, type="polygon"):
    points: Corners = key(as_points, "x,y pairs in the box.", (), required=True)


class LineElement(ShapeElement, type="line"):
    points: Corners = key(as_points, "Left out: the box's diagonal.", ())


class PathElement(ShapeElement, type="path"):
    d: str = key(as_text, "SVG path data.", "", required=True)
    view: tuple[float, ...] = key(
        as_view, "The width and height that the box stands for.", (100, 100)
    )


class TextElement(Element, type="text"):
    text: str = key(as_text, "What to print.", "", required=True)
    font: str = key(as_text, "sans, display, dejavu, or one of the game's fonts.", "sans")
    size: float = key(_TYPE_SIZE, "The type size.", 9.0)
    min_size: float = key(_TYPE_SIZE, "How far text may shrink to fit.", 6.0)
    colour: Colouring | None = key(as_colouring, "The colour or gradient of the text.", BLACK)
    stroke: Colouring | None = key(as_colouring, "An outline round the letters.", None)
    stroke_width: float = key(_THICKNESS, "How far the outline shows beyond the letters.", 0.5)
    bold: bool = key(as_flag, "Sets it all in bold.", False)
    italic: bool = key(as_flag, "Sets it all in italics.", False)
    align: TextAlign = choice(
        "Where lines lie across the box.", "left", "center", "right", "justify"
    )
    valign: VerticalAlign = choice("Where the lines lie down the box.", "top", "middle", "bottom")
    line_height: float = key(within(0.5, 10, as_number), "As a multiple of the size.", 1.2)
    tracking: float = key(within(-1, 10, as_number), "Room between letters, in ems.", 0.0)
    markup: bool = key(as_flag, "False prints *, <b> and :icons: as typed.", True)
    keywords: bool = key(as_flag, "False leaves the game's keywords plain.", True)
    small_caps: bool = key(as_flag, "Sets lower case as small capitals.", False)
    hanging: bool = key(as_flag, "Indents the lines that follow a bullet or number.", False)
    hyphenate: bool | None = key(as_flag, "Divides long words. Left out: as the game says.", None)
    same_size: bool = key(as_flag, "Gives every piece the size that the fullest needs.", False)
    arc: Literal["none", "top", "bottom"] = choice(
        "Bends it along that side of its box.", "none", "top", "bottom"
    )
    avoid: tuple[Obstacle, ...] = key(as_obstacles, "Boxes in its own that it flows round.", ())


class ClippedElement(Element):
    clip: Clip = key(
        as_clip,
        "Hides what lies outside this shape: its name, points, or path data.",
        "none",
        choices=("none", "rect", "round", "hex"),
    )
    radius: float = key(_THICKNESS, "Rounds the corners.", 0.0)


class ImageElement(ClippedElement, type="image"):
    file: str = key(as_text, "A PNG, JPEG, SVG or PDF in the game's folder.", "", required=True)
    fit: Literal["contain", "cover"] = choice(
        "Shows all of it, or fills the box and crops it.", "contain", "cover"
    )
    align: Align = choice("Where it lies across the box.", "center", "left", "right")
    valign: VerticalAlign = choice("Where it lies down the box.", "middle", "top", "bottom")
    focus: Point | None = key(as_focus, "The point to keep in view, such as 30% 20%.", None)
    zoom: float = key(_ZOOM, "2 shows it twice as large as `fit` would.", 1.0)
    flip: Literal["none", "horizontal", "vertical", "both"] = choice(
        "Mirrors it.", "none", "horizontal", "vertical", "both"
    )
    turn: Turn = choice(
        "Which way to turn it if it lies sideways in its box.", "none", "right", "left"
    )
    has_bleed: bool | None = key(as_flag, "Whether the image has 1/8 in of bleed all round.", None)
    placeholder: bool = key(as_flag, "Makes a missing file a warning and a frame.", False)
    line_art: bool = key(as_flag, "Draws its edges alone, for a low-ink design.", False)


class IconElement(Element, type="icon"):
    name: str = key(as_text, "A bundled icon, or one of the game's.", "", required=True)
    colour: Colour | None = key(as_colour, "Left out: black, or its own colours.", None)


class ArtElement(ClippedElement, type="art"):
    name: str = key(as_text, "Which generator draws it.", "", required=True)
    kind: str = key(as_text, "What it should draw, such as ocean.", "")
    species: str = key(as_text, "For a beast: the one species of every copy, such as wolf.", "")
    seed: str = key(as_text, "The same seed gives the same picture.", "")
    colour: Colour | None = key(as_colour, "The colour that its palette comes from.", None)
    line_art: bool | None = key(as_flag, "Outlines only. Left out: only with --ink low.", None)


class ContainerElement(Element):
    """One that holds `elements`."""


class GroupElement(ContainerElement, ClippedElement, type="group"):
    pass


class StackElement(ContainerElement):
    gap: float = key(as_length, "The room between elements.", 0.0)
    justify: Literal["start", "center", "end", "between", "around"] = choice(
        "Where spare room goes.", "start", "center", "end", "between", "around"
    )
    align: Literal["start", "center", "end"] = choice(
        "Where smaller elements lie, across the flow.", "start", "center", "end"
    )


class RowElement(StackElement, type="row"):
    pass


class ColumnElement(StackElement, type="column"):
    pass


class GridElement(ContainerElement, ShapeElement, type="grid"):
    """Its `elements` are drawn in each cell."""

    shape: Literal["square", "hex", "pointy-hex"] = choice(
        "The shape of its cells.", "square", "hex", "pointy-hex"
    )
    columns: int | None = key(as_cell_count, "How many cells across. Left out: the map's.", None)
    rows: int | None = key(as_cell_count, "How many cells down. Left out: the map's.", None)
    cell_size: float | None = key(_TYPE_SIZE, "From side to side. Left out: as fits.", None)
    map: GridMap = key(as_map, "A line of symbols for each row.", ())
    legend: CellFields = key(as_cell_fields, "Each symbol's colour, icon and text.", ())
    cells: CellFields = key(as_cell_fields, "The same for cells such as B3, or a table.", ())
    labels: Literal["none", "edges", "cells"] = choice(
        "Where letters and numbers name the cells.", "none", "edges", "cells"
    )
    font: str = key(as_text, "For its labels and text.", "sans")
    size: float = key(_TYPE_SIZE, "The type size of its labels and text.", 9.0)
    colour: Colour | None = key(as_colour, "Of labels, icons and text, but on dark cells.", BLACK)
    stroke: Colouring | None = key(as_colouring, "The colour of its lines.", BLACK)


class IncludeElement(Element, type="include"):
    template: str = key(as_text, "The template to draw in this box.", "", required=True)
