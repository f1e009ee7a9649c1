"""Lays out every copy of every piece in a game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from generator.core.findings import BadValue, ContentError, Findings
from generator.core.length import INCH, MM, Size
from generator.core.words import slug
from generator.layout.assets import Assets
from generator.layout.faces import Faces
from generator.layout.folded import as_piece, flat_net, panel_view, template_for
from generator.layout.frame import Cutout, Frame
from generator.layout.jinja.budget import KitBudget
from generator.layout.jinja.evaluate import evaluate, worked_out
from generator.layout.look import Look
from generator.layout.scope import game_scope, piece_scope
from generator.layout.shared_sizes import SharedSizes
from generator.model.game import Component, Game, Piece
from generator.model.selection import select_pieces
from generator.model.template import Scope, Template, holds_jinja

if TYPE_CHECKING:
    from generator.layout.automatic import AutomaticDesign

_INDEX_CARD = Size(3 * INCH, 5 * INCH)

_SAFE_ON_FRONTS = float(INCH * 8 / 100)
_SAFE_ON_INDEX_CARDS = float(INCH * 15 / 100)
_SAFE_ON_BACKS = float(4 * MM)
_SAFE_ON_PANELS = float(MM * 3 / 4)


def lay_out_pieces(
    game: Game, assets: Assets, look: Look, findings: Findings, only: Sequence[str] = ()
) -> Iterator[Cutout]:
    chosen = select_pieces(game, only, findings)
    shared, budget = game_scope(game, look.low_ink), KitBudget()
    for component in game.components:
        pieces = [piece for piece in component.pieces if (component.id, piece.id) in chosen]
        if pieces or not component.optional:
            sizes = SharedSizes(partial(_survey, game, component, assets, look))
            layout = _ComponentLayout(game, component, assets, look, findings, sizes, budget)
            yield from layout.cutouts(pieces, shared)


def _survey(
    game: Game, component: Component, assets: Assets, look: Look, sizes: SharedSizes
) -> None:
    """Of every piece, so that one printed by itself matches the rest of its deck."""
    rough = replace(look, dpi=10)
    layout = _ComponentLayout(game, component, assets, rough, Findings(), sizes, KitBudget())
    for _ in layout.cutouts(component.pieces, game_scope(game, look.low_ink)):
        pass


class _Side(NamedTuple):
    """A front, a back or a panel."""

    flat: Component
    """The component, with the size and shape of this side alone."""
    key: str
    """Where the game file names its template."""
    template: str | None
    is_back: bool = False


class _ComponentLayout:
    def __init__(
        self,
        game: Game,
        component: Component,
        assets: Assets,
        look: Look,
        findings: Findings,
        sizes: SharedSizes,
        budget: KitBudget,
    ) -> None:
        self._game = game
        self._component = component
        self._assets = assets
        self._look = look
        self._findings = findings
        self._sizes = sizes
        self._budget = budget
        self._faces: dict[tuple[int, float], Faces] = {}
        self._first_side_with: dict[tuple[str, str], _Side] = {}
        self._net = cache(partial(flat_net, component.size, component.die))
        short, long = sorted(component.size)
        fits_a_card = short <= _INDEX_CARD.width and long <= _INDEX_CARD.height
        # A small counter cannot spare as much of itself as a card can.
        self._safe_on_backs = max(_SAFE_ON_FRONTS, min(_SAFE_ON_BACKS, float(short) / 10))
        self._may_use_cards = look.index_cards and fits_a_card
        self._panels = [
            _Side(as_piece(component, panel), *template_for(component, panel))
            for panel in component.die.panels
        ]
        behind = replace(component, custom_die=component.die.from_behind())
        self._front = _Side(component, "front", component.front)
        self._back = _Side(behind, "back", component.back, is_back=True)
        self._automatic: AutomaticDesign | None = None
        if component.front is None and not self._panels:
            from generator.layout.automatic import automatic_design

            self._automatic = automatic_design(game, component, assets, findings)

    def cutouts(self, pieces: Sequence[Piece], shared: Scope) -> Iterator[Cutout]:
        """Raises ContentError if they are too much work."""
        try:
            for piece in self._budget.paced(pieces):
                yield from self._copies(piece, shared)
        except BadValue as problem:
            place = self._game.place_of("components", self._component.id)
            raise ContentError(problem.at(place)) from None

    def _copies(self, piece: Piece, shared: Scope) -> Iterator[Cutout]:
        component = self._component
        for copy in self._budget.paced(range(1, piece.copies + 1)):
            scopes = [piece_scope(shared, component, piece, copy)]
            card = self._index_card(piece, scopes[0])
            scopes[0]["on_card"] = card is not None
            safe = _SAFE_ON_INDEX_CARDS if card else _SAFE_ON_FRONTS
            if not self._panels:
                front = self._face(self._front, piece, scopes[0], safe) or _blank(component)
                back = self._face(self._back, piece, scopes[0], self._safe_on_backs)
            else:
                scopes += (piece_scope(shared, each.flat, piece, copy) for each in self._panels)
                front, back = self._folded(piece, scopes[1:]), None
            yield Cutout(component, piece, copy, front, back, card)
            if not any(scope["piece"].varies_by_copy for scope in scopes):
                for alike in range(copy + 1, piece.copies + 1):
                    yield Cutout(component, piece, alike, front, back, card)
                return

    def _folded(self, piece: Piece, scopes: Sequence[Scope]) -> Frame:
        faces = []
        for panel, side, scope in zip(
            self._component.die.panels, self._panels, scopes, strict=True
        ):
            face = None
            try:
                scope["panel"] = panel_view(self._game, self._component, piece, panel)
                face = self._face(side, piece, scope, _SAFE_ON_PANELS)
            except BadValue as problem:
                self._report(problem, "faces", piece)
            faces.append(face or _blank(side.flat))
        return self._net(tuple(faces))

    def _index_card(self, piece: Piece, scope: Scope) -> str | None:
        if not self._may_use_cards:
            return None
        try:
            named = worked_out(self._component.index_card, scope, self._budget)
        except BadValue as problem:
            self._report(problem, "index_card", piece)
            return None
        colour = slug(named)[:40] or "white"
        return None if colour == "none" else colour

    def _face(self, side: _Side, piece: Piece, scope: Scope, safe: float) -> Frame | None:
        template = self._template(side, piece, scope)
        if template is None:
            return None
        flat, key = side.flat, (id(side), safe)
        if key not in self._faces:
            self._faces[key] = Faces(
                self._assets, self._look, flat.size, flat.die, safe, self._sizes
            )
        frame, problems = self._faces[key].draw(template, scope, self._budget.for_one())
        for fault in problems:
            if self._first_side_with.setdefault((piece.id, fault.gist), side) is side:
                self._findings.add(fault.on_piece(self._component, piece))
        return frame

    def _template(self, side: _Side, piece: Piece, scope: Scope) -> Template | None:
        name = side.template
        if design := self._automatic:
            if not side.is_back:
                return design.front.template
            if design.back and (not design.back_if or evaluate(design.back_if, scope)):
                return design.back.template
        if name is None:
            return None
        try:
            file = worked_out(name, scope, self._budget)
            if not file and side.key == "front":
                raise BadValue("this row names no template", "Fill in its template column.")
            return self._assets.templates.design(file, is_back=side.is_back) if file else None
        except BadValue as problem:
            self._report(problem, side.key, piece if holds_jinja(name) else None)
            return None

    def _report(self, problem: BadValue, key: str, piece: Piece | None) -> None:
        if piece is None or problem.code in ("missing-column", "jinja-syntax"):
            place = self._game.place_of("components", self._component.id, key)
            self._findings.add(problem.at(place))
        else:
            message = f"{self._component.title_of(piece)}: {key}: {problem.message}"
            self._findings.error(problem.code, message, problem.hint, piece.place, piece.id)


def _blank(component: Component) -> Frame:
    return Frame(component.size, (), component.die)
