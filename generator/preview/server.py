"""Serves the preview until it is interrupted."""

from collections.abc import Callable, Sequence

from generator.app.opening import choices_of, source_of
from generator.app.requests import PreviewRequest
from generator.core.findings import Finding, gathering
from generator.load.locate import locate
from generator.load.web.links import is_web_address
from generator.preview.builder import Builder
from generator.preview.live import Live
from generator.preview.routes import make_app
from generator.preview.watcher import folders_read
from generator.web.server import listen, serve_until_stopped

_USUAL_PORT = 8765


def serve(
    request: PreviewRequest,
    on_ready: Callable[[str], None],
    on_build: Callable[[Sequence[Finding]], None],
) -> None:
    """Raises ContentError if there is no such game, or the port cannot be had."""
    with gathering():
        choices, source, builder = choices_of(request), source_of(request), Builder(request)
        # A download is made again only when something else is saved.
        file = None if is_web_address(source) else locate(source)
        listener = listen(request.port, _USUAL_PORT)
    live = Live(builder, folders_read(file, choices.allow), on_build)
    serve_until_stopped(listener, make_app(live), live, on_ready)
