"""`cutsheet sweep`"""

from generator.app.requests import SweepRequest
from generator.cli import console
from generator.cli.parameters import Json


def sweep(request: SweepRequest, as_json: Json = False) -> None:
    """Have bots try several values, and rank them."""
    from generator.app.sweep import sweep
    from generator.cli.played import publish

    publish(sweep(request, console.progress), as_json)
