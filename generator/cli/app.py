"""Gathers the commands. Each imports its stages only when it runs, so that `--help` is quick."""

import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from generator.cli import console
from generator.cli.parameters import as_command

COMMANDS = [
    "build",
    "show",
    "phrases",
    "check",
    "stats",
    "simulate",
    "replay",
    "compare",
    "sweep",
    "preview",
    "play",
    "new",
    "pull",
    "calibrate",
    "export",
]


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        console.say(f"cutsheet {version('cutsheet')}")
        raise typer.Exit


def _cutsheet(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Print-and-play kits at exact sizes, checked and played from the same data."""


def application(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        callback=_cutsheet,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name in commands:
        app.command()(as_command(getattr(import_module(f"generator.cli.{name}"), name)))
    return app


def run() -> None:
    console.tolerate_any_encoding()
    # Typer is slow to read flags, so it is given no command but the one asked for.
    asked = [name for name in sys.argv[1:2] if name in COMMANDS]
    application(asked or COMMANDS)(prog_name="cutsheet")
