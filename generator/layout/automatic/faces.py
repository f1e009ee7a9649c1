"""Puts together the face that a plan calls for."""

from generator.layout.automatic.contents import CardContents
from generator.layout.automatic.draft import Draft, part
from generator.layout.automatic.formulas import RowFormulas
from generator.layout.automatic.frame import frame_parts
from generator.layout.automatic.plan import CardPlan
from generator.layout.automatic.quoting import yaml_text
from generator.layout.automatic.styles import card_styles, named_values
from generator.model.elements import ImageElement


def draft_face(plan: CardPlan, row: RowFormulas) -> Draft:
    if plan.is_all_picture:
        picture = part(ImageElement(placeholder=True), file=row.cell(plan.all("image")[0]))
        about = (
            "Each picture is a whole face. One with a print shop's bleed is trimmed to the card."
        )
        return Draft([picture], comments=[about])
    styles = card_styles(plan)
    comments = [
        "Elements are drawn in order, from back to front. A name in double braces is a column.",
        *(f"Not drawn, for lack of room: {yaml_text(each.header)}" for each in plan.left_out),
    ]
    parts = [*frame_parts(plan, row, styles), CardContents(plan, row, styles).column()]
    return Draft(parts, named_values(plan, row), comments)
