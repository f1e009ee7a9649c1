"""Serves the table until it is interrupted."""

from collections.abc import Callable, Sequence

from generator.app.flags import names_in
from generator.app.requests import PlayRequest
from generator.core.findings import Finding, gathering
from generator.table.host import Host
from generator.table.routes import make_app
from generator.table.sitting import Sitting
from generator.web.server import listen, serve_until_stopped

_USUAL_PORT = 8766


def serve(
    request: PlayRequest,
    on_ready: Callable[[str], None],
    on_findings: Callable[[Sequence[Finding]], None],
) -> None:
    """Raises ContentError if the game cannot be played, or the port cannot be had."""
    first = Sitting.begin(request, names_in(request.bots), number=0)
    with gathering():
        listener = listen(request.port, _USUAL_PORT)
    on_findings(first.findings)
    host = Host(request, first, on_findings)
    serve_until_stopped(listener, make_app(host), host, on_ready)
