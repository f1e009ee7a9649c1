"""`cutsheet compare`"""

from generator.app.requests import CompareRequest
from generator.cli import console
from generator.cli.parameters import Json


def compare(request: CompareRequest, as_json: Json = False) -> None:
    """Say whether a --set or --variant makes the game better."""
    from generator.app.compare import compare
    from generator.cli.played import publish

    publish(compare(request, console.progress), as_json)
