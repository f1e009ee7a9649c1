"""`cutsheet pull`"""

from generator.app.requests import PullRequest
from generator.cli import console
from generator.cli.parameters import Json


def pull(request: PullRequest, as_json: Json = False) -> None:
    """Download the game's online tables, and say what changed."""
    from generator.app.pull import pull

    pulled = pull(request)
    console.print_result(pulled, pulled.as_json() if as_json else None)
