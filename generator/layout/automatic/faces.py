"""Puts together the front and the back that a plan calls for."""

from collections.abc import Sequence
from dataclasses import replace

from generator.layout.automatic.columns import Role, holds_pictures
from generator.layout.automatic.contents import CardContents
from generator.layout.automatic.draft import Draft, DraftPart, part, span, tidy
from generator.layout.automatic.formulas import RowFormulas
from generator.layout.automatic.frame import frame_parts, panel_parts
from generator.layout.automatic.plan import BRIEF, CardPlan
from generator.layout.automatic.quoting import yaml_text
from generator.layout.automatic.rewording import readable
from generator.layout.automatic.styles import DEEP, card_styles, named_values
from generator.layout.automatic.survey import ColumnSurvey
from generator.model.elements import ColumnElement, ImageElement, TextElement, Turn

_LONGEST_NAME = 40


def draft_front(plan: CardPlan, headers: Sequence[str]) -> Draft:
    row = RowFormulas(headers)
    if face := plan.one("face"):
        return _whole_picture(row.cell(face), "right")
    styles = card_styles(plan)
    comments = [
        "Elements are drawn in order, from back to front. A name in double braces is a column.",
        *(f"Not drawn, for lack of room: {yaml_text(each.header)}" for each in plan.left_out),
    ]
    parts = [*frame_parts(plan, row, styles), CardContents(plan, row, styles).column()]
    return Draft(parts, named_values(plan, row), comments)


def draft_back(plan: CardPlan, columns: Sequence[ColumnSurvey], headers: Sequence[str]) -> Draft:
    """It shows nothing of the front, not even by its colour."""
    row = RowFormulas(headers)
    pictures = list(filter(holds_pictures, columns))
    texts = [readable(column) for column in columns if column not in pictures]
    if not texts:
        # Turned the other way, its top lies behind the top of a sideways front.
        return _whole_picture(row.cell(pictures[0]), "left")
    roles: dict[ColumnSurvey, Role] = {c: "kind" for c in reversed(texts) if not c.is_numeric}
    plan = replace(plan, roles=roles)
    parts = [
        part(ImageElement(placeholder=True), file=row.cell(column)).when(row.if_filled(column))
        for column in filter(plan.has_pictures, pictures)
    ]
    parts += [_back_text(column, plan, row) for column in texts]
    inset = max(plan.margins) + 5 * (1 if plan.is_token else plan.scale)
    body = part(ColumnElement(inset=span(inset), gap=tidy(plan.gap), justify="center"), *parts)
    comment = "The back of each card. A name in double braces is a column."
    return Draft([*panel_parts(plan), body], named_values(plan, row), [comment])


def _back_text(column: ColumnSurvey, plan: CardPlan, row: RowFormulas) -> DraftPart:
    is_name = column.longest <= _LONGEST_NAME
    size = plan.type_size(20 if is_name else 13 if column.longest <= BRIEF else 10)
    element = TextElement(font="display" if is_name else "sans", size=size, align="center")
    return part(element, text=row.cell(column), colour=DEEP)


def _whole_picture(file: str, turn: Turn) -> Draft:
    about = "Each picture is a whole face. One with a print shop's bleed is trimmed to the card."
    return Draft([part(ImageElement(placeholder=True, turn=turn), file=file)], comments=[about])
