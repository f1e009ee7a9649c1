"""Language codes such as `fr` and `pt-BR`, and the grammar that templates need from them."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from generator.core.findings import BadValue

if TYPE_CHECKING:
    from babel import Locale

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.I | re.ASCII)
_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")


def parse_language(text: str) -> str:
    if not (match := _CODE.fullmatch(text.strip())):
        raise BadValue(f"{text!r} is not a language's code", "Write one such as fr, de or pt-BR.")
    language, script, region = match.groups("")
    return "-".join(filter(None, (language.lower(), script.title(), region.upper())))


def known_language(text: str) -> str | None:
    """The code in its usual spelling, if it is that of a real language."""
    return parse_language(text) if _CODE.fullmatch(text) and _locale(parse_language(text)) else None


def codes_for(language: str) -> list[str]:
    """The code, and then those whose translations will do for it: `pt-BR`, `pt`."""
    parts = language.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def plural_form(language: str, number: float, forms: Sequence[str]) -> str:
    """`forms` are those that the language's whole numbers take, in the order of Unicode's CLDR.

    The last one given serves for any that are left out.
    """
    locale = _locale(language)
    if locale is None:
        return forms[0 if number == 1 else -1]
    kinds, kind = _plural_kinds(language), locale.plural_form(number)
    return forms[min(kinds.index(kind), len(forms) - 1) if kind in kinds else -1]


def list_in(language: str, items: Sequence[str]) -> str:
    """`a, b et c`."""
    from babel.lists import format_list

    return format_list(items, locale=_locale(language) or "en_GB")


@cache
def _plural_kinds(language: str) -> list[str]:
    locale = _locale(language)
    used = {locale.plural_form(number) for number in range(200)} if locale else set()
    return [kind for kind in _PLURAL_ORDER if kind in used]


@cache
def _locale(language: str) -> "Locale | None":
    from babel import Locale, localedata

    names = (code.replace("-", "_") for code in codes_for(language))
    return next((Locale.parse(name) for name in names if localedata.exists(name)), None)
