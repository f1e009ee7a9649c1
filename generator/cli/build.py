"""`cutsheet build`"""

from dataclasses import replace
from typing import Annotated

import typer

from generator.app.requests import BuildRequest
from generator.cli import console
from generator.core.findings import ContentError

_GAMES = typer.Argument(
    metavar="GAME",
    help="Folders, tables or names. By default, those under content/, or the bundled games.",
    show_default=False,
)


def build(request: BuildRequest, game: Annotated[list[str] | None, _GAMES] = None) -> None:
    """Write each game's kit: cut sheets, rulebook and manifest."""
    from generator.app.build import build
    from generator.load.locate import default_games
    from generator.model.game import Game

    sources = dict.fromkeys(game or map(str, default_games()))
    built: list[Game] = []
    for source in sources:
        try:
            kit = build(replace(request, game=source), console.progress, beside=built)
        except ContentError as failure:
            console.print_findings(failure.findings)
            console.say(f"Nothing was written for {source}.", err=True)
        else:
            console.print_result(kit)
            built.append(kit.game)
    if len(built) < len(sources):
        raise typer.Exit(1)
