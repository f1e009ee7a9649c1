"""Lists a game's pieces as they were read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from generator.app.opening import open_requested
from generator.app.options import GameRequest
from generator.app.results import json_document
from generator.core.findings import Finding, gathering
from generator.core.words import counted
from generator.model.game import Component, Game, Piece
from generator.plugins import PieceReading, ReadsRuleText, ReadsSteps, StepReading, plugin_of


@dataclass(frozen=True)
class Shown:
    game: Game
    findings: tuple[Finding, ...]
    readings: Mapping[tuple[str, str], PieceReading]
    """By the ids of a component and a piece. Empty if the game has no engine."""
    steps: tuple[StepReading, ...] = ()

    @property
    def components(self) -> tuple[Component, ...]:
        return self.game.components

    @property
    def summary(self) -> str:
        listed = (line for component in self.components for line in self._lines(component))
        return "\n".join((self.game.title, *listed, *self._step_lines()))

    def as_json(self) -> dict[str, object]:
        components = [self._json(component) for component in self.components]
        steps = {"steps": [each._asdict() for each in self.steps]} if self.steps else {}
        return json_document(
            {"game": self.game.id, "name": self.game.name, "components": components, **steps}
        )

    def _step_lines(self) -> Iterator[str]:
        for section, steps in groupby(self.steps, key=lambda step: step.section):
            yield f"\n{section}:"
            yield from (f"    {each.text}\n        played as: {each.reading}" for each in steps)

    def _json(self, component: Component) -> dict[str, object]:
        pieces = []
        for piece in component.pieces:
            simulated, reading = self.readings.get((component.id, piece.id), (None, None))
            read = {"id": piece.id, "copies": piece.copies, "fields": dict(piece.fields)}
            pieces.append({**read, "text": piece.text, "simulated": simulated, "reading": reading})
        width, height = map(float, component.size)
        size = {"width": width, "height": height}
        return {"id": component.id, **size, "optional": component.optional, "pieces": pieces}

    def _lines(self, component: Component) -> Iterator[str]:
        total = counted(sum(piece.copies for piece in component.pieces), "piece")
        yield f"\n{component.id}: {total}, {component.size}{', optional' * component.optional}"
        for piece in component.pieces:
            yield _describe(component, piece)
            simulated, reading = self.readings.get((component.id, piece.id), (True, ""))
            if not simulated:
                yield f"        played, in part, as: {reading}" if reading else "        not played"
            elif reading not in ("", piece.text):
                yield f"        played as: {reading}"


def show(request: GameRequest) -> Shown:
    """List the pieces as they were read."""
    with gathering() as findings:
        game = open_requested(request, findings)
        findings.stop_on_errors()
    plugin = plugin_of(game)
    steps = tuple(plugin.steps(game)) if isinstance(plugin, ReadsSteps) else ()
    return Shown(game, tuple(findings), readings_of(game), steps)


def readings_of(game: Game) -> dict[tuple[str, str], PieceReading]:
    """An engine that reads no rule text plays each piece as its wording says."""
    plugin = plugin_of(game)
    return {
        (component.id, piece.id): plugin.reading(game, component, piece)
        if isinstance(plugin, ReadsRuleText)
        else PieceReading(True, piece.text)
        for component, piece in game.pieces()
        if plugin
    }


def _describe(component: Component, piece: Piece) -> str:
    fields = "; ".join(
        f"{column}: {' '.join(text.split())}"
        for column, text in piece.fields.items()
        if text and column not in ("id", component.copies_column)
    )
    first = f"{piece.copies:>5} × {piece.id}  {fields}".rstrip()
    return f"{first}\n        {piece.text}" if piece.text else first
