"""`cutsheet simulate`"""

from generator.app.requests import SimulateRequest
from generator.cli import console
from generator.cli.parameters import Json


def simulate(request: SimulateRequest, as_json: Json = False) -> None:
    """Have bots play many games, and report on them."""
    from generator.app.simulate import simulate
    from generator.cli.played import publish

    publish(simulate(request, console.progress), as_json)
