"""Tries a plan on the fullest cards, and leaves out as little as it must."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from heapq import nlargest

from generator.layout.assets import Assets
from generator.layout.automatic.draft import Draft
from generator.layout.automatic.plan import CardPlan
from generator.layout.automatic.survey import ColumnSurvey
from generator.layout.faces import Faces
from generator.layout.jinja.budget import Budget
from generator.layout.look import Look
from generator.layout.scope import game_scope, piece_scope
from generator.load.tables import vocabulary
from generator.load.tables.values import plain_lines, printed_length
from generator.model.game import Component, Game, Piece

_FULLEST = 6
_MOST_COLUMNS = 60
_MOST_UNNAMED_RULES = 4
_LINE = 40
"""About how many letters a line break wastes."""
_TRIAL = Look(dpi=10)


class Fitter:
    def __init__(
        self,
        game: Game,
        component: Component,
        assets: Assets,
        whole: CardPlan,
        draft: Callable[[CardPlan, Sequence[str]], Draft],
    ) -> None:
        self._draft = draft
        self._component = component
        self._whole = whole
        self._faces = Faces(assets, _TRIAL, component.size, component.die, 0)
        self._scope = game_scope(game)

    def plan_that_fits(self) -> CardPlan:
        extras, rules = _spare_columns(self._whole)
        plan = self._first_that_fits([*extras, *rules])
        if lost := [column for column in rules if column in plan.left_out]:
            # With those gone, there may be room again for some of the rest.
            plan = self._first_that_fits([*lost, *extras])
        return plan

    def _first_that_fits(self, spare: Sequence[ColumnSurvey]) -> CardPlan:
        """Step 0 is the whole plan, step 1 is compact, and each later step drops one more."""
        if not spare:
            return self._whole

        def plan(step: int) -> CardPlan:
            dropped = spare[: max(0, step - 1)]
            roles = {c: role for c, role in self._whole.roles.items() if c not in dropped}
            return replace(self._whole, roles=roles, compact=step > 0, left_out=dropped)

        draft = cache(lambda step: self._draft(plan(step), self._component.columns))

        def fits(step: int, piece: Piece) -> bool:
            scope = piece_scope(self._scope, self._component, piece)
            _, problems = self._faces.draw(draft(step).template, scope, Budget())
            return not any(problem.code in ("overflow", "text-overflow") for problem in problems)

        steps = range(len(spare) + 2)
        first = 0 if len(spare) <= _MOST_COLUMNS else len(steps) - _MOST_COLUMNS
        pieces = self._fullest()
        if all(fits(first, piece) for piece in pieces):
            return plan(first)
        # A card that overflows whatever we do is its own error, and costs the others nothing.
        pieces = [piece for piece in pieces if fits(steps[-1], piece)]
        return plan(
            bisect_left(
                steps, True, first, steps[-1], key=lambda at: all(fits(at, p) for p in pieces)
            )
        )

    def _fullest(self) -> list[Piece]:
        """The cards with the most on them, and for each column the one with its longest cell."""
        pieces = [piece for piece in self._component.pieces if piece.copies]
        headers = [column.header for column in self._whole.roles][:_MOST_COLUMNS]
        loads = [[_load(piece.fields.get(header, "")) for header in headers] for piece in pieces]
        rows = range(len(pieces))
        chosen = set(nlargest(_FULLEST, rows, key=lambda row: sum(loads[row])))
        chosen |= {cells.index(max(cells)) for cells in zip(*loads, strict=True)}
        return [pieces[row] for row in sorted(chosen)]


def _spare_columns(plan: CardPlan) -> tuple[list[ColumnSurvey], list[ColumnSurvey]]:
    """What may be left out, first to go first: all that is not a rule, and then the rules."""
    texts = sorted(plan.passages, key=lambda column: -column.longest)
    prose = [c for c in texts if plan.roles[c] == "text" and not c.is_called(vocabulary.NOTES)]
    unnamed = [column for column in prose if not column.mentions(vocabulary.TEXT)]
    # So many passages are more likely a designer's workings than a card's rules.
    workings = unnamed if len(unnamed) > _MOST_UNNAMED_RULES else []
    rules = [column for column in prose if column not in workings]
    asides = [column for column in texts if column not in rules]
    stats = plan.all("stat", "tag", *(("id", "kind", "cost") if plan.is_token else ()))
    pictures = plan.all("image") if prose or stats else []
    extras = [*asides, *pictures, *plan.all("icon")[::-1], *stats[::-1]]
    kept = [plan.main_text] if plan.main_text else (rules or ([] if stats else asides))[-1:]
    return [c for c in extras if c not in kept], [c for c in rules if c not in kept]


def _load(text: str) -> int:
    return printed_length(text) + _LINE * len(plain_lines(text)) // 2 if text else 0
