"""Reads the parts of a game file that every engine needs: its rules and its components."""

from functools import partial
from typing import Any

from generator.core.findings import ContentError, Findings
from generator.core.limits import PLAYED_ROWS
from generator.core.validation import Schema, validate
from generator.model.game import Component, Game


def sound_rules(game: Game, settings: type[Schema], findings: Findings) -> dict[str, Any]:
    """A rule at fault is reported and left to its default, so that the rest can be checked."""
    place_of = partial(game.place_of, "rules")
    return {
        key: value
        for key, value in game.rules.items()
        if validate(settings, {key: value}, place_of, findings)
    }


def needed_component(game: Game, name: str, findings: Findings) -> Component | None:
    """Raises ContentError for one too long to read, since even to find its faults would be slow."""
    component = game.component(name)
    if component is None:
        message = f"the {game.engine} engine needs a component named {name!r}"
        hint = "Add it under `components`."
        findings.error("missing-component", message, hint, game.place_of("components"))
    elif len(component.pieces) > PLAYED_ROWS.most:
        raise ContentError(*findings, PLAYED_ROWS.refusal(name).at(component.place))
    return component
