"""Serves a page on the loopback address until it is interrupted."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import uvicorn
from starlette.applications import Starlette

from generator.core.findings import BadValue

_LOOPBACK = "127.0.0.1"


class BackgroundWork(Protocol):
    """Goes on for as long as the page is served."""

    async def run(self) -> None: ...

    def close(self) -> None:
        """Ends `run`, and lets go of pages that are waiting, which would hold up the shutdown."""


def listen(port: int | None, usual: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, usual if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, usual)
        reason = str(error.strerror).partition(" (")[0].lower()
        hint = "Choose another with --port, or leave that out to take a free one."
        raise BadValue(f"port {port} cannot be used: {reason}", hint, "busy-port") from None


def serve_until_stopped(
    listener: socket.socket, app: Starlette, work: BackgroundWork, on_ready: Callable[[str], None]
) -> None:
    """`on_ready` is given the page's address."""
    with listener, suppress(KeyboardInterrupt):
        address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        _Server(app, work, lambda: on_ready(address)).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, app: Starlette, work: BackgroundWork, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", proxy_headers=False
        )
        super().__init__(config)
        self._work, self._on_ready = work, on_ready

    async def main_loop(self) -> None:
        self._on_ready()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._work.run())
            await super().main_loop()
            self._work.close()
