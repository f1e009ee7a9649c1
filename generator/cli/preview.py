"""`cutsheet preview`"""

from collections.abc import Iterable

from generator.app.requests import PreviewRequest
from generator.cli import console
from generator.cli.browser import NoOpen, open_browser
from generator.core.findings import Finding, Findings


def preview(
    request: PreviewRequest,
    no_open: NoOpen = False,
) -> None:
    """Show the kit on a page that follows every save."""
    from generator.preview.server import serve

    printed: list[Finding] = []

    def announce(address: str) -> None:
        console.say(f"Previewing {request.game} at {address}\nPress Ctrl-C to stop.")
        if not no_open:
            open_browser(address)

    def report(findings: Iterable[Finding]) -> None:
        nonlocal printed
        errors = Findings(findings).errors
        if errors != printed:
            console.print_findings(errors)
            if not errors:
                console.say("Mended: there are no errors now.", err=True)
        printed = errors

    serve(request, announce, report)
