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
from generator.load.records import RecordedVersion, version_comments
from generator.simulate.faults import ProvenFault
from generator.simulate.report.content import Fate
from generator.simulate.series import Series
from generator.simulate.simulation import SeriesResult
from generator.simulate.transcript import Transcript, sample_game, transcribe
from generator.simulate.wording import name_of

LONGEST_NAME = 60


class GameVersion(NamedTuple):
    """A version of a game, as its designer would ask for it."""

    game: str
    changes: RecordedVersion
    content: str
    """A fingerprint of its data, by which a record tells that the game was edited since."""
    allowed: tuple[str, ...] = ()
    """The folders of --allow-read."""
    label: str = ""
    """Tells its records from another version's: `before`."""

    def __str__(self) -> str:
        return shell_line(self.game, *self.changes.options)

    def replay_command(self, record: Path) -> str:
        allowed = (word for folder in self.allowed for word in ("--allow-read", folder))
        options = (*self.changes.options, *allowed)
        return shell_line("cutsheet", "replay", self.game, record.as_posix(), *options)


class ExampleGame(NamedTuple):
    version: GameVersion
    title: str
    transcript: Transcript
    path: Path
    """Where its record is to be saved."""
    finding: Finding | None = None
    fate: Fate = ""

    @property
    def command(self) -> str:
        return self.version.replay_command(self.path)

    @property
    def record(self) -> str:
        version = version_comments(self.version.changes, self.version.content)
        return self.transcript.as_record(self.command, *version)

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
            self._add(version, result.series.id, result.series, sample_game(result))

    def show_faults(
        self, version: GameVersion, faults: Iterable[ProvenFault], fate: Fate = ""
    ) -> list[ExampleGame]:
        return [
            self._add(version, each.name, each.series, each.example, each.finding, fate)
            for each in faults
        ]

    def _add(
        self,
        version: GameVersion,
        name: str,
        series: Series,
        index: int,
        finding: Finding | None = None,
        fate: Fate = "",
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
        self.gathered.append(ExampleGame(version, title, self._played[game], path, finding, fate))
        return self.gathered[-1]


def shell_line(*words: str) -> str:
    return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
