"""Text whose markup has been read."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.core.findings import Severity
from generator.core.marks import Marks
from generator.model.emphasis import Emphasis


@dataclass(frozen=True, slots=True, eq=False)
class Inline:
    """An icon or a colour emoji in a line of text, in ems from its start on the baseline."""

    marks: Marks
    width: float


class TextFault(NamedTuple):
    """Something that was asked of a text, and could not be done."""

    severity: Severity
    code: str
    message: str
    hint: str


class TextSpan(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""
    """The icon that `text` asks for. The text is printed if there is no such icon."""
    doubtful: bool = False
    """Whether the icon's name is part of a longer word, and so perhaps not meant as one."""
    emphases: tuple[Emphasis | str, ...] = ()
    """From the outermost in. A name is that of one of the game's `text_styles`."""
    picture: Inline | None = None
    """Drawn in the line, in place of the text."""
    fault: TextFault | None = None
    """Why a tag is printed as typed."""

    @property
    def decorations(self) -> set[str]:
        """The tags round it that change what it says: `s`, `sup` and `sub`."""
        tags = [each for each in self.emphases if isinstance(each, Emphasis)]
        moved = {"sup" if each.position == "raised" else "sub" for each in tags if each.position}
        return moved | {"s" for each in tags if each.strike}
