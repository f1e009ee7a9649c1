"""Keeps the rows that a component's `where` asks for."""

from dataclasses import replace

from generator.core.findings import BadValue, Findings
from generator.layout.jinja.budget import KitBudget
from generator.layout.jinja.evaluate import evaluate
from generator.layout.scope import game_scope, piece_scope
from generator.model.game import Game
from generator.model.values import as_flag


def keep_wanted_rows(game: Game, findings: Findings) -> Game:
    """The others are gone before anything prints, plays or counts them."""
    shared, budget = game_scope(game), KitBudget()
    for component in game.components:
        if component.where is None or not component.pieces:
            continue
        place = game.place_of("components", component.id, "where")
        kept = []
        try:
            for piece in budget.paced(component.pieces):
                scope = piece_scope(shared, component, piece)
                if as_flag(evaluate(component.where, scope, budget.for_one())):
                    kept.append(piece)
        except BadValue as problem:
            message = f"where, for {component.title_of(piece)}: {problem.message}"
            findings.error(problem.code, message, problem.hint, place, piece.id)
            continue
        if not kept:
            message = f"no row of {component.id} passes its `where`"
            findings.warning("no-pieces", message, "Check its spelling and case.", place)
        game = game.with_component(replace(component, pieces=tuple(kept)))
    return game
