"""Counts a game's copies, and gives the chance of a hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from generator.app.flags import NameList, UsageError, names_in
from generator.app.opening import open_requested, rows_of, settings_of
from generator.app.requests import StatsRequest
from generator.app.results import indented, json_document
from generator.core.findings import Finding, Findings, gathering
from generator.core.words import listed
from generator.export.single import write_file
from generator.model.game import Game
from generator.stats.charts import Chapter, component_chapter, odds_chapter, percent, what_moved
from generator.stats.counts import ComponentCounts, count_decks, decks_of
from generator.stats.odds import Odds, odds_of
from generator.stats.page import render_page
from generator.stats.text import chapter_lines


class Figures(NamedTuple):
    """Of one version of the game."""

    components: tuple[ComponentCounts, ...]
    odds: Odds | None

    def as_json(self) -> dict[str, object]:
        components = [component.as_json() for component in self.components]
        return {"components": components, "odds": self.odds and self.odds.as_json()}


@dataclass(frozen=True)
class Stats:
    game: Game = field(repr=False)
    findings: tuple[Finding, ...]
    components: tuple[ComponentCounts, ...]
    odds: Odds | None
    changed: tuple[str, ...]
    """The variant and the settings that were asked for."""
    before: Figures | None
    """The game without them."""

    @property
    def moved(self) -> tuple[str, ...]:
        lines = [line for now, before in self._pairs() for line in what_moved(now, before)]
        old = self.before and self.before.odds
        if self.odds and old and old.probability != self.odds.probability:
            lines.append(f"Odds: {percent(old.probability)} → {percent(self.odds.probability)}")
        return tuple(lines)

    @property
    def summary(self) -> str:
        lines = [
            self.game.title,
            *(line for each in self._chapters() for line in chapter_lines(each)),
        ]
        if self.changed:
            heading = f"\nWhat moved with {listed(self.changed)}"
            lines.append(indented(heading, self.moved or ["No count moved."]))
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        now = Figures(self.components, self.odds).as_json()
        before = self.before and self.before.as_json()
        moved = {"changed": list(self.changed), "moved": list(self.moved), "before": before}
        return json_document({"game": self.game.id, **now, **moved})

    def as_html(self) -> str:
        return render_page(self.game.title, self._chapters(), listed(self.changed), self.moved)

    def _chapters(self) -> list[Chapter]:
        chapters = [component_chapter(now, before) for now, before in self._pairs()]
        if self.odds:
            chapters.append(odds_chapter(self.odds, self.before and self.before.odds))
        return chapters

    def _pairs(self) -> Iterator[tuple[ComponentCounts, ComponentCounts]]:
        earlier = {each.id: each for each in self.before.components} if self.before else {}
        return ((now, earlier.get(now.id, now)) for now in self.components)


def stats(request: StatsRequest) -> Stats:
    """Count the copies by each column, keyword and icon, and give the chance of a hand."""
    if (request.odds is None) != (request.hand is None):
        raise UsageError("--odds and --hand go together: say which cards, and among how many.")
    if request.at_least is not None and request.odds is None:
        raise UsageError("it needs --odds and --hand.", "--at-least")
    if (rows := rows_of(request)) is not None:
        request = replace(request, rows=list(rows))
    changed = (*([f"variant {request.variant}"] if request.variant else []), *settings_of(request))

    with gathering() as findings:
        game = open_requested(request, findings)
        findings.stop_on_errors()
        now, before = _figures(game, request), None
        if changed:
            plain = replace(request, variant=None, set=None, players=None)
            drawn_from = now.odds.component if now.odds else None
            before = _figures(open_requested(plain, Findings()), request, drawn_from)
        counted = Stats(game, tuple(findings), now.components, now.odds, changed, before)
        if request.report:
            write_file(Path(request.report), counted.as_html())
    return counted


def _figures(game: Game, request: StatsRequest, drawn_from: str | None = None) -> Figures:
    decks = decks_of(game, names_in(request.only))
    odds = None
    if request.odds is not None and request.hand is not None:
        condition = request.odds.strip().removeprefix("{{").removesuffix("}}").strip()
        at_least = 1 if request.at_least is None else request.at_least
        sources = [deck for deck in decks if drawn_from in (None, deck.component.id)]
        odds = odds_of(game, sources, condition, request.hand, at_least)
    return Figures(count_decks(game, decks, _columns_in(request.by, game)), odds)


def _columns_in(names: NameList | None, game: Game) -> Sequence[str]:
    """A header may have a comma of its own."""
    headers = {header for component in game.components for header in component.columns}
    texts = [names] if isinstance(names, str) else names or ()
    return [name for text in texts for name in ([text] if text in headers else names_in(text))]
