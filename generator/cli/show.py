"""`cutsheet show`"""

from generator.app.options import GameRequest
from generator.cli import console
from generator.cli.parameters import Json


def show(request: GameRequest, as_json: Json = False) -> None:
    """List the pieces as they were read."""
    from generator.app.show import show

    shown = show(request)
    console.print_result(shown, shown.as_json() if as_json else None)
