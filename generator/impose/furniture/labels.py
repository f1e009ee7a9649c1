"""What each sheet of paper says about itself."""

import math
from collections.abc import Sequence

from generator.core.die import NO_LINES
from generator.core.findings import NOWHERE, Findings
from generator.core.geometry import Box
from generator.impose.arrangement import Sheet
from generator.impose.document import Side
from generator.impose.furniture.joins import MAP_SIDE
from generator.impose.furniture.legend import REMINDER, Legend
from generator.impose.furniture.sayings import Sayings
from generator.impose.options import SheetOptions
from generator.impose.packing.batches import PieceBatch
from generator.layout.frame import Cutout
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import TextBlock, Typesetter
from generator.load.fonts import install_hint

_LONGEST_NAME = 60
_CUT = "Cut on this side's marks, longest lines first."
_UNMARKED = "Cut from this side, longest lines first."
_FOLD = "Fold on the dashed line, glue, then cut."
_CUT_AND_FOLD = "Cut off the pieces past the end of the dashed line. Fold on it, glue, then cut."
_CUT_FLAT = "Cut the sheet flat, then glue each front to its back."
_BY_MACHINE = "Cut this side up, with the file of this number."
_NETS = "Solid lines: cut. Dashed lines: score, and fold away from you. Hatching: glue."
_JOIN = (
    "Cut out every part. Glue each over the flap of the one before, with its ticks on the arrows."
)


class Labels:
    """Words the legends of one kit, and makes them wide enough for the longest wording."""

    def __init__(
        self, title: str, options: SheetOptions, typesetter: Typesetter, findings: Findings
    ) -> None:
        self._options, self._typesetter, self._findings = options, typesetter, findings
        self._say = Sayings(options.translation, findings).say
        self._title = self._printable(title)

    def legend(self, most: int, batches: Sequence[PieceBatch], *, split: bool = False) -> Legend:
        """For up to `most` sheets, which the batches share or over which they are `split`."""
        longest = [
            max(self._label(most, most, "front"), self._label(most, most, "back"), key=self._width)
        ]
        if split:
            names = {self._name(cutout) for batch in batches for cutout in batch.cutouts}
            longest += self._part(max(sorted(names), key=self._width), most, most), self._say(_JOIN)
        if any(batch.folded for batch in batches):
            longest.append(self._say(_CUT_AND_FOLD))
        elif not split:
            longest.append(self._plain_cut)
        if any(batch.die.folds != NO_LINES for batch in batches):
            longest.append(self._say(_NETS))
        return Legend(
            self._typesetter, self._options, longest, MAP_SIDE if split else 0, self._say(REMINDER)
        )

    def lines(self, sheet: Sheet, number: int, count: int, side: Side) -> list[str]:
        lines, spots = [self._label(number, count, side)], sheet.arrangement.spots
        if sheet.part:
            name = self._name(sheet.cutouts[0])
            lines += self._part(name, sheet.part.number, len(sheet.part.cells)), self._say(_JOIN)
        if side == "back":
            return lines
        if sheet.arrangement.fold and self._options.cut_flat:
            lines.append(self._say(_CUT_FLAT))
        elif sheet.arrangement.fold:
            lines.append(self._say(_FOLD if all(each.folded for each in spots) else _CUT_AND_FOLD))
        elif not sheet.part:
            lines.append(self._plain_cut)
        if self._options.marks != "none" and any(spot.die.folds != NO_LINES for spot in spots):
            lines.append(self._say(_NETS))
        return lines

    @property
    def _plain_cut(self) -> str:
        if self._options.registration:
            return self._say(_BY_MACHINE)
        return self._say(_UNMARKED if self._options.marks == "none" else _CUT)

    def _label(self, number: int, count: int, side: Side) -> str:
        sheet = self._say("sheet {number} of {count}", number=number, count=count)
        return f"{self._title} · {sheet} · {self._say(side)}"

    def _name(self, cutout: Cutout) -> str:
        return self._printable(cutout.component.title_of(cutout.piece))

    def _set(self, text: str) -> TextBlock:
        return self._typesetter.set(text, TextStyle(markup=False), Box(0, 0, math.inf, math.inf))

    def _width(self, text: str) -> float:
        return self._set(text).bounds.width

    def _printable(self, name: str) -> str:
        name = " ".join(name.split())
        if len(name) > _LONGEST_NAME:
            name = name[: _LONGEST_NAME - 1].rstrip() + "…"
        if missing := self._set(name).missing:
            message = f"no font has {missing[0]!r}, so the sheets' label for {name!r} goes without"
            self._findings.warning("missing-glyph", message, install_hint(missing[0]), NOWHERE)
        return "".join(character for character in name if character not in missing)

    def _part(self, name: str, number: int, count: int) -> str:
        return self._say("{name}: part {number} of {count}.", name=name, number=number, count=count)
