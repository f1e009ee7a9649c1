"""`cutsheet replay`"""

from pathlib import Path
from typing import Annotated

import typer

from generator.app.options import GameRequest
from generator.cli import console
from generator.cli.parameters import Json
from generator.core.findings import ContentError

_RECORD = typer.Argument(metavar="RECORD", help="A text file, with a decision on each line.")


def replay(request: GameRequest, record: Annotated[Path, _RECORD], as_json: Json = False) -> None:
    """Check a game record against the rules, and score it."""
    from generator.app.replay import replay

    followed = replay(request, record, list_legal=as_json)
    if followed.replayed.fault:
        if as_json:
            console.print_json(followed.as_json())
        raise ContentError(*followed.findings)
    console.print_result(followed, followed.as_json() if as_json else None)
