"""What surrounds a card's contents: its frame, and the title, cost and kinds along its top."""

from collections.abc import Iterator

from generator.core.colour import WHITE
from generator.core.decimals import svg_path
from generator.core.die import HEXAGON, RECTANGLE, ROUND
from generator.core.geometry import Box
from generator.core.length import MM
from generator.core.polygons import path_of, rings_of
from generator.layout.automatic.draft import DraftPart, part, share, span, tidy
from generator.layout.automatic.formulas import RowFormulas, formula
from generator.layout.automatic.plan import CardPlan
from generator.layout.automatic.quoting import verbatim
from generator.layout.automatic.styles import ACCENT, ON_ACCENT, PALE, CardStyles
from generator.layout.automatic.survey import ColumnSurvey
from generator.model.elements import (
    EllipseElement,
    GroupElement,
    HexagonElement,
    PathElement,
    RectElement,
)

_TOKEN_SHAPES = {RECTANGLE: RectElement, ROUND: EllipseElement, HEXAGON: HexagonElement}


def frame_parts(plan: CardPlan, row: RowFormulas, styles: CardStyles) -> Iterator[DraftPart]:
    if plan.is_token:
        yield from panel_parts(plan)
        return
    yield from _border(plan)
    scale, across = plan.scale, plan.margins[0]
    in_band = {"y": span(plan.edge + 2 * scale), "height": span(plan.band - 3.5 * scale)}
    title, cost, numeral = plan.one("title"), plan.one("cost"), plan.one("numeral")
    if title and plan.has_band:
        yield styles.title.text(
            row.cell(title),
            ink=ON_ACCENT,
            x=span(across),
            right=span(across + (27 * scale if cost else 0)),
            align="left" if cost else "center",
            **in_band,
        )
    if cost:
        yield _badge(cost, plan, row, styles)
    if numeral:
        words = " ".join(map(row.cell, [numeral, *plan.kinds]))
        corner = styles.value.text(
            words,
            ink=ON_ACCENT,
            size=plan.type_size(18),
            align="left",
            inset=span(across),
            **in_band,
        )
        yield corner.noted("In the corner too, so that it shows in a fanned hand.")
    elif plan.kinds:
        yield styles.label.text(
            row.joined(plan.kinds),
            size=plan.type_size(7.5),
            bold=True,
            inset=span(across),
            y=span(plan.edge + plan.band),
            height=span(plan.kinds_height),
        )


def panel_parts(plan: CardPlan) -> Iterator[DraftPart]:
    """A plain ground with a rim, for a token or a back."""
    rim = span(1.2 * MM)
    if plan.die not in _TOKEN_SHAPES:
        outline = svg_path(path_of(rings_of(plan.die.cut(Box(0, 0, 100, 100)))))
        yield part(RectElement(), fill=ACCENT)
        edged = PathElement(d=outline, stroke_width=2 * rim.points, rounded=True)
        yield part(edged, fill=PALE, stroke=ACCENT)
    elif plan.is_token:
        shape = _TOKEN_SHAPES[plan.die]
        yield part(shape(), fill=ACCENT)
        yield part(shape(inset=rim), fill=PALE)
    else:
        panel = RectElement(
            inset=span(plan.margins[0]), radius=tidy(7 * plan.scale), stroke_width=2
        )
        yield part(panel, fill=PALE, stroke=ACCENT)


def _border(plan: CardPlan) -> Iterator[DraftPart]:
    inset, radius = span(plan.edge), tidy(7 * plan.scale)
    bands = [part(RectElement(height=span(plan.band)), fill=ACCENT)]
    if plan.kinds_height:
        bands.append(
            part(RectElement(y=span(plan.band), height=span(plan.kinds_height)), fill=PALE)
        )
    yield part(GroupElement(inset=inset, radius=radius), *bands).noted(
        "The frame stands clear of the cut, so that a slip of the scissors does not show."
    )
    outline = RectElement(inset=inset, radius=radius, stroke_width=1.2)
    yield part(outline, stroke=formula("accent | darker(0.25)"))


def _badge(cost: ColumnSurvey, plan: CardPlan, row: RowFormulas, styles: CardStyles) -> DraftPart:
    scale = plan.scale
    corner = span(plan.edge + 3.5 * scale)
    width = span(max(26 * scale, 3.6 * len(cost.label)))
    return part(
        GroupElement(right=corner, y=corner, width=width, height=span(26 * scale)),
        part(RectElement(radius=tidy(4.5 * scale), fill=WHITE)),
        styles.value.text(row.cell(cost), size=plan.type_size(15), y=share(3), height=share(60)),
        styles.label.text(verbatim(cost.label), y=share(55), height=share(43)),
    ).when(row.if_filled(cost))
