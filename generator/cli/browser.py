"""For the commands that serve a page."""

from threading import Thread
from typing import Annotated

from typer import Option

NoOpen = Annotated[bool, Option("--no-open", help="Do not open a browser.")]


def open_browser(address: str) -> None:
    import webbrowser

    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
