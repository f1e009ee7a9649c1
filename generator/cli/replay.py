"""`cutsheet replay`"""

from pathlib import Path
from typing import Annotated

import typer

from generator.app.requests import ReplayRequest
from generator.cli import console
from generator.cli.parameters import Json

_RECORDS = typer.Argument(metavar="RECORD", help="Text files, with a decision on each line.")


def replay(
    request: ReplayRequest, records: Annotated[list[Path], _RECORDS], as_json: Json = False
) -> None:
    """Check game records against the rules, and score them."""
    from generator.app.replay import replay
    from generator.load.text_files import shown

    followed = replay(request, records, as_json, console.progress)
    console.print_result(followed, followed.as_json() if as_json else None)
    if request.report:
        console.say(f"Saved the report as {shown(Path(request.report))}", err=True)
    if any(each.severity == "error" for each in followed.findings):
        raise typer.Exit(1)
