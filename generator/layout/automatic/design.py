"""Tries plans on the fullest cards, and settles on the one that keeps the most columns."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from heapq import nlargest

from generator.core.findings import Findings
from generator.core.words import counted, listed
from generator.layout.assets import Assets
from generator.layout.automatic.columns import ColumnSurvey, column_roles
from generator.layout.automatic.draft import Draft
from generator.layout.automatic.faces import draft_face
from generator.layout.automatic.formulas import RowFormulas
from generator.layout.automatic.plan import CardPlan
from generator.layout.faces import Faces
from generator.layout.look import Look
from generator.layout.scope import game_scope, piece_scope
from generator.load.tables.values import plain_lines, printed_length
from generator.model.game import Component, Game, Piece

_FULLEST = 6
_MOST_COLUMNS = 60
_LINE = 40
"""About how many letters a line break wastes."""
_TRIAL = Look(dpi=10)


def automatic_design(game: Game, component: Component, assets: Assets, findings: Findings) -> Draft:
    """Columns for which there is no room are left out, with a warning that names them."""

    def has_pictures(column: ColumnSurvey) -> bool:
        return any(map(assets.has_image, column.values))

    width, height = map(float, component.size)
    roles = column_roles(component)
    whole = CardPlan(roles, width, height, component.outline, len(component.pieces), has_pictures)
    spare = _spare_columns(whole)
    fitter = _Fitter(game, component, assets, whole, spare)
    step = fitter.first_step_that_fits()
    if left_out := [column.header for column in roles if column in spare[: max(0, step - 1)]]:
        findings.warning(
            "columns-left-out",
            f"no room on a {component.size} card for {counted(len(left_out), 'column')}: "
            + listed(map(repr, left_out)),
            "Choose the columns with --columns A,B or a larger size with --card "
            "(in a game file: `columns` under `table`, or `size`).",
            component.place,
        )
    return fitter.design(step)


def _spare_columns(plan: CardPlan) -> list[ColumnSurvey]:
    """What may be left out, first to go first: passages, longest first, then from the right."""
    texts = [column for column in plan.all("text", "flavour") if column != plan.main_text]
    texts.sort(key=lambda column: -column.longest)
    if not plan.main_text and not plan.all("stat"):
        texts = texts[:-1]
    others = plan.all("stat", "id", "kind", "cost") if plan.is_token else plan.all("stat")
    return texts + others[::-1]


class _Fitter:
    """Step 0 is the whole plan, step 1 is compact, and each later step drops one more column."""

    def __init__(
        self,
        game: Game,
        component: Component,
        assets: Assets,
        whole: CardPlan,
        spare: Sequence[ColumnSurvey],
    ) -> None:
        self._component = component
        self._whole = whole
        self._spare = spare
        self._faces = Faces(assets, _TRIAL, component.size, component.outline, 0)
        self._scope = game_scope(game)
        self.design = cache(self._design)

    def first_step_that_fits(self) -> int:
        if not self._spare and not self._whole.one("image"):
            return 0
        steps = range(len(self._spare) + 2)
        first = 0 if len(self._spare) <= _MOST_COLUMNS else len(steps) - _MOST_COLUMNS
        pieces = self._fullest()
        if all(self._fits(first, piece) for piece in pieces):
            return first
        # A card that overflows whatever we do is its own error, and costs the others nothing.
        pieces = [piece for piece in pieces if self._fits(steps[-1], piece)]
        return bisect_left(
            steps, True, first, steps[-1], key=lambda at: all(self._fits(at, p) for p in pieces)
        )

    def _design(self, step: int) -> Draft:
        dropped = self._spare[: max(0, step - 1)]
        roles = {c: role for c, role in self._whole.roles.items() if c not in dropped}
        plan = replace(self._whole, roles=roles, compact=step > 0, left_out=dropped)
        return draft_face(plan, RowFormulas(self._component.columns))

    def _fits(self, step: int, piece: Piece) -> bool:
        scope = piece_scope(self._scope, self._component, piece)
        _, problems = self._faces.draw(self.design(step).template, scope)
        return not any(problem.code in ("overflow", "text-overflow") for problem in problems)

    def _fullest(self) -> list[Piece]:
        """The cards with the most on them, and for each column the one with its longest cell."""
        pieces = [piece for piece in self._component.pieces if piece.copies]
        headers = [column.header for column in self._whole.roles][:_MOST_COLUMNS]
        loads = [[_load(piece.fields.get(header, "")) for header in headers] for piece in pieces]
        rows = range(len(pieces))
        chosen = set(nlargest(_FULLEST, rows, key=lambda row: sum(loads[row])))
        chosen |= {cells.index(max(cells)) for cells in zip(*loads, strict=True)}
        return [pieces[row] for row in sorted(chosen)]


def _load(text: str) -> int:
    return printed_length(text) + _LINE * len(plain_lines(text)) // 2 if text else 0
