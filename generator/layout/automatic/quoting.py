"""Puts a designer's text into a file that we write, so that it stays text."""

import re

from generator.core.tags import ENTITY

_PLAIN_YAML = re.compile(r"(?!null$)[^\W_](?:[\w .-]*\w)?")


def yaml_text(text: str) -> str:
    """In quotes only if it needs them."""
    if _PLAIN_YAML.fullmatch(text):
        return text
    escaped = re.sub(r'["\\]', r"\\\g<0>", text)
    return '"' + re.sub("[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", _code, escaped) + '"'


def jinja_text(text: str) -> str:
    return "'" + re.sub(r"[\\'\0-\x1f]", _code, text) + "'"


def without_markup(text: str) -> str:
    return re.sub(rf"[\\*<%]|:(?=\S)|{ENTITY}", r"\\\g<0>", text)


def verbatim(text: str) -> str:
    """A template's text that prints as `text`, whatever markup or Jinja it resembles."""
    text = without_markup(text)
    return f"{{{{ {jinja_text(text)} }}}}" if "{" in text else text


def _code(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"
