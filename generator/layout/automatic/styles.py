"""The colours and type of the automatic design."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.core.colour import Colour
from generator.layout.automatic.draft import DraftStyle
from generator.layout.automatic.formulas import RowFormulas, formula
from generator.layout.automatic.palette import PLAIN
from generator.layout.automatic.plan import BRIEF, CardPlan
from generator.model.elements import Align, TextElement

ACCENT, ON_ACCENT, DEEP, PALE = map(formula, ("accent", "on_accent", "deep", "pale"))

_INK = Colour(0x1C, 0x1C, 0x1C)


class CardStyles(NamedTuple):
    title: DraftStyle
    label: DraftStyle
    value: DraftStyle
    body: DraftStyle
    flavour: DraftStyle
    tags: DraftStyle
    small: DraftStyle


def named_values(plan: CardPlan, row: RowFormulas) -> dict[str, str | Mapping[str, str]]:
    """What the template's `let` holds. Ask once the rest is made, so that `row` knows all."""
    values: dict[str, str | Mapping[str, str]] = {}
    if not plan.colouring:
        values["accent"] = str(PLAIN)
    elif plan.palette:
        cell = row.name(plan.colouring)
        own = f"{cell} or " if len(plan.palette) < len(plan.colouring.values) else ""
        values["palette"] = {kind: str(colour) for kind, colour in plan.palette.items()}
        values["accent"] = formula(f"palette[{cell}] | default({own}'{PLAIN}')")
    else:
        stand_in = f" or '{PLAIN}'" if plan.colouring.has_blanks else ""
        values["accent"] = formula(row.name(plan.colouring) + stand_in)
    values["on_accent"] = formula("accent | readable")
    values["deep"] = formula("accent | darker(0.55)")
    values["pale"] = formula("accent | lighter(0.87)")
    if plan.manner == "mixed":
        values["brief"] = formula(f"{row.name(plan.all('text')[0])} | length <= {BRIEF}")
    return {**row.wordings, **values}


def card_styles(plan: CardPlan) -> CardStyles:
    label = TextElement(size=plan.stats.label_size, align="center", valign="middle")
    value = TextElement(bold=True, align="center", valign="middle", line_height=1.15, colour=_INK)
    grey, faint = Colour(0x55, 0x55, 0x55), Colour(0x66, 0x66, 0x66)
    flavour = TextElement(size=plan.type_size(8.5), italic=True, align="center", colour=grey)
    tags = TextElement(
        size=plan.type_size(8 if plan.passages or plan.stats.rows else 13),
        bold=True,
        align="center",
    )
    side: Align = "center" if plan.is_token else "right"
    return CardStyles(
        DraftStyle("title", _title(plan)),
        DraftStyle("label", label, {"colour": DEEP}),
        DraftStyle("value", value),
        _body(plan),
        DraftStyle("flavour", flavour),
        DraftStyle("tags", tags, {"colour": DEEP}),
        DraftStyle("small", TextElement(size=plan.type_size(6), align=side, colour=faint)),
    )


def _title(plan: CardPlan) -> TextElement:
    if plan.has_band:
        return TextElement(
            font="display", size=plan.type_size(14), line_height=1.02, valign="middle"
        )
    size = plan.lone_title_size if plan.is_title_alone else plan.type_size(15)
    return TextElement(font="display", size=size, line_height=1.05, align="center", valign="middle")


def _body(plan: CardPlan) -> DraftStyle:
    large, usual = plan.type_size(12), plan.type_size(10)
    is_brief = plan.manner == "brief"
    element = TextElement(
        size=large if is_brief else usual,
        align="center" if is_brief else "left",
        valign="top" if plan.manner == "full" else "middle",
        line_height=1.25,
        colour=_INK,
    )
    by_length = {
        "size": formula(f"'{large:g}pt' if brief else '{usual:g}pt'"),
        "align": formula("'center' if brief else 'left'"),
    }
    return DraftStyle("body", element, by_length if plan.manner == "mixed" else {})
