"""Lists a game's pieces as they were read."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.app.opening import open_requested
from generator.app.options import GameRequest
from generator.app.results import json_document
from generator.core.findings import Finding, gathering
from generator.core.words import counted
from generator.model.game import Component, Game, Piece


@dataclass(frozen=True)
class Shown:
    game: Game
    findings: tuple[Finding, ...]

    @property
    def components(self) -> tuple[Component, ...]:
        return self.game.components

    @property
    def summary(self) -> str:
        listed = (line for component in self.components for line in _component_lines(component))
        return "\n".join((self.game.title, *listed))

    def as_json(self) -> dict[str, object]:
        components = [_component_json(component) for component in self.components]
        return json_document(
            {"game": self.game.id, "name": self.game.name, "components": components}
        )


def show(request: GameRequest) -> Shown:
    """List the pieces as they were read."""
    with gathering() as findings:
        game = open_requested(request, findings)
        findings.stop_on_errors()
    return Shown(game, tuple(findings))


def _component_json(component: Component) -> dict[str, object]:
    pieces = [
        {"id": piece.id, "copies": piece.copies, "fields": dict(piece.fields), "text": piece.text}
        for piece in component.pieces
    ]
    width, height = map(float, component.size)
    return {"id": component.id, "width": width, "height": height, "pieces": pieces}


def _component_lines(component: Component) -> Iterator[str]:
    total = counted(sum(piece.copies for piece in component.pieces), "piece")
    yield f"\n{component.id}: {total}, {component.size}"
    for piece in component.pieces:
        yield _describe(component, piece)


def _describe(component: Component, piece: Piece) -> str:
    fields = "; ".join(
        f"{column}: {' '.join(text.split())}"
        for column, text in piece.fields.items()
        if text and column not in ("id", component.copies_column)
    )
    first = f"{piece.copies:>5} × {piece.id}  {fields}".rstrip()
    return f"{first}\n        {piece.text}" if piece.text else first
