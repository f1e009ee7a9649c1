"""Prints the results of bots' games, and saves their report and records."""

from dataclasses import replace
from pathlib import Path

import typer

from generator.app.played import Played, save_played
from generator.cli import INTERRUPTED, console
from generator.cli.report_text import print_report
from generator.core.words import counted
from generator.load.text_files import shown


def publish(played: Played, as_json: bool) -> None:
    """Neither a full disk nor a closed pipe costs a long run its results."""
    try:
        console.print_findings(played.warnings)
        if as_json:
            console.print_json(played.as_json())
        else:
            report = replace(played.report, faults=played.other_faults)
            print_report(played.game.title, report, played.provenance, played.examples.gathered)
    finally:
        save_played(played)
    if played.request.report:
        console.say(f"Saved the report as {shown(Path(played.request.report))}", err=True)
    if played.records:
        saved = counted(len(played.records), "game record")
        console.say(f"Saved {saved} in {shown(played.examples.folder)}", err=True)
    if played.interrupted:
        console.say("Stopped early: these are the results so far.", err=True)
        raise typer.Exit(1 if played.errors else INTERRUPTED)
