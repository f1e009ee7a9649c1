"""Where the time of a text deck goes, stage by stage. Run: python -m benchmarks.stages"""

import gc
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

_CARDS = (1000, 10_000)
_RUNS = 5
_LIBRARIES = (
    *("typer", "yaml", "uharfbuzz", "reportlab.pdfbase.pdfdoc"),
    *(f"pydantic.{part}" for part in ("main", "fields", "functional_validators")),
)


def _stages(deck: str) -> Iterator[str]:
    """Builds the deck as `cutsheet build` does, and names each stage as it ends."""
    gc.set_threshold(1_000_000)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"
    yield "Starting Python"
    for library in _LIBRARIES:
        import_module(library)
    yield "Loading Typer, Pydantic, PyYAML, HarfBuzz and ReportLab"
    import generator.app.build
    import generator.cli.app  # noqa: F401
    from generator.core.findings import Findings
    from generator.export.folder import write_folder
    from generator.export.manifest import describe_kit
    from generator.export.pdf import stream_pdf
    from generator.pipeline import KitOptions, add_sheets, draw_kit, open_game

    yield "Loading Cutsheet"
    findings, options = Findings(), KitOptions()
    game = open_game(deck, findings)
    yield "Reading and checking the files"
    kit = draw_kit(game, findings, options)
    yield "Laying out the cards: formulas, shaping, line breaks and fit"
    (sheets,) = add_sheets(kit, findings, options.sheets).documents
    yield "Placing them on sheets"
    write_folder(Path(deck, "kit"), [], describe_kit(game, [sheets], ["pdf"], {}), findings)
    yield "The manifest, with a digest of each face"
    Path(deck, "deck.pdf").write_bytes(b"".join(stream_pdf(sheets)))
    yield "The PDF"


def _time_one_build(deck: str) -> None:
    ends = [("", 0.0), *((stage, process_time()) for stage in _stages(deck))]
    print(json.dumps({stage: end - start for (_, start), (stage, end) in pairwise(ends)}))


def main() -> None:
    # Not at the top, since a process that is being timed must have loaded none of Cutsheet.
    from benchmarks.measure import print_table
    from benchmarks.workloads import write_deck

    columns = []
    for cards in _CARDS:
        with TemporaryDirectory() as scratch:
            deck = write_deck(Path(scratch, "deck"), cards=cards)
            command = [sys.executable, "-m", "benchmarks.stages", str(deck)]
            runs = [json.loads(subprocess.check_output(command)) for _ in range(_RUNS)]
        columns.append({stage: statistics.median(run[stage] for run in runs) for stage in runs[0]})
    print_table(
        ("CPU s", *(f"{cards:,} cards" for cards in _CARDS)),
        *((stage, *(f"{each[stage]:.2f}" for each in columns)) for stage in columns[0]),
    )


if __name__ == "__main__":
    _time_one_build(sys.argv[1]) if sys.argv[1:] else main()
