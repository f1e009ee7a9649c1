"""Designs both sides of a component's cards, and says what they leave out."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.core.findings import Findings
from generator.core.words import counted, listed
from generator.layout.assets import Assets
from generator.layout.automatic.columns import column_roles
from generator.layout.automatic.draft import Draft
from generator.layout.automatic.faces import draft_back, draft_front
from generator.layout.automatic.fitting import Fitter
from generator.layout.automatic.formulas import RowFormulas, formula
from generator.layout.automatic.plan import CardPlan
from generator.layout.automatic.survey import ColumnSurvey
from generator.model.game import Component, Game

BACK_FILE = "back.yaml"

_MOST_FILLINGS = 200


class Drafting(NamedTuple):
    """What turns a plan, and the table's headers, into each face."""

    front: Callable[[CardPlan, Sequence[str]], Draft]
    back: Callable[[CardPlan, Sequence[ColumnSurvey], Sequence[str]], Draft]


PLAIN_DRAFTING = Drafting(draft_front, draft_back)


class AutomaticDesign(NamedTuple):
    plan: CardPlan
    front: Draft
    back: Draft | None = None
    back_if: str = ""
    """A formula for the name of a row's back, if some rows have none."""


def automatic_design(
    game: Game,
    component: Component,
    assets: Assets,
    findings: Findings,
    drafting: Drafting = PLAIN_DRAFTING,
) -> AutomaticDesign:
    def has_pictures(column: ColumnSurvey) -> bool:
        return any(map(assets.has_image, column.values))

    width, height = map(float, component.size)
    roles, back, unprinted = column_roles(component, has_pictures)
    whole = CardPlan(
        roles,
        width,
        height,
        component.die,
        len(component.pieces),
        has_pictures,
        _fillings(component),
    )
    plan = Fitter(game, component, assets, whole, drafting.front).plan_that_fits()
    _note_unprinted(unprinted, component, findings)
    if plan.left_out:
        gone = [column for column in roles if whole.headed(column) in plan.left_out]
        _warn_of_no_room(list(dict.fromkeys(column.header for column in gone)), component, findings)
    front = drafting.front(plan, component.columns)
    if not back or component.back is not None:
        return AutomaticDesign(plan, front)
    message = f"the backs show {listed(repr(column.header) for column in back)}"
    findings.note("guess", message, "To print it on the front, rename it.", component.place)
    may_be_blank = all(column.has_blanks for column in back)
    has_back = RowFormulas(component.columns).has_any(back)
    back_if = formula(f"'{BACK_FILE}' if {has_back} else ''") if may_be_blank else ""
    return AutomaticDesign(
        plan, front, drafting.back(replace(whole, roles={}), back, component.columns), back_if
    )


def _fillings(component: Component) -> list[frozenset[str]]:
    """If there are very many, every card is taken to be full."""
    fillings = {
        frozenset(h for h, text in piece.fields.items() if text) for piece in component.pieces
    }
    return list(fillings) if 0 < len(fillings) <= _MOST_FILLINGS else [frozenset(component.columns)]


def _note_unprinted(reasons: Mapping[str, str], component: Component, findings: Findings) -> None:
    headers = defaultdict(list)
    for header, reason in reasons.items():
        headers[reason].append(repr(header))
    for reason, names in headers.items():
        hint = "To place it yourself, start a game folder with `cutsheet new --from`."
        message = f"left out {listed(names)}: {reason}"
        findings.note("columns-left-out", message, hint, component.place)


def _warn_of_no_room(headers: Sequence[str], component: Component, findings: Findings) -> None:
    findings.warning(
        "columns-left-out",
        f"no room on a {component.size} card for {counted(len(headers), 'column')}: "
        + listed(map(repr, headers)),
        "Choose the columns with --columns A,B or a larger size with --card "
        "(in a game file: `columns` under `table`, or `size`).",
        component.place,
    )
