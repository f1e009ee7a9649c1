"""Jinja for Markdown, in which a value cannot start a heading, a list, a link or a figure."""

import re

from generator.core.tags import ENTITY, KNOWN_TAG
from generator.layout.jinja.rendering import printed
from generator.layout.jinja.sandbox import Sandbox, TemplateOutput

_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*])([^*]{1,500})(?<=\S)\1(?![\w*])")
_TAGS = re.compile(r"<(b|i)>([^<*]{1,500})</\1>", re.IGNORECASE)
_KEPT = re.compile(rf"(:[a-z][\w-]*:|(?<!\\)(?:{KNOWN_TAG}|{ENTITY}))")
_PUNCTUATION = re.compile(r"[!-/;-@\[-`{-~]")


def _as_markdown(value: object) -> str:
    """A value keeps the emphasis and icons that it has on a card, and is otherwise text."""
    if isinstance(value, TemplateOutput):
        return value
    text = re.sub(r"\s*(?:\n|\\n|%n|<br\s*/?>)\s*", " ", printed(value))
    text = _TAGS.sub(lambda tag: f"**{tag[2]}**" if tag[1] in "bB" else f"*{tag[2]}*", text)
    # Splitting gives plain text, then the stars and the words of each emphasis, in turn.
    parts = _EMPHASIS.split(text)
    written = _escaped(parts[0])
    for stars, words, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        written += f"{stars}{_escaped(words)}{stars}{_escaped(after)}"
    return written


def _escaped(text: str) -> str:
    parts = _KEPT.split(text)
    parts[::2] = [_PUNCTUATION.sub(r"\\\g<0>", part) for part in parts[::2]]
    return "".join(parts)


MARKDOWN = Sandbox(finalize=_as_markdown)
