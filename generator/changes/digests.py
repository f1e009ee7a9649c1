"""Fingerprints of how faces look: the same on any paper, in any order and on any machine."""

from generator.core.decimals import numbers, pdf_path
from generator.core.die import PLAIN_DIES
from generator.graphics.digests import MarkDigests, digest_of
from generator.layout.frame import Frame


class Digests:
    def __init__(self) -> None:
        self._marks = MarkDigests()
        self._frames: dict[Frame, str] = {}

    def of(self, frame: Frame) -> str:
        if frame not in self._frames:
            die = frame.die
            outline = f"{die.name} {numbers(*map(float, frame.size))}"
            if die.name not in PLAIN_DIES:
                outline += "".join(
                    pdf_path(at(frame.box)) for at in (die.cut, die.folds, die.slits)
                )
            self._frames[frame] = digest_of(f"{outline} {self._marks.describe(frame.marks)}")
        return self._frames[frame]
