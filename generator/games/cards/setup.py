"""A card game once it has been read, as the plugin and the rulebook see it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.core.findings import Finding
from generator.games.cards.script import Script
from generator.games.cards.steps import PrintedStep
from generator.model.game import Game
from generator.ruletext.reading import Reading


class PrintedCard(NamedTuple):
    name: str
    copies: int
    text: str


class OutlineStep(NamedTuple):
    headings: tuple[str, ...]
    """Those that it stands under."""
    text: str


def _outline(steps: Sequence[PrintedStep], headings: tuple[str, ...] = ()) -> Iterator[OutlineStep]:
    for step in steps:
        yield OutlineStep(headings, step.text)
        yield from _outline(step.steps, (*headings, step.text))


@dataclass(frozen=True)
class CardSetup:
    """`game.setup`, for the plugin and the rulebook."""

    script: Script
    steps: Mapping[str, tuple[PrintedStep, ...]]
    """By section."""
    readings: Mapping[tuple[str, str], Reading]
    """By component and piece."""
    keywords: Mapping[str, str]
    phases: tuple[str, ...]
    obstacles: tuple[Finding, ...]
    """The steps that are not understood. The kit prints, but the game cannot be played."""

    @property
    def outline(self) -> dict[str, list[OutlineStep]]:
        """Each section's steps, with those under a heading straight after it."""
        return {section: list(_outline(steps)) for section, steps in self.steps.items()}

    @property
    def counters(self) -> dict[str, int]:
        """Each player's, without a score that starts at 0."""
        counters = self.script.materials.counters
        return {name: start for name, start in counters.items() if start or name != "score"}

    @property
    def cards(self) -> list[PrintedCard]:
        """Those with text."""
        texts = ((k, self.readings[k.component, k.id].printed) for k in self.script.materials.kinds)
        return [PrintedCard(k.name, k.copies, text) for k, text in texts if text and k.copies]


def setup_of(game: Game) -> CardSetup:
    assert isinstance(game.setup, CardSetup)
    return game.setup
