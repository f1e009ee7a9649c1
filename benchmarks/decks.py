"""Large decks, against Typst and other tools. Run: python -m benchmarks.decks"""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.measure import CUTSHEET, Command, interleaved, print_table
from benchmarks.workloads import write_deck, write_faces

_RIVALS = Path(__file__).with_name("rivals")
_PEERS = ("Typst", "WeasyPrint", "protograf")


class Workload(NamedTuple):
    title: str
    write: Callable[[Path], Path]
    tools: tuple[str, ...]
    """Those that are measured beside Cutsheet."""


_WORKLOADS = {
    "1000": Workload(
        "1,000 text cards",
        partial(write_deck, cards=1000),
        ("Cutsheet, automatic design", "Cutsheet, PDF and SVG", "ReportLab alone", *_PEERS),
    ),
    "words": Workload(
        "1,000 cards from 2,000 words", partial(write_deck, cards=1000, vocabulary=2000), ("Typst",)
    ),
    "10000": Workload(
        "10,000 text cards", partial(write_deck, cards=10_000), ("ReportLab alone", "Typst")
    ),
    "art": Workload(
        "200 painted faces", partial(write_faces, faces=200), ("Cutsheet, JPEG quality 75", "Typst")
    ),
    "much-art": Workload("2,000 painted faces", partial(write_faces, faces=2000), ()),
    "photos": Workload(
        "200 cards, each with a 12-megapixel photo", partial(write_deck, cards=200, photos=True), ()
    ),
}


def _command(tool: str, deck: Path, out: Path, peers: dict[str, str]) -> Command:
    """It writes one PDF, somewhere in `out`."""
    table = deck / "cards.csv" if (deck / "cards.csv").exists() else deck
    if tool in peers:
        return [peers[tool], _RIVALS / f"with_{tool.lower()}.py", table, out / "deck.pdf"]
    build = [CUTSHEET, "build", "--out", out, "--format"]
    commands: dict[str, Command] = {
        "Cutsheet": [*build, "pdf", deck],
        "Cutsheet, automatic design": [*build, "pdf", table],
        "Cutsheet, PDF and SVG": [*build, "pdf,svg", deck],
        "Cutsheet, JPEG quality 75": [*build, "pdf", deck, "--jpeg-quality", 75],
        "ReportLab alone": [sys.executable, _RIVALS / "floor.py", table, out / "deck.pdf"],
    }
    return commands[tool]


def _measure(work: Workload, peers: dict[str, str], runs: int) -> list[tuple[str, ...]]:
    tools = ["Cutsheet", *(each for each in work.tools if each in peers or each not in _PEERS)]
    with TemporaryDirectory() as scratch:
        # A child's peak memory starts from its parent's, so pictures are made somewhere else.
        with ProcessPoolExecutor(1) as elsewhere:
            deck = elsewhere.submit(work.write, Path(scratch, "deck")).result()
        outs = {tool: Path(scratch, tool) for tool in tools}
        for out in outs.values():
            out.mkdir()
        costs = interleaved({tool: _command(tool, deck, outs[tool], peers) for tool in tools}, runs)
        return [
            (
                work.title,
                tool,
                f"{cost.cpu:.2f}",
                f"{cost.cpu / costs['Typst'].cpu:.2f}" if "Typst" in costs else "",
                f"{cost.mebibytes:,.0f}",
                f"{next(outs[tool].rglob('*.pdf')).stat().st_size / 2**20:,.1f}",
            )
            for tool, cost in costs.items()
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_WORKLOADS, default=list(_WORKLOADS))
    parser.add_argument("--runs", type=int, default=5)
    for peer in _PEERS:
        about = f"a Python that has {peer}"
        parser.add_argument(f"--{peer.lower()}", dest=peer, metavar="PYTHON", help=about)
    arguments = parser.parse_args()
    peers = {peer: python for peer in _PEERS if (python := getattr(arguments, peer))}
    works = (_WORKLOADS[name] for name in arguments.only)
    print_table(
        ("Work", "Tool", "CPU s", "Against Typst", "Peak MiB", "PDF MiB"),
        *(row for work in works for row in _measure(work, peers, arguments.runs)),
    )


if __name__ == "__main__":
    main()
