"""The kinds of source, and the options that each of them takes."""

import os
from pathlib import Path
from typing import Literal, TypeAlias

from generator.core.findings import Findings, Place
from generator.load.choices import AS_WRITTEN, Choices
from generator.load.tables import is_table

SourceKind: TypeAlias = Literal["game folder", "table", "folder of pictures", "PDF"]


def kind_of(path: Path) -> SourceKind:
    if os.path.isdir(path):  # noqa: PTH112
        return "folder of pictures"
    if path.suffix.lower() == ".pdf":
        return "PDF"
    return "table" if is_table(path) else "game folder"


def warn_of_unused(choices: Choices, kind: SourceKind, place: Place, findings: Findings) -> None:
    def warn(options: str, hint: str) -> None:
        findings.warning("ignored-option", f"{options} do nothing to a {kind}", hint, place)

    reads_a_table = choices.table != AS_WRITTEN.table
    if kind == "game folder" and (reads_a_table or choices.card or choices.back):
        warn(
            "options for a table on its own",
            "Set `size`, `table` and `back` in the game file instead.",
        )
    elif kind != "table" and reads_a_table:
        warn("options for a table", "Leave them out.")
    if kind != "PDF" and choices.pdf != AS_WRITTEN.pdf:
        warn("options for a PDF", "Leave them out.")
