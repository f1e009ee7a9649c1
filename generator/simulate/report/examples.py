"""The games that a report points to, and the findings that point to them."""

import shlex
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from subprocess import list2cmdline
from typing import NamedTuple

from generator.core.findings import Finding
from generator.core.words import slug
from generator.simulate.faults import ProvenFault
from generator.simulate.series import Series
from generator.simulate.simulation import SeriesResult
from generator.simulate.transcript import Transcript, sample_game, transcribe
from generator.simulate.wording import name_of

LONGEST_NAME = 60


class GameVersion(NamedTuple):
    """A version of a game, as its designer would ask for it."""

    game: str
    options: tuple[str, ...] = ()
    label: str = ""
    """Tells its records from another version's: `before`."""


class ExampleGame(NamedTuple):
    version: GameVersion
    title: str
    transcript: Transcript
    path: Path
    """Where its record is to be saved."""
    finding: Finding | None

    @property
    def command(self) -> str:
        game, options, _ = self.version
        return shell_line("cutsheet", "replay", game, self.path.as_posix(), *options)

    @property
    def record(self) -> str:
        return self.transcript.as_record(self.command)

    @property
    def cited_finding(self) -> Finding | None:
        """The finding, with a hint that says how to replay this game."""
        if self.finding is None:
            return None
        return replace(self.finding, hint=f"{self.finding.hint} See it happen: {self.command}")


@dataclass(slots=True)
class ExampleGames:
    """Gathers examples, playing each game once and giving each record a name of its own."""

    folder: Path
    pictures: bool
    gathered: list[ExampleGame] = field(default_factory=list)
    _played: dict[tuple[GameVersion, str, int], Transcript] = field(default_factory=dict)

    def sample(self, version: GameVersion, results: Iterable[SeriesResult]) -> None:
        for result in results:
            self._add(version, result.series.id, result.series, sample_game(result), None)

    def show_faults(
        self, version: GameVersion, verdicts: Iterable[ProvenFault]
    ) -> list[ExampleGame]:
        return [
            self._add(version, each.name, each.series, each.example, each.finding)
            for each in verdicts
        ]

    def _add(
        self, version: GameVersion, name: str, series: Series, index: int, finding: Finding | None
    ) -> ExampleGame:
        game = version, series.id, index
        if game not in self._played:
            self._played[game] = transcribe(series, index, self.pictures)
        stem = slug(f"{version.label} {name}")[:LONGEST_NAME]
        path = self.folder / f"{stem}.txt"
        if any(path == each.path for each in self.gathered):
            path = self.folder / f"{stem}-{len(self.gathered)}.txt"
        title = f"{name_of(finding)}, {series.title}" if finding else series.title
        title = f"{version.label}: {title}" if version.label else title
        self.gathered.append(ExampleGame(version, title, self._played[game], path, finding))
        return self.gathered[-1]


def shell_line(*words: str) -> str:
    return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
