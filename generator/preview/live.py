"""The view that is current: kept up with the files, and handed to pages that wait for the next."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from generator.core.findings import Finding
from generator.export.pdf import render_pdf
from generator.preview.builder import Builder
from generator.preview.showing import Showing
from generator.preview.watcher import saves
from generator.web.versions import Versions

# A build holds the interpreter, so the page gets a moment to fetch a first look's pictures.
_PAUSE_SECONDS = 0.2

_Made = TypeVar("_Made")


class Live:
    def __init__(
        self, builder: Builder, roots: Sequence[Path], report: Callable[[Sequence[Finding]], None]
    ) -> None:
        self.view = Showing(is_partial=True)
        self.versions = Versions()
        self.on_screen: Sequence[str] = ()
        self._builder, self._roots, self._report = builder, roots, report
        self._saved, self._closed = asyncio.Event(), asyncio.Event()
        # Layout shares its caches, so a download waits for the build in hand.
        self._drawing = asyncio.Lock()

    async def run(self) -> None:
        await asyncio.gather(self._watch(), self._build())

    def close(self) -> None:
        self._closed.set()
        self._saved.set()
        self.versions.close()

    def switch(self, chosen: object) -> bool:
        if was_offered := self._builder.switch(chosen):
            self._saved.set()
        return was_offered

    async def pdf(self, name: str) -> bytes | None:
        """Raises ContentError."""
        document = await self._in_turn(partial(self._builder.document, name))
        return await asyncio.to_thread(render_pdf, document) if document else None

    async def _in_turn(self, work: Callable[[], _Made]) -> _Made:
        async with self._drawing:
            return await asyncio.to_thread(work)

    async def _watch(self) -> None:
        async for _ in saves(self._roots, self._closed):
            self._saved.set()

    async def _build(self) -> None:
        while await self._saved.wait() and not self._closed.is_set():
            self._saved.clear()
            views = self._builder.views(self.on_screen, self._saved.is_set)
            while view := await self._in_turn(partial(next, views, None)):
                self.view = view
                self.versions.advance()
                if view.is_partial:
                    await asyncio.sleep(_PAUSE_SECONDS)
                else:
                    self._report(view.findings)
