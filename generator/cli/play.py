"""`cutsheet play`"""

from generator.app.requests import PlayRequest
from generator.cli import console
from generator.cli.browser import NoOpen, open_browser


def play(request: PlayRequest, no_open: NoOpen = False) -> None:
    """Play in your browser, against bots or people."""
    from generator.table.server import serve

    def announce(address: str) -> None:
        console.say(f"Playing {request.game} at {address}\nPress Ctrl-C to stop.")
        if not no_open:
            open_browser(address)

    serve(request, announce, console.print_findings)
