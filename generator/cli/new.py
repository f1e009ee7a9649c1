"""`cutsheet new`"""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import console
from generator.cli.options import GameFlags
from generator.core.words import counted


def new(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Where to start. Its name is the game's id.")
    ],
    source: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="GAME", help="psi, board or a table. Left out: a small example."
        ),
    ] = None,
    *,
    flags: GameFlags,
) -> None:
    """Start a game folder that builds at once. Nothing is ever overwritten."""
    from generator.load.tables import is_table
    from generator.starter import starter_files, write_new_files

    if flags.variant or flags.settings or flags.players is not None:
        raise typer.BadParameter("--variant, --set and --players do nothing to a new game.")
    if flags != GameFlags() and not is_table(Path(source or "")):
        raise typer.BadParameter("--card and the table options need --from TABLE.")
    with console.reporting() as findings:
        files = starter_files(folder, source, flags.choices(), findings)
        write_new_files(folder, files)
    argument = f'"{folder}"' if " " in str(folder) else folder
    console.say(
        f"Started {folder} with {counted(len(files), 'file')}; START-HERE.md explains them."
    )
    console.say(f"  cutsheet build {argument}    writes the sheets")
    console.say(f"  cutsheet preview {argument}  shows each change as you save it")
