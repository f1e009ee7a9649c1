"""Starts a game folder."""

from pathlib import Path

from generator.app.flags import UsageError
from generator.app.opening import choices_of
from generator.app.requests import NewRequest
from generator.app.results import Written, indented
from generator.core.findings import gathering
from generator.core.words import counted
from generator.load.choices import AS_WRITTEN
from generator.starter import starter_files, starting_kind, write_new_files


def new(request: NewRequest) -> Written:
    folder, choices = Path(request.folder), choices_of(request)
    if choices.variant or choices.settings or choices.language:
        raise UsageError("--variant, --set, --players and --language do nothing to a new game.")
    if choices != AS_WRITTEN and starting_kind(request.from_) == "game folder":
        raise UsageError("--card and the table options need --from TABLE.")
    if request.theme and request.from_ and starting_kind(request.from_) != "table":
        raise UsageError("--theme needs --from TABLE, or no --from: these cards have a design.")
    with gathering() as findings:
        files = starter_files(folder, request.from_, choices, findings, request.theme)
        write_new_files(folder, files)
    argument = f'"{folder}"' if " " in str(folder) else folder
    summary = indented(
        f"Started {folder} with {counted(len(files), 'file')}; START-HERE.md explains them.",
        [
            f"cutsheet build {argument}    writes the sheets",
            f"cutsheet preview {argument}  shows each change as you save it",
        ],
    )
    return Written(folder, tuple(folder / name for name in files), tuple(findings), summary)
