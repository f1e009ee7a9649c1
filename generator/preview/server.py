"""Serves the preview on the loopback address until it is interrupted."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn

from generator.app.opening import choices_of, source_of
from generator.app.requests import PreviewRequest
from generator.app.sheets import kit_options
from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import BadValue, Finding, gathering
from generator.load.locate import locate
from generator.load.web.links import is_web_address
from generator.preview.builder import Builder
from generator.preview.live import Live
from generator.preview.routes import make_app

_LOOPBACK, _USUAL_PORT = "127.0.0.1", 8765


def serve(
    request: PreviewRequest,
    on_ready: Callable[[str], None],
    on_build: Callable[[Sequence[Finding]], None],
) -> None:
    """Raises ContentError if there is no such game, or the port cannot be had."""
    with gathering():
        choices, options = choices_of(request), kit_options(request)
        source = source_of(request)
        # A download is made again only when something else is saved.
        file = None if is_web_address(source) else locate(source)
        listener = _listen(request.port)
    own = (
        [path if path.is_dir() else path.parent for path in (file, file.resolve())] if file else []
    )
    roots = [*own, *choices.allow, BUNDLED_TEMPLATES]
    builder = Builder(str(file or source), choices, options)
    live = Live(builder, list(dict.fromkeys(root.resolve() for root in roots)), on_build)
    with listener, suppress(KeyboardInterrupt):
        address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        _Server(live, lambda: on_ready(address)).run([listener])


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        reason = str(error.strerror).partition(" (")[0].lower()
        hint = "Choose another with --port, or leave that out to take a free one."
        raise BadValue(f"port {port} cannot be used: {reason}", hint, "busy-port") from None


class _Server(uvicorn.Server):
    def __init__(self, live: Live, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            make_app(live), log_level="error", lifespan="off", ws="none", proxy_headers=False
        )
        super().__init__(config)
        self._live, self._on_ready = live, on_ready

    async def main_loop(self) -> None:
        self._on_ready()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._live.run())
            await super().main_loop()
            # This also lets go of the pages that are waiting, which would hold up the shutdown.
            self._live.close()
