"""Runs the table: takes people's requests, has the bots answer, and saves after every change."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from secrets import token_hex
from time import monotonic

from generator.app.flags import UsageError
from generator.app.requests import PlayRequest
from generator.core.findings import NOWHERE, ContentError, Finding
from generator.table.game import TableGame
from generator.table.moves import PinnedNote
from generator.table.sitting import Sitting
from generator.web.versions import Versions

_MOVE_SECONDS, _PASS_SECONDS = 0.45, 0.05
"""A bot takes at least this long, so that a person can follow what it does."""


class Host:
    def __init__(
        self, request: PlayRequest, first: Sitting, report: Callable[[Sequence[Finding]], None]
    ) -> None:
        self.sitting, self.versions = first, Versions()
        self.position = token_hex(6)
        """Names the choice on offer, so that a late or doubled click is not taken for the next."""
        self.problems: Sequence[Finding] = ()
        self.is_edited = False
        """Whether this game has other content than the one before it."""
        self._request, self._report, self._games = request, report, 1

    @property
    def game(self) -> TableGame:
        return self.sitting.game

    async def run(self) -> None:
        while not self.versions.is_closed:
            if choose := self.game.automatic_choice():
                await self._move_by_itself(choose)
            else:
                await self.versions.wait_past(self.versions.current)

    def close(self) -> None:
        self.versions.close()

    def play(self, action: Hashable) -> None:
        try:
            self.game.play(action)
        except Exception as error:
            self._stop(error)
        self._moved()

    def undo(self) -> None:
        self.game.undo()
        self._moved()

    def pin(self, move: int, note: str) -> None:
        self.game.moves[move].notes.append(PinnedNote(note, self.game.viewer))
        self._save()

    def turn_screen(self, seat: int | None) -> None:
        self.game.viewer = seat
        self.versions.advance()

    async def new_game(self, seats: Sequence[str]) -> None:
        """If the files are broken, the game in hand goes on."""
        try:
            sitting = await asyncio.to_thread(Sitting.begin, self._request, seats, self._games)
        except ContentError as failure:
            self._complain([each for each in failure.findings if each.severity == "error"])
        except UsageError as wrong:
            self._complain([Finding("error", "unknown-bot", wrong.message, "", NOWHERE)])
        else:
            self.is_edited = sitting.opened.version != self.sitting.opened.version
            self._report([each for each in sitting.findings if each not in self.sitting.findings])
            self.sitting, self.position, self.problems = sitting, token_hex(6), ()
            self._games += 1
        self.versions.advance()

    async def _move_by_itself(self, choose: Callable[[], Hashable]) -> None:
        position, state, started = self.position, self.game.state, monotonic()
        try:
            action = await asyncio.to_thread(choose)
        except Exception as error:
            if position == self.position:
                self._stop(error)
                self._moved()
            return
        least = _PASS_SECONDS if state.is_pass(action) else _MOVE_SECONDS
        await asyncio.sleep(started + least - monotonic())
        if position == self.position:
            self.play(action)

    def _stop(self, error: Exception) -> None:
        """The table stays up, since an undo or the next game may well avoid the fault."""
        self.game.stopped = "The game's engine failed. The terminal says how."
        hint = "This is a fault in the engine. The record shows the moves that led to it."
        self._report([Finding("error", "internal-error", repr(error), hint, NOWHERE)])

    def _moved(self) -> None:
        self.position = token_hex(6)
        self._save()

    def _save(self) -> None:
        try:
            self.sitting.save()
            self.problems = ()
        except ContentError as failure:
            self._complain(failure.findings)
        self.versions.advance()

    def _complain(self, problems: Sequence[Finding]) -> None:
        self._report([each for each in problems if each not in self.problems])
        self.problems = problems
