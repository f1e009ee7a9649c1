"""`cutsheet check`"""

import typer

from generator.app.requests import CheckRequest
from generator.cli import console
from generator.cli.parameters import Json


def check(request: CheckRequest, as_json: Json = False) -> None:
    """Check the data and the layout, then play a few games. Writes nothing."""
    from generator.app.check import check

    checked = check(request)
    if as_json:
        console.print_json(checked.as_json())
    else:
        console.print_findings(checked.findings, err=False, every=True)
        console.say(f"\n{checked.summary}" if checked.findings else checked.summary)
    if not checked.passed:
        raise typer.Exit(1)
