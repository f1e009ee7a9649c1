"""A game with all that goes with it: the content as it was at the deal, and the record's file."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from secrets import token_hex

from generator.app.options import DEFAULT_OUT
from generator.app.play import open_for_play, seats_at
from generator.app.playing import Opened
from generator.app.requests import PlayRequest
from generator.core.findings import Finding, gathering
from generator.export.single import write_file
from generator.load.records import version_comments
from generator.table.faces import TableFaces
from generator.table.game import TableGame


@dataclass(slots=True)
class Sitting:
    opened: Opened
    faces: TableFaces
    game: TableGame
    findings: Sequence[Finding]
    folder: Path
    path: Path | None = None
    """Chosen at the first save, so that a game never begun leaves no file."""

    @classmethod
    def begin(cls, request: PlayRequest, seats: Sequence[str], number: int) -> "Sitting":
        """Reads the game's files afresh. Raises ContentError if they cannot be played."""
        with gathering() as findings:
            opened = open_for_play(request, findings)
            seed = token_hex() if request.seed is None else f"{request.seed} {number}"
            game = TableGame(opened.rules, seats_at(opened.rules, seats), seed)
            faces = TableFaces(opened.game, findings)
        folder = request.records or Path(DEFAULT_OUT, f"{opened.game.kit_name}-played")
        return cls(opened, faces, game, tuple(findings), Path(folder))

    def save(self) -> None:
        """Raises ContentError if the record cannot be written."""
        names = (self.folder / f"game-{number}.txt" for number in count(1))
        path = self.path or next(name for name in names if not name.exists())
        version = self.opened.version
        comments = version_comments(version.changes, version.content)
        write_file(path, self.game.record(version.replay_command(path), *comments))
        self.path = path
