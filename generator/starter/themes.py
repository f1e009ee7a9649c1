"""A theme is a folder of templates. All that is written for a table is which column goes where."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import BadValue, Findings
from generator.core.length import MM
from generator.layout.assets import Assets
from generator.layout.automatic.columns import holds_pictures
from generator.layout.automatic.design import AutomaticDesign, Drafting, automatic_design
from generator.layout.automatic.draft import Draft, LetValue, part
from generator.layout.automatic.faces import draft_back, draft_front
from generator.layout.automatic.formulas import RowFormulas
from generator.layout.automatic.plan import CardPlan
from generator.layout.automatic.quoting import yaml_text
from generator.layout.automatic.rewording import readable
from generator.layout.automatic.survey import ColumnSurvey
from generator.load.text_files import read_bytes
from generator.model.elements import IncludeElement
from generator.model.game import Component, Game
from generator.starter.casting import cast_columns

_FOLDER = BUNDLED_TEMPLATES / "themes"
_SHORTEST_SIDE: Fraction = 40 * MM


@dataclass(frozen=True)
class Theme:
    name: str

    def files(self) -> dict[str, bytes]:
        """The game's own copies, which are the designer's to change."""
        paths = (*_FOLDER.glob("*.yaml"), *_FOLDER.glob(f"{self.name}/*.yaml"))
        return {
            f"templates/{path.relative_to(BUNDLED_TEMPLATES).as_posix()}": read_bytes(path)
            for path in paths
        }

    def design(
        self, game: Game, cards: Component, assets: Assets, findings: Findings
    ) -> AutomaticDesign:
        if min(cards.size) < _SHORTEST_SIDE:
            hint = f"Choose a --card of {_SHORTEST_SIDE / MM} mm a side or more, or no --theme."
            raise BadValue(f"a {cards.size} card is too small for a theme", hint)
        design = automatic_design(game, cards, assets, findings, Drafting(self._front, self._back))
        if face := design.plan.one("face"):
            message = f"{face.header!r} holds whole faces, so the theme is not on the fronts"
            findings.note("guess", message, "To frame them as art, rename it Art.", cards.place)
        for art in _unfound_art(design.plan):
            message = f"left out {art.header!r}: none of its pictures is here"
            hint = "The theme's own art stands in. When you have them, see templates/card.yaml."
            findings.warning("columns-left-out", message, hint, cards.place)
        back = design.back or self._back(design.plan, [], cards.columns)
        return design._replace(back=back, back_if="")

    def _front(self, plan: CardPlan, headers: Sequence[str]) -> Draft:
        if plan.one("face"):
            return draft_front(plan, headers)
        row = RowFormulas(headers)
        comments = [
            "Which column goes where on the card. A name in double braces is a column.",
            "`theme` is fantasy, scifi or modern, and is drawn by the files in themes/.",
            *(f"Not drawn, for lack of room: {yaml_text(each.header)}" for each in plan.left_out),
            *_how_to_add(_unfound_art(plan), headers),
        ]
        return self._draft("front", cast_columns(plan, row), comments)

    def _back(
        self, plan: CardPlan, columns: Sequence[ColumnSurvey], headers: Sequence[str]
    ) -> Draft:
        pictures = list(filter(holds_pictures, columns))
        found = list(filter(plan.has_pictures, pictures))
        texts = [readable(column) for column in columns if column not in pictures]
        if len(found) > 1 or (found and not texts and not found[0].has_blanks):
            return draft_back(plan, columns, headers)
        row = RowFormulas(headers)
        back: dict[str, LetValue] = {
            "title": row.joined(texts) if texts else "{{ game.name }}",
            "art": row.cell(found[0]) if found else "",
            "colour": "",
        }
        comments = [
            "The back of each card. What is blank is left to the theme.",
            *_how_to_add([each for each in pictures if each not in found], headers),
        ]
        return self._draft("back", {**row.wordings, "back": back}, comments)

    def _draft(self, face: str, lets: dict[str, LetValue], comments: Sequence[str]) -> Draft:
        drawing = part(IncludeElement(template=f"themes/{face}.yaml"))
        return Draft([drawing], {"theme": self.name, **lets}, comments)


def _unfound_art(plan: CardPlan) -> list[ColumnSurvey]:
    return [] if plan.is_illustrated else plan.all("image")


def _how_to_add(art: Sequence[ColumnSurvey], headers: Sequence[str]) -> list[str]:
    cells = map(RowFormulas(headers).cell, art)
    return [f"When the pictures are here, write  art: {yaml_text(cell)}" for cell in cells]
