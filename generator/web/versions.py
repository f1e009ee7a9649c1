"""Lets a page wait until there is something newer than what it shows."""

import asyncio
from contextlib import suppress
from secrets import token_hex

_LONGEST_WAIT_SECONDS = 30


class Versions:
    def __init__(self) -> None:
        self.current, self.is_closed = token_hex(6), False
        self._advanced = asyncio.Event()

    def advance(self) -> None:
        self.current = token_hex(6)
        self._advanced.set()
        self._advanced = asyncio.Event()

    def close(self) -> None:
        self.is_closed = True
        self._advanced.set()

    async def wait_past(self, version: str) -> None:
        if version == self.current and not self.is_closed:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._advanced.wait(), _LONGEST_WAIT_SECONDS)
