"""Components whose faces are ready-made pictures, which a folder of them and a PDF both give."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.core.findings import BadValue, Findings, Place
from generator.core.length import CARD_SIZES, MM, Size
from generator.core.limits import PIECE_SIDE
from generator.load.sources.components import with_table
from generator.load.tables import table_from_rows
from generator.model.game import Component

FRONT_TEMPLATE = "pictures/front.yaml"
BACK_TEMPLATE = "pictures/back.yaml"


class FinishedCard(NamedTuple):
    name: str
    front: str
    place: Place
    back: str = ""
    copies: str = "1"
    fit: str = "cover"


class GivenBack(NamedTuple):
    """The picture named by `--back`, which may lie anywhere."""

    path: Path
    name: str
    """From the deck's folder, with a PDF's page if one was given."""


def find_back(given: str, folder: Path) -> GivenBack:
    """From the current folder, or else from the deck's."""
    file, mark, page = given.rpartition("#")
    for name, fragment in ((given, ""), (file, mark + page)):
        for path in (Path(name), folder / name):
            if os.path.isfile(path):  # noqa: PTH113
                real = path.resolve()
                with suppress(ValueError):  # On another drive, it has no relative path.
                    real = Path(os.path.relpath(real, folder.resolve()))
                return GivenBack(path.resolve(), real.as_posix() + fragment)
    raise BadValue(f"--back: there is no file {given}", "Check its name.", "missing-file")


def finished_components(
    cards: Mapping[Size, Sequence[FinishedCard]], place: Place, findings: Findings
) -> list[Component]:
    """One for each size: `cards`, `cards-2` and so on."""
    components = []
    for number, (size, alike) in enumerate(cards.items(), 1):
        PIECE_SIDE.enforce(float(max(size) / MM), alike[0].front)
        if min(size) < 3 * MM:
            message = f"{alike[0].front} would be {size}, which is too small to cut out"
            raise BadValue(message, "Give a size with --card.")
        rows = [(_row(card), card.place) for card in alike]
        suffix = f"-{number}" if number > 1 else ""
        component = Component(f"cards{suffix}", f"Cards{suffix}", size, (), place=place)
        component = with_table(component, table_from_rows(rows, findings))
        back = f"{{{{ '{BACK_TEMPLATE}' if back }}}}"
        components.append(replace(component, front=FRONT_TEMPLATE, back=back))
    return components


def size_in_words(size: Size) -> str:
    names = (name for name, each in CARD_SIZES.items() if size in (each, each.turned()))
    return next((f"{name} ({size})" for name in names), str(size))


def _row(card: FinishedCard) -> dict[str, str]:
    return {key: getattr(card, key) for key in ("name", "copies", "front", "back", "fit")}
