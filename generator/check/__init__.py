"""Checks that hold for any game. Faults in layout are found by laying it out."""

from collections.abc import Collection, Mapping

from generator.check.columns import find_stray_words
from generator.check.glossary import PhrasesOnDemand, find_forbidden_terms
from generator.check.titles import find_repeated_titles
from generator.check.unread import find_unread_columns
from generator.core.findings import Findings
from generator.model.game import Game


def review_content(
    game: Game, findings: Findings, columns: Mapping[str, Collection[str]], phrases: PhrasesOnDemand
) -> None:
    """`columns` and `phrases` are those that the game's engine plays."""
    for component in game.components:
        findings.add(*find_repeated_titles(component), *find_stray_words(component))
    findings.add(*find_unread_columns(game, columns), *find_forbidden_terms(game, phrases))
