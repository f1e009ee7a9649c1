"""Shows one of Excel's day numbers as a date or a time."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from locale import windows_locale

EPOCH = datetime(1899, 12, 30)
MAC_EPOCH = datetime(1904, 1, 1)

_FIELD = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)]|am/pm|a/p", re.IGNORECASE)
_LOCALE = re.compile(r"\[\$-(?:([0-9A-F]{3,8})]|([a-z]{2,3}(?:-[A-Z]{2})?)\b)")
_NAMED_FIELDS = {"mmm": "MMM", "mmmm": "MMMM", "ddd": "EEE", "dddd": "EEEE"}
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}


def is_date_field(text: str) -> bool:
    return bool(_FIELD.fullmatch(text))


def language_of(code: str) -> str:
    """The locale that a format names, as `[$-407]` or `[$-de-DE]`. Blank if it is English."""
    given = _LOCALE.search(code)
    if not given:
        return ""
    name = (
        windows_locale.get(int(given[1][-4:], 16), "") if given[1] else given[2].replace("-", "_")
    )
    return "" if name.startswith("en") else name


def show_date(
    days: float, tokens: Sequence[tuple[str, bool]], epoch: datetime, language: str
) -> str | None:
    """Fill in the tokens that are not literal. None if no such date exists."""
    fields = [text.lower() for text, literal in tokens if not literal]
    decimals = max((len(field) - 1 for field in fields if field.startswith(".")), default=0)
    # Excel counts a 29 February 1900 that never was.
    leap_day = timedelta(days=epoch.year < 1900 and days < 60)
    try:
        elapsed = timedelta(seconds=round(days * 86_400, decimals))
        moment = epoch + elapsed + leap_day
    except OverflowError:
        return None
    twelve_hours = any("/" in field for field in fields)
    local = _local_words(moment, language, bool({"d", "dd"} & {*fields})) if language else {}
    shown = []
    for before, field, after in zip(["", *fields], fields, [*fields[1:], ""], strict=False):
        if field.startswith("["):
            count = int(elapsed.total_seconds() // _SECONDS_IN[field[1]])
            shown.append(f"{count:0{len(field) - 2}}")
        elif field in ("m", "mm") and ("h" in before or after.startswith("s")):
            shown.append(f"{moment.minute:0{len(field)}}")
        else:
            shown.append(local.get(field) or _field(field, moment, twelve_hours))
    filled = iter(shown)
    literals = {"/": local.get("/", "/")}
    return "".join(
        literals.get(text, text) if literal else next(filled) for text, literal in tokens
    )


def _local_words(moment: datetime, language: str, has_day: bool) -> dict[str, str]:
    """What a language puts for each field that is a word, and for the `/` between numbers."""
    from babel import Locale, UnknownLocaleError
    from babel.dates import format_date

    try:
        locale = Locale.parse(language)
    except (UnknownLocaleError, ValueError):
        return {}
    # In many languages a month's name changes after a day's number.
    patterns = {f: p if has_day else p.replace("M", "L") for f, p in _NAMED_FIELDS.items()}
    words = {field: format_date(moment, pattern, locale) for field, pattern in patterns.items()}
    return words | {"/": re.findall("[-./]|$", locale.date_formats["short"].pattern)[0] or "/"}


def _field(field: str, moment: datetime, twelve_hours: bool) -> str:
    letter, length = field[0], len(field)
    if letter == "y":
        return str(moment.year) if length > 2 else f"{moment.year % 100:02}"
    if letter == "m" and length > 2:
        return {3: f"{moment:%b}", 5: f"{moment:%b}"[0]}.get(length, f"{moment:%B}")
    if letter == "d" and length > 2:
        return f"{moment:%a}" if length == 3 else f"{moment:%A}"
    if letter == "a":
        return ("AM" if moment.hour < 12 else "PM")[: length // 2]
    if letter == ".":
        return f".{moment.microsecond:06}"[:length]
    hour = (moment.hour - 1) % 12 + 1 if twelve_hours else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return f"{numbers[letter]:0{min(length, 2)}}" if letter in numbers else ""
