"""Lays out every copy of every piece in a game."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from generator.core.findings import BadValue, Findings
from generator.core.length import INCH, MM, Size
from generator.core.words import slug
from generator.layout.assets import Assets
from generator.layout.faces import Faces
from generator.layout.frame import Cutout, Frame
from generator.layout.jinja.evaluate import Scope, evaluate, printed
from generator.layout.look import Look
from generator.layout.scope import game_scope, piece_scope
from generator.model.game import Component, Game, Piece
from generator.model.selection import select_pieces
from generator.model.template import Template, holds_jinja

if TYPE_CHECKING:
    from generator.layout.automatic import AutomaticDesign

_INDEX_CARD = Size(3 * INCH, 5 * INCH)

_SAFE_ON_FRONTS = float(INCH * 8 / 100)
_SAFE_ON_INDEX_CARDS = float(INCH * 15 / 100)
_SAFE_ON_BACKS = float(4 * MM)


def lay_out_pieces(
    game: Game, assets: Assets, look: Look, findings: Findings, only: Sequence[str] = ()
) -> Iterator[Cutout]:
    chosen = select_pieces(game, only, findings)
    shared = game_scope(game, look.low_ink)
    for component in game.components:
        layout = _ComponentLayout(game, component, assets, look, findings)
        for piece in component.pieces:
            if (component.id, piece.id) in chosen:
                yield from layout.cutouts(piece, shared)


class _ComponentLayout:
    def __init__(
        self, game: Game, component: Component, assets: Assets, look: Look, findings: Findings
    ) -> None:
        self._game = game
        self._component = component
        self._assets = assets
        self._findings = findings
        self._faces = cache(
            lambda safe: Faces(assets, look, component.size, component.outline, safe)
        )
        short, long = sorted(component.size)
        fits_a_card = short <= _INDEX_CARD.width and long <= _INDEX_CARD.height
        self._may_use_cards = look.index_cards and fits_a_card
        self._automatic: AutomaticDesign | None = None
        if component.front is None:
            from generator.layout.automatic import automatic_design

            self._automatic = automatic_design(game, component, assets, findings)

    def cutouts(self, piece: Piece, shared: Scope) -> Iterator[Cutout]:
        component, previous = self._component, None
        for copy in range(1, piece.copies + 1):
            if previous:
                yield Cutout(component, piece, copy, *previous)
                continue
            scope = piece_scope(shared, component, piece, copy)
            card = self._index_card(piece, scope)
            scope["on_card"] = card is not None
            safe = _SAFE_ON_INDEX_CARDS if card else _SAFE_ON_FRONTS
            front = (
                self._draw(self._automatic.front.template, piece, scope, safe)
                if self._automatic
                else self._face("front", component.front, piece, scope, safe)
            )
            back = self._back(piece, scope)
            faces = (front or Frame(component.size, (), component.outline), back, card)
            yield Cutout(component, piece, copy, *faces)
            previous = None if scope["piece"].varies_by_copy else faces

    def _back(self, piece: Piece, scope: Scope) -> Frame | None:
        design = self._automatic
        if design and design.back and (not design.back_if or evaluate(design.back_if, scope)):
            return self._draw(design.back.template, piece, scope, _SAFE_ON_BACKS)
        return self._face("back", self._component.back, piece, scope, _SAFE_ON_BACKS)

    def _index_card(self, piece: Piece, scope: Scope) -> str | None:
        if not self._may_use_cards:
            return None
        try:
            colour = slug(_worked_out(self._component.index_card, scope))[:40] or "white"
        except BadValue as problem:
            self._report(problem, "index_card", piece)
            return None
        return None if colour == "none" else colour

    def _face(
        self, side: str, name: str | None, piece: Piece, scope: Scope, safe: float
    ) -> Frame | None:
        if name is None:
            return None
        try:
            file = _worked_out(name, scope)
            if not file and side == "front":
                raise BadValue("this row names no template", "Fill in its template column.")
            template = self._assets.templates.design(file, is_back=side == "back") if file else None
        except BadValue as problem:
            self._report(problem, side, piece if holds_jinja(name) else None)
            return None
        return None if template is None else self._draw(template, piece, scope, safe)

    def _draw(self, template: Template, piece: Piece, scope: Scope, safe: float) -> Frame:
        frame, problems = self._faces(safe).draw(template, scope)
        for fault in problems:
            self._findings.add(fault.on_piece(self._component, piece))
        return frame

    def _report(self, problem: BadValue, key: str, piece: Piece | None) -> None:
        if piece is None or problem.code in ("missing-column", "jinja-syntax"):
            place = self._game.place_of("components", self._component.id, key)
            self._findings.add(problem.at(place))
        else:
            message = f"{self._component.title_of(piece)}: {key}: {problem.message}"
            self._findings.error(problem.code, message, problem.hint, piece.place, piece.id)


def _worked_out(written: str, scope: Scope) -> str:
    if not holds_jinja(written):
        return written
    return printed(evaluate(written, scope)).strip()
