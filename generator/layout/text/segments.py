"""Where text may be divided: into characters as a reader sees them, and into lines."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from generator.core.patterns import deferred

INLINE = "\ufffc"
"""Stands in a paragraph's text for an icon."""
SOFT_HYPHEN = "\xad"

_UNUSUAL = deferred("[^\n -~]")
_LINE_ENDS = deferred("\r\n|[\r\v\f\x85\u2028\u2029]")
# Controls, byte-order marks, bidi embeddings, which we do not follow, and stray soft hyphens.
_UNPRINTED = deferred(
    "[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2061-\u206f\ufeff\ufff9-\ufffc\ufffe\uffff]"
    r"|(?<!\w)\xad|\xad(?!\w)"
)
_SURROGATES = deferred("[\ud800-\udfff]")

# French sets a space inside guillemets and before tall punctuation. No line ends there.
WORDS = deferred(r"(?:« )?[^ ]++(?: [!?:;»]++[.,]?(?![^ ]))*+ *+")

_AFTER_DASH = deferred(r"(?<=[^\W\d]{2}[-‐–/])(?=[^\W\d]{2})|(?<=\w—)(?=\w)")
_EMOJI = deferred("[\ufe0f\U0001f1e6-\U0001faff]")

# Unicode's tables are slow to load, so they are asked only about characters that need them.
_MAY_COMBINE = deferred("[^\0-\u02ff\u0370-\u0482\u2010-\u20cf\u2100-\u2bff]")
# Korean is among the scripts left out: it is spaced, and on a card its words stay whole.
_MAY_DIVIDE = deferred(
    "[^\0-\u0eff\u1100-\u11ff\u1e00-\u1fff\u200c-\u2e7f\uac00-\ud7ff\ufe00-\ufe0f\ufffc\ufffd]"
    r"|(?<=\w)…(?=\w)"
)
_HELD_TOGETHER = deferred(
    rf"""(?=[·—～])                          # These never start a line.
    | (?<=«\s) | (?<=\d\s)(?=\d)             # Thin spaces in French, and in 10 000.
    | (?<={INLINE}) | (?={INLINE})           # An icon stays with what it touches.
    """,
    re.VERBOSE,
)
_BETWEEN_ICONS = deferred(f"(?<={INLINE})(?={INLINE})")


def printable(text: str) -> str:
    """`text` with one kind of line end, spaces for tabs, and nothing that cannot be printed."""
    if not _UNUSUAL.search(text):
        return text
    text = _UNPRINTED.sub("", _LINE_ENDS.sub("\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", _SURROGATES.sub("\ufffd", text))


def clusters(text: str) -> list[str]:
    """Each letter with its accents, and each conjunct, emoji sequence or flag, whole."""
    if not _MAY_COMBINE.search(text):
        return list(text)
    import regex

    return list(regex.findall(r"\X", text))


def is_emoji(cluster: str) -> bool:
    return bool(_EMOJI.search(cluster)) and "\ufe0e" not in cluster


def unbreakable_parts(word: str) -> Iterator[str]:
    """A word divided wherever a line may end: after a dash, or between Chinese characters."""
    if word.rstrip(" ").isalnum() and word.isascii():
        yield word
        return
    breaks = _places(_AFTER_DASH, word) | _places(_BETWEEN_ICONS, word)
    if beside := {at for match in _MAY_DIVIDE.finditer(word) for at in match.span()}:
        from uniseg.linebreak import line_break_boundaries

        allowed = beside.intersection(line_break_boundaries(word))
        breaks |= allowed - _places(_HELD_TOGETHER, word)
    yield from (word[start:end] for start, end in pairwise(sorted({0, *breaks, len(word)})))


def _places(pattern: re.Pattern[str], word: str) -> set[int]:
    return {match.start() for match in pattern.finditer(word)}
