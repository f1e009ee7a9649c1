"""Fingerprints of how faces look: the same on any paper, in any order and on any machine."""

from generator.core.decimals import numbers
from generator.graphics.digests import MarkDigests, digest_of
from generator.layout.frame import Frame


class Digests:
    def __init__(self) -> None:
        self._marks = MarkDigests()
        self._frames: dict[Frame, str] = {}

    def of(self, frame: Frame) -> str:
        if frame not in self._frames:
            outline = f"{frame.outline} {numbers(*map(float, frame.size))}"
            self._frames[frame] = digest_of(f"{outline} {self._marks.describe(frame.marks)}")
        return self._frames[frame]
