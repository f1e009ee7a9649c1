"""Gathers the commands. Each imports its stages only when it runs, so that `--help` is quick."""

import gc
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


app = typer.Typer(
    callback=_cutsheet,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _name in COMMANDS:
    app.command()(as_command(getattr(import_module(f"generator.cli.{_name}"), _name)))


def run() -> None:
    console.tolerate_any_encoding()
    # A build makes millions of small tuples and next to no cycles: looking for them is waste.
    gc.set_threshold(1_000_000)
    try:
        app(prog_name="cutsheet")
    finally:
        gc.freeze()  # Spares the search that Python makes on its way out.
