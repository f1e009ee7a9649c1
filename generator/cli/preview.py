"""`cutsheet preview`"""

from collections.abc import Iterable
from threading import Thread
from typing import Annotated

from typer import Option

from generator.app.requests import PreviewRequest
from generator.cli import console
from generator.core.findings import Finding, Findings


def preview(
    request: PreviewRequest,
    no_open: Annotated[bool, Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Show the kit on a page that follows every save."""
    import webbrowser

    from generator.preview.server import serve

    printed: list[Finding] = []

    def announce(address: str) -> None:
        console.say(f"Previewing {request.game} at {address}\nPress Ctrl-C to stop.")
        if not no_open:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    def report(findings: Iterable[Finding]) -> None:
        nonlocal printed
        errors = Findings(findings).errors
        if errors != printed:
            console.print_findings(errors)
            if not errors:
                console.say("Mended: there are no errors now.", err=True)
        printed = errors

    serve(request, announce, report)
