r"""Reads markup: `**bold**`, `*italic*`, tags like `<b>`, `&amp;`, `\n`, `%n` and `:icon:`.

Whatever is not plainly markup is text, and a mark without its partner is printed as typed.
"""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from generator.core.patterns import deferred
from generator.core.tags import ENTITY, TAG
from generator.core.words import PERCENT_BREAK
from generator.model.emphasis import Emphasis
from generator.model.spans import TextSpan
from generator.model.tags import BOLD, ITALIC, Tag, read_tag

_URL = r"\b[a-z]{2,10}://(?:[^\s<*\\%]|%(?!n))+"
_ICON = r":(?P<icon>[^\W\d_][\w-]{0,39}):"
_MARKUP = deferred(
    rf"""\\(?P<escaped>[\\*<:%]|{ENTITY})
    | (?P<newline>\\n|{PERCENT_BREAK}|(?i:<br\s?/?>))
    | (?P<tag>{TAG})
    | (?P<entity>{ENTITY})
    | (?P<stars>\*+)
    | {_URL} | {_ICON}""",
    re.VERBOSE,
)
_SIGN_OF_MARKUP = deferred(r"[\\*<&]|%n|:\w")
# A star before one of these is a footnote mark or a value, as in `(*)` and `power is *.`
_AFTER_A_PLAIN_STAR = deferred(r"[\s/,;!?)\]]|[.:](?!\S)|\Z")
_STARS = {"**": BOLD, "*": ITALIC}


def parse_markup(text: str) -> list[TextSpan]:
    if not _SIGN_OF_MARKUP.search(text):
        return [TextSpan(text)]
    around: list[_Opening] = []
    spans = []
    for token in _Reader(text).tokens:
        if isinstance(token, _Closing):
            around.remove(token.opening)
        elif isinstance(token, _Opening) and token.is_closed:
            around.append(token)
        elif (span := token.as_typed if isinstance(token, _Opening) else token).text:
            spans.append(_within(around, span) if around else span)
    return _joined(spans)


def plain_text(text: str) -> str:
    """`text` without emphasis or escapes, and with real line breaks. Icons stay as `:name:`."""
    return "".join(span.text for span in parse_markup(text))


def escaped(text: str, signs: str = "\\*<:%&") -> str:
    """Markup in which none of `signs` has a meaning."""
    return re.sub(rf"(?=[{re.escape(signs)}])(?:{ENTITY}|[^&])", r"\\\g<0>", text)


@dataclass(slots=True, eq=False)
class _Opening:
    """A mark that starts an emphasis, once it has found its partner."""

    as_typed: TextSpan
    emphases: tuple[Emphasis | str, ...]
    is_closed: bool = False


class _Closing(NamedTuple):
    opening: _Opening


def _within(around: list[_Opening], span: TextSpan) -> TextSpan:
    # Of an emphasis that is nested in itself, only the innermost counts.
    every = dict.fromkeys(each for opening in around[::-1] for each in opening.emphases[::-1])
    others = tuple(each for each in reversed(every) if each not in (BOLD, ITALIC))
    return span._replace(bold=BOLD in every, italic=ITALIC in every, emphases=others)


class _Reader:
    def __init__(self, text: str) -> None:
        self.tokens: list[TextSpan | _Opening | _Closing] = []
        self._open: dict[str, list[_Opening]] = {}
        self._refused: dict[str, tuple[int, Tag]] = {}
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
            self._read_tag(read_tag(match[0]))
        elif match["entity"]:
            self.tokens.append(TextSpan(_character(match[0])))
        elif match["icon"]:
            self.tokens.append(_icon(match))
        else:
            self.tokens.append(TextSpan("\n" if match["newline"] else match["escaped"] or match[0]))

    def _read_tag(self, tag: Tag) -> None:
        as_typed = TextSpan(tag.typed, fault=tag.fault)
        if tag.closes and tag.name in self._refused:
            # A pair of tags is one fault, and is surely meant as markup.
            at, first = self._refused.pop(tag.name)
            self.tokens[at] = TextSpan(first.typed, fault=first.fault._replace(severity="warning"))
            self.tokens.append(TextSpan(tag.typed))
        elif tag.refusal:
            self._refused[tag.name] = len(self.tokens), tag
            self.tokens.append(as_typed)
        elif not tag.closes:
            self._start(tag.name, _Opening(as_typed, tag.emphases))
        elif not self._end(tag.name):
            self.tokens.append(as_typed)

    def _read_stars(self, match: re.Match[str]) -> None:
        left = len(match[0])
        may_start, may_end = _star_roles(match)
        for stars in _STARS:
            if may_end and left >= len(stars) and self._end(stars):
                left -= len(stars)
        for stars, emphasis in _STARS.items():
            if may_start and left >= len(stars):
                self._start(stars, _Opening(TextSpan(stars), (emphasis,)))
                left -= len(stars)
        self.tokens.append(TextSpan("*" * left))

    def _start(self, kind: str, opening: _Opening) -> None:
        self._open.setdefault(kind, []).append(opening)
        self.tokens.append(opening)

    def _end(self, kind: str) -> bool:
        if not self._open.get(kind):
            return False
        opening = self._open[kind].pop()
        opening.is_closed = True
        self.tokens.append(_Closing(opening))
        return True


def _character(entity: str) -> str:
    import html
    from html.entities import html5

    return html.unescape(entity) if entity[1] == "#" else html5.get(entity[1:], entity)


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
        if look.icon or look.fault:
            joined += alike
        else:
            joined.append(look._replace(text="".join(span.text for span in alike)))
    return joined
