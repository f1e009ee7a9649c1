r"""Reads a cell's markup: `**bold**`, `*italic*`, tags like `<b>`, `\n`, `%n` and `:icon:`.

Whatever is not plainly markup is text, and a mark without its partner is printed as typed.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias, get_args

from generator.core.words import PERCENT_BREAK
from generator.layout.text.shaping import Inline

Decoration: TypeAlias = Literal["u", "s", "sup", "sub"]
Emphasis: TypeAlias = Literal["bold", "italic"] | Decoration


class TextSpan(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""
    """The icon that `text` asks for. The text is printed if there is no such icon."""
    doubtful: bool = False
    """Whether the icon's name is part of a longer word, and so perhaps not meant as one."""
    decorations: frozenset[Decoration] = frozenset()
    picture: Inline | None = None
    """Drawn in the line, in place of the text."""


_URL = r"\b[a-z]{2,10}://(?:[^\s<*\\%]|%(?!n))+"
_ICON = r":(?P<icon>[^\W\d_][\w-]{0,39}):"
_ICONS = re.compile(f"{_URL}|{_ICON}")
_MARKUP = re.compile(
    rf"""\\(?P<escaped>[\\*<:%])
    | (?P<newline>\\n|{PERCENT_BREAK}|(?i:<br\s?/?>))
    | <(?P<closing>/?)(?P<tag>(?i:b|strong|i|em|u|s|sup|sub))>
    | (?P<stars>\*+)
    | {_URL} | {_ICON}""",
    re.VERBOSE,
)
_SIGN_OF_MARKUP = re.compile(r"[\\*<]|%n|:\w")
# A star before one of these is a footnote mark or a value, as in `(*)` and `power is *.`
_AFTER_A_PLAIN_STAR = re.compile(r"[\s/,;!?)\]]|[.:](?!\S)|\Z")
_TAGS: dict[str, Emphasis] = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_TAGS |= {tag: tag for tag in get_args(Decoration)}
_STARS: dict[Emphasis, str] = {"bold": "**", "italic": "*"}


def parse_markup(text: str) -> list[TextSpan]:
    if not _SIGN_OF_MARKUP.search(text):
        return [TextSpan(text)]
    depth = dict.fromkeys(_TAGS.values(), 0)
    decorations: frozenset[Decoration] = frozenset()
    spans = []
    for token in _Reader(text).tokens:
        if isinstance(token, _Switch) and token.step:
            depth[token.emphasis] += token.step
            decorations = frozenset(each for each in get_args(Decoration) if depth[each])
        elif token.text:
            span = token if isinstance(token, TextSpan) else TextSpan(token.text)
            bold, italic = depth["bold"] > 0, depth["italic"] > 0
            spans.append(span._replace(bold=bold, italic=italic, decorations=decorations))
    return _joined(spans)


def plain_text(text: str) -> str:
    """`text` without emphasis or escapes, and with real line breaks. Icons stay as `:name:`."""
    return "".join(span.text for span in parse_markup(text))


def icon_spans(text: str, bold: bool, italic: bool) -> Iterator[TextSpan]:
    """`text` with its icons picked out, for when its other markup has been read already."""
    start = 0
    for match in _ICONS.finditer(text):
        if match["icon"]:
            yield TextSpan(text[start : match.start()], bold, italic)
            yield _icon(match)._replace(bold=bold, italic=italic)
            start = match.end()
    yield TextSpan(text[start:], bold, italic)


@dataclass(slots=True)
class _Switch:
    """A mark that turns an emphasis on (step 1) or off (-1), once it has found its partner."""

    text: str
    emphasis: Emphasis
    step: int = 0


class _Reader:
    def __init__(self, text: str) -> None:
        self.tokens: list[TextSpan | _Switch] = []
        self._open: dict[str, list[_Switch]] = {}
        start = 0
        for match in _MARKUP.finditer(text):
            self.tokens.append(TextSpan(text[start : match.start()]))
            self._read(match)
            start = match.end()
        self.tokens.append(TextSpan(text[start:]))

    def _read(self, match: re.Match[str]) -> None:
        if match["stars"]:
            self._read_stars(match)
        elif match["tag"]:
            name = match["tag"].casefold()
            switch = _Switch(match[0], _TAGS.get(name, "italic"))
            if not match["closing"]:
                self._start(name, switch)
            elif not self._end(name, switch):
                self.tokens.append(switch)
        elif match["icon"]:
            self.tokens.append(_icon(match))
        else:
            self.tokens.append(TextSpan("\n" if match["newline"] else match["escaped"] or match[0]))

    def _read_stars(self, match: re.Match[str]) -> None:
        left = len(match[0])
        may_start, may_end = _star_roles(match)
        for emphasis, stars in _STARS.items():
            if may_end and left >= len(stars) and self._end(stars, _Switch(stars, emphasis)):
                left -= len(stars)
        for emphasis, stars in _STARS.items():
            if may_start and left >= len(stars):
                self._start(stars, _Switch(stars, emphasis))
                left -= len(stars)
        self.tokens.append(TextSpan("*" * left))

    def _start(self, kind: str, switch: _Switch) -> None:
        self._open.setdefault(kind, []).append(switch)
        self.tokens.append(switch)

    def _end(self, kind: str, switch: _Switch) -> bool:
        if not self._open.get(kind):
            return False
        self._open[kind].pop().step, switch.step = 1, -1
        self.tokens.append(switch)
        return True


def _neighbours(match: re.Match[str]) -> tuple[str, str]:
    start, end = match.span()
    return match.string[start - 1 : start] or " ", match.string[end : end + 1] or " "


def _star_roles(match: re.Match[str]) -> tuple[bool, bool]:
    """Whether stars may start an emphasis and end one. In `2*3`, `(a)*(b)` and `*/*`, neither."""
    before, after = _neighbours(match)
    if len(match[0]) > 3 or (before.isdigit() and after.isdigit()):
        return False, False
    may_start = not _AFTER_A_PLAIN_STAR.match(match.string, match.end())
    may_end = not before.isspace()
    if len(match[0]) == 1:
        follows_break = match.string.endswith(("\\n", "%n"), 0, match.start())
        may_start &= follows_break or not (_is_operand(before) or before in ")]")
        may_end &= not (follows_break or _is_operand(after) or after in "([")
    return may_start, may_end


def _is_operand(character: str) -> bool:
    return character.isascii() and character.isalnum()


def _icon(match: re.Match[str]) -> TextSpan:
    before, after = _neighbours(match)
    return TextSpan(match[0], icon=match["icon"], doubtful=before.isalpha() or after.isalnum())


def _joined(spans: list[TextSpan]) -> list[TextSpan]:
    joined: list[TextSpan] = []
    for look, alike in groupby(spans, lambda span: span._replace(text="")):
        if look.icon:
            joined += alike
        else:
            joined.append(look._replace(text="".join(span.text for span in alike)))
    return joined
