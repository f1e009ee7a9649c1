"""What each tag of the markup means, and what to say of one that means nothing."""

import re
from functools import lru_cache
from typing import NamedTuple

from generator.core.findings import BadValue, Severity
from generator.core.tags import ATTRIBUTE
from generator.model.emphasis import Emphasis, as_emphasis
from generator.model.spans import TextFault

BOLD, ITALIC = Emphasis(bold=True), Emphasis(italic=True)

_MEANINGS = {
    "b": BOLD,
    "strong": BOLD,
    "i": ITALIC,
    "em": ITALIC,
    "u": Emphasis(underline=True),
    "s": Emphasis(strike=True),
    "sup": Emphasis(size=0.68, position="raised"),
    "sub": Emphasis(size=0.68, position="lowered"),
    "small": Emphasis(size=0.82),
}
# Alone, any other word in angle brackets may well be a blank to fill in, such as <name>.
_HTML = re.compile(r"font|table|t[rdh]|div|p|[uo]l|li|hr|h[1-6]|img|center|big|strike|del|span")
_TAGS_TO_USE = "Use <b>, <i>, <u>, <s>, <sup>, <sub>, <small>, <br> or <span colour=red>."


class Tag(NamedTuple):
    typed: str
    name: str
    closes: bool
    emphases: tuple[Emphasis | str, ...] = ()
    refusal: BadValue | None = None

    @property
    def fault(self) -> TextFault:
        """For when it is printed as typed: it is unknown, or has no partner."""
        hint = "Put words between the tag and its partner, as in <b>this</b>."
        why = self.refusal or BadValue(f"it is never {'opened' if self.closes else 'closed'}", hint)
        is_plainly_a_tag = self.closes or "=" in self.typed or _HTML.fullmatch(self.name)
        severity: Severity = "warning" if is_plainly_a_tag else "note"
        message = f"{self.typed:.60} is printed as typed: {why.message}"
        return TextFault(
            severity, "unknown-markup", message, f"{why.hint} To print a <, write \\<."
        )


@lru_cache(maxsize=1024)
def read_tag(typed: str) -> Tag:
    name = re.split(r"[\s=/>]", typed.lstrip("</"))[0].casefold()
    tag = Tag(typed, name, closes=typed.startswith("</"))
    given = {key.casefold(): value.strip("\"'“”") for key, value in ATTRIBUTE.findall(typed)}
    try:
        return tag._replace(emphases=_meaning(name, given))
    except BadValue as refusal:
        return tag._replace(refusal=refusal)


def _meaning(name: str, given: dict[str, str]) -> tuple[Emphasis | str, ...]:
    if name == "span":
        names = f"{given.pop('style', '')} {given.pop('class', '')}"
        if ":" in names:
            raise BadValue("CSS is not read", "Write <span colour=red bold=true>.")
        return (*names.split(), as_emphasis(given))
    if name not in _MEANINGS:
        raise BadValue("there is no such tag", _TAGS_TO_USE)
    if given:
        raise BadValue(f"<{name}> has no keys", "Give them to a <span>.")
    return (_MEANINGS[name],)
