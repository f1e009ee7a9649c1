"""Runs every check that holds for any game."""

from collections.abc import Collection, Iterator, Mapping

from generator.check.blanks import find_missing_values
from generator.check.dominance import find_dominated
from generator.check.expectations import failed_expectations
from generator.check.glossary import PhrasesOnDemand, find_forbidden_terms
from generator.check.odd_values import find_odd_values
from generator.check.outliers import find_outliers
from generator.check.references import find_unknown_references
from generator.check.stray_words import find_stray_words
from generator.check.survey import Deck
from generator.check.titles import find_repeated_titles
from generator.check.unread import find_unread_columns
from generator.core.findings import Finding
from generator.model.game import Game


def review_content(
    game: Game, columns: Mapping[str, Collection[str]], phrases: PhrasesOnDemand
) -> Iterator[Finding]:
    """`columns` and `phrases` are those that the game's engine plays."""
    decks = [Deck(component) for component in game.components]
    for deck in decks:
        yield from find_repeated_titles(deck.component)
        yield from find_stray_words(deck.component)
        for find in (find_odd_values, find_outliers, find_missing_values, find_dominated):
            yield from find(deck)
    yield from find_unknown_references(game, decks)
    yield from find_unread_columns(game, columns)
    yield from find_forbidden_terms(game, phrases)
    yield from failed_expectations(game)
