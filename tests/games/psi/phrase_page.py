"""Writes the manual's page of Psi's phrases. Run: python -m tests.games.psi.phrase_page"""

from itertools import groupby
from pathlib import Path

from generator.games.psi import plugin
from generator.ruletext.phrasebook import SLOTS
from tests.support.psi import prepared

PAGE = Path(__file__).parents[3] / "docs/psi-phrases.md"
_OPENING = """\
# Project Psi's phrases

[New abilities for Project Psi](psi-text.md) shows how to use these. `cutsheet phrases psi` adds
every wording of each, with your own cards in the examples. An example with no full stop is a part
of a sentence.

<!-- Made from the phrases themselves by `python -m tests.games.psi.phrase_page`. -->
"""


def page():
    parts = [_OPENING]
    phrases = (entry for entry in plugin.phrases(prepared()) if entry.topic != SLOTS)
    for topic, entries in groupby(phrases, key=lambda entry: entry.topic):
        rows = "".join(f"| {entry.example} | {entry.note} |\n" for entry in entries)
        parts.append(
            f"## {topic}\n\n| Example | Ruling |\n|---|---|\n{rows}".replace("|  |", "| |")
        )
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
