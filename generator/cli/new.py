"""`cutsheet new`"""

from generator.app.requests import NewRequest
from generator.cli import console


def new(request: NewRequest) -> None:
    """Start a game folder that builds at once. Nothing is ever overwritten."""
    from generator.app.new import new

    console.print_result(new(request))
