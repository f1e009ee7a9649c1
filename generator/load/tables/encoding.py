"""From the bytes of a text table to its text."""

import codecs
import re

from generator.core.findings import BadValue, ContentError
from generator.load.tables.source import TableSource

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Python offers these as text codecs, but no program saves a table in them.
_NOT_CODE_PAGES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7", "undefined"}
_EXAMPLES = "such as cp1250, cp1251, cp850, mac-roman, gbk or shift-jis"


def decode(data: bytes, encoding: str | None, source: TableSource) -> str:
    """The text, with every kind of line end made a line feed."""
    name = _checked(encoding) if encoding else _guess(data)
    hint = f"Save it as UTF-8, or give its encoding with {source.option('encoding')}, {_EXAMPLES}."
    try:
        text = data.decode(name)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        tried = name if encoding or name != "cp1252" else "UTF-8 or cp1252"
        problem = BadValue(f"this is not {tried} text", hint, "bad-encoding")
        raise ContentError(problem.at(source.at(line))) from None
    if "\0" in text:
        problem = BadValue("this is not text: it holds a NUL byte", hint, "bad-table")
        raise ContentError(problem.at(source.at(text.count("\n", 0, text.index("\0")) + 1)))
    if not encoding and name == "cp1252":
        message = f"this is not UTF-8, so it was read as cp1252, giving {_sample(text)!r}"
        source.findings.warning("guess", message, f"Is that wrong? {hint}", source.at())
    elif not encoding and name != "utf-8" and source.lone:
        source.guess(f"read as {name.upper()}", "encoding")
    # DOS programs end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _checked(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
        if name not in _NOT_CODE_PAGES:
            "a".encode(name)
            return name
    except (LookupError, ValueError):
        pass
    raise BadValue(f"{encoding!r} is not an encoding", f"Use utf-8, or a code page {_EXAMPLES}.")


def _guess(data: bytes) -> str:
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if 8 * abs(even - odd) > len(data[:400]):
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _sample(text: str) -> str:
    """A word by which the designer can judge the guess."""
    odd = re.search(r"(?<=[a-z])[^\0-\x7f]", text) or re.search(r"[^\0-\x7f]", text)
    start = odd.start() if odd else 0
    before = re.split(r"\W", text[max(0, start - 15) : start])[-1]
    return before + re.split(r'[\s,;"]', text[start : start + 15])[0]
