"""Turns what was typed for a program into what a player can read."""

import re
from collections import Counter
from collections.abc import Iterable

from generator.layout.automatic.quoting import without_markup
from generator.layout.automatic.survey import ColumnSurvey

_TRUE = {
    "true",
    "yes",
    "vrai",
    "oui",
    "wahr",
    "ja",
    "verdadero",
    "sí",
    "истина",
    "да",
    "是",
    "✓",
    "✔",
}
_FALSE = {"false", "no", "faux", "non", "falsch", "nein", "falso", "ложь", "нет", "否"}
_FILE = re.compile(
    r"(?:.*[/\\])?([^/\\]*?)\.(?:png|jpe?g|svg|gif|webp|bmp|tiff?)(\d*)", re.IGNORECASE
)
_FOREIGN_VALUE = re.compile(
    r"\S*\.(?:html?|css|js|json|ya?ml|xml|tex|typ|txt|md|rb|py|psd|xcf|ai|ttf|otf|mp3|wav|ogg)"
    r"|(?:\{[^{}]*:[^{}]*\}\s*)+",
    re.IGNORECASE,
)
_NO_WORD = re.compile(r"[a-z]|icons?|imgs?|images?|pics?|nothing|none|blank|empty", re.IGNORECASE)
_DASHES = ("-", "–", "—")
_TOKEN = re.compile(r"\{\{[^{}]{1,30}\}\}")


def is_for_another_tool(column: ColumnSurvey) -> bool:
    """cards.py marks its own columns with @, and others hold templates' files or style rules."""
    files = sum(bool(_FOREIGN_VALUE.fullmatch(text)) for text in column.values)
    return bool(re.match(r"[@_]\w", column.header)) or 2 * files > len(column.values)


def split_flags(column: ColumnSurvey) -> tuple[ColumnSurvey | None, ColumnSurvey]:
    """A column that prints its own name where it is true, if it is one of flags; and the rest."""
    marks = _TRUE | {"x"} if len(column.values) == 1 and column.has_blanks else _TRUE
    flags = {
        text: text.casefold() in marks
        for text in column.values
        if text.casefold() in marks | _FALSE
    }
    # Yes and No may be two answers among many, but TRUE is only ever a flag.
    if len(flags) < len(column.values) and not {"true", "false"} <= {t.casefold() for t in flags}:
        return None, column
    name = without_markup(column.label).replace("{", "(").replace("}", ")")
    tags = column.reworded({text: name if flags.get(text) else "" for text in column.values})
    return tags, column.reworded(dict.fromkeys(flags, ""))


def readable(column: ColumnSurvey) -> ColumnSurvey:
    """With words for file names, and other tools' marks for icons and line breaks made ours."""
    if files := [text for text in column.values if _FILE.fullmatch(text) and "://" not in text]:
        column = column.reworded({file: _words_in(file) for file in files})
    if any(map(_TOKEN.search, column.values)) and _are_all_tokens(column.values):
        column = column.swapped("{{", "<b>").swapped("}}", "</b>")
    bars = Counter(" | " in text for text in column.values if "|" in text)
    if bars[False] > 1 and not bars[True] and any(" " in text for text in column.values):
        column = column.swapped("|", "\n")
    return column


def without_dashes(column: ColumnSurvey) -> ColumnSurvey:
    """A dash where a passage would be says that there is none."""
    dashes = [text for text in column.values if text in _DASHES]
    return (
        column.reworded(dict.fromkeys(dashes, ""))
        if 0 < len(dashes) < len(column.values)
        else column
    )


def _are_all_tokens(texts: Iterable[str]) -> bool:
    """Such as `{{GRASS}}`, as opposed to anything that Jinja might be asked to work out."""
    inner = (token[2:-2].strip() for text in texts for token in _TOKEN.findall(text))
    return all(name.isidentifier() and name.isupper() for name in inner)


def _words_in(file: str) -> str:
    """`art/icon_iron_sword2.png` shows an iron sword 2."""
    words = re.findall(r"[^\W\d_]+|\d+", _FILE.sub(r"\1 \2", file))
    text = " ".join(word for word in words if not _NO_WORD.fullmatch(word))
    return text[:1].upper() + text[1:]
