"""Finds a rule that is played, but that the game's templates cannot print.

A copy of Psi keeps its own templates, which may be older than the rule. So only what goes beyond
the draft is looked for, and it counts as printed if a template so much as mentions it.
"""

import re
from collections.abc import Iterator

from generator.check.template_code import code_of_component, code_of_game
from generator.core.findings import Finding, Findings, Place
from generator.core.words import listed, slug
from generator.games.psi.creatures import USUAL_SHORT_FORMS
from generator.games.psi.language.meanings import REST
from generator.games.psi.setup import PsiSetup
from generator.games.rows import Row
from generator.model.game import Game


def find_unprinted(game: Game, setup: PsiSetup) -> Iterator[Finding]:
    yield from _on_pieces(game, "territories", "effect")
    yield from _on_pieces(game, "creatures", "ability")
    if game.rulebook:
        yield from _in_the_rulebook(game, setup, game.rulebook)


def _on_pieces(game: Game, component_id: str, column: str) -> Iterator[Finding]:
    component = game.component(component_id)
    if component is None or component.front is None:
        return
    rows = (Row(piece, Findings()) for piece in component.pieces if piece.copies)
    written = [row for row in rows if slug(row[column]) not in ("", *USUAL_SHORT_FORMS)]
    mention = rf"(?i)\.text\b|\b(sentences|effect)\b|\brow\W+{column}"
    if written and not re.search(mention, code_of_component(game, component)):
        rule = f"the {column} of {listed(row.name for row in written)}"
        yield _unprinted(column, rule, component.front, "piece.text", written[0].piece.place)


def _in_the_rulebook(game: Game, setup: PsiSetup, rulebook: str) -> Iterator[Finding]:
    settings, verbs = setup.settings, sorted(setup.verbs - {REST, *USUAL_SHORT_FORMS})
    in_use = {"players": settings.players > 2, "diagonal": settings.diagonal, "win": setup.goals}
    keys = [key for key, is_used in in_use.items() if is_used]
    names = set(re.findall(r"\w+", code_of_game(game))) if keys or verbs else set()
    for key in keys:
        if key not in names:
            place = game.place_of("rules", key)
            yield _unprinted(key, f"rules.{key}", rulebook, f"game.rules.{key}", place)
    if verbs and "rulings" not in names:
        rule, place = f"the ruling for {listed(verbs)}", game.place_of("rulebook")
        yield _unprinted("rulings", rule, rulebook, "game.setup.rulings", place)


def _unprinted(name: str, rule: str, template: str, variable: str, place: Place) -> Finding:
    message = f"{rule} is played, but {template} does not print it"
    hint = (
        "Copy in the templates of a fresh `cutsheet new FOLDER --from psi`, "
        f"or have yours print {variable}. If they say it in your own words, "
        f"add `accept: {{not-printed: [{name}]}}` to the game file."
    )
    return Finding("warning", "not-printed", message, hint, place, (name,))
