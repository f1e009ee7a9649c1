"""`cutsheet phrases`"""

from generator.app.options import GameRequest
from generator.cli import console
from generator.cli.parameters import Json


def phrases(request: GameRequest, as_json: Json = False) -> None:
    """List the phrases that the game's engine can play."""
    from generator.app.phrases import phrases

    book = phrases(request)
    console.print_result(book, book.as_json() if as_json else None)
