r"""What a rulebook can say beyond Markdown: a line such as `\pagebreak`, and a picture's size."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from generator.core.findings import BadValue, did_you_mean
from generator.model.values import as_measure

PAGE_BREAK, CONTENTS, COLUMNS = "pagebreak", "contents", "columns"
MOST_COLUMNS = 6

_NAMES = {PAGE_BREAK: PAGE_BREAK, CONTENTS: CONTENTS, COLUMNS: COLUMNS}
# As other typesetters spell them.
_NAMES |= {"newpage": PAGE_BREAK, "page": PAGE_BREAK, "tableofcontents": CONTENTS}
_COMMAND = re.compile(rf"\\({'|'.join(_NAMES)})\b(.*)", re.IGNORECASE)
_LIKE_A_COMMAND = re.compile(r"\\([a-z]{5,20})[ \d]*$", re.IGNORECASE)
_SIZE = re.compile(r"\{\s*(\w+\s*=[^{}]*)\}")
_SIDE = re.compile(r"""(\w+)\s*=\s*["']?(.*?)["']?[\s,]*(?=\w+\s*=|$)""")


def add_commands(reader: MarkdownIt) -> None:
    interrupts = ["paragraph", "blockquote", "list"]
    reader.block.ruler.before("fence", "command", _command, {"alt": interrupts})


def _command(state: StateBlock, line: int, last_line: int, silent: bool) -> bool:
    """Only at the very start of a line, so never inside a list or a call-out."""
    start = state.bMarks[line]
    if state.src[start - 1 : start] not in ("", "\n"):
        return False
    if not (match := _COMMAND.match(state.src, start, state.eMarks[line])):
        _refuse_misspelt(_LIKE_A_COMMAND.match(state.src, start, state.eMarks[line]))
        return False
    if not silent:
        name, argument = _NAMES[match[1].lower()], match[2].strip()
        if name == COLUMNS and argument not in map(str, range(1, MOST_COLUMNS + 1)):
            hint = rf"Write \columns and a number from 1 to {MOST_COLUMNS}."
            raise BadValue(f"{match[0][:40]} gives no number of columns", hint)
        if name != COLUMNS and argument:
            raise BadValue(f"{match[0][:40]} has more on its line", "Give it a line of its own.")
        state.push(name, "", 0).info = argument
        state.line = line + 1
    return True


def _refuse_misspelt(line: re.Match[str] | None) -> None:
    if line and (near := get_close_matches(line[1].lower(), _NAMES, n=1, cutoff=0.8)):
        hint = rf"Did you mean \{near[0]}? To print it, start it with two backslashes."
        raise BadValue(rf"there is no command \{line[1]}", hint)


def size_pictures(tokens: Sequence[Token]) -> None:
    """Reads each `{width=2cm}`, and marks the pictures that go in a line of text."""
    for opening, inline in pairwise(tokens):
        parts = inline.children or []
        for part, following in pairwise(parts):
            is_sized = part.type == "image" and following.type == "text"
            if is_sized and (size := _SIZE.match(following.content)):
                part.meta.update(_sides(size[1]))
                following.content = following.content[size.end() :]
        is_alone = sum(part.type == "image" or bool(part.content.strip()) for part in parts) == 1
        for part in parts:
            if part.type == "image":
                in_cell = opening.type in ("th_open", "td_open")
                part.meta["inline"] = in_cell or (bool(part.meta) and not is_alone)


def _sides(written: str) -> dict[str, object]:
    sides: dict[str, object] = {}
    for name, value in _SIDE.findall(written):
        if name not in ("width", "height"):
            raise BadValue(f"a picture has no {name!r}", did_you_mean(name, ("width", "height")))
        sides[name] = side = as_measure(value)
        if max(side) <= 0:
            raise BadValue(f"a picture's {name} is {value}", "Give it more, such as 2cm or 50%.")
    return sides
