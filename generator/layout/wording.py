"""Writes each piece's sentence from its row. The card and the rulebook both print this text."""

from dataclasses import replace

from generator.core.findings import BadValue, ContentError, Findings
from generator.layout.jinja.budget import KitBudget
from generator.layout.scope import game_scope, piece_scope
from generator.load.folder import GameFolder
from generator.load.templates import Templates
from generator.model.game import Component, Game
from generator.model.template import Scope, TextTemplate


def word_pieces(game: Game, findings: Findings) -> Game:
    """The game with `Piece.text` filled in, wherever a component has a wording template.

    Rule text that an engine has already put there is printed as it was typed.
    """
    templates = Templates(GameFolder.of(game), findings)
    shared, budget = game_scope(game), KitBudget()
    for component in game.components:
        if not component.wording:
            continue
        try:
            template = templates.text(component.wording)
            texts = [
                piece.text or _sentence(template, piece_scope(shared, component, piece), budget)
                for piece in budget.paced(component.pieces)
            ]
        except BadValue as problem:
            findings.add(problem.at(game.place_of("components", component.id, "wording")))
        except ContentError as failure:
            findings.add(*failure.findings)
        else:
            game = game.with_component(_with_texts(component, texts))
    return game


def _sentence(template: TextTemplate, scope: Scope, budget: KitBudget) -> str:
    from generator.layout.jinja.rendering import render_text

    return " ".join(render_text(template, scope, budget=budget.for_one()).split())


def _with_texts(component: Component, texts: list[str]) -> Component:
    worded = zip(component.pieces, texts, strict=True)
    return replace(component, pieces=tuple(replace(piece, text=text) for piece, text in worded))
