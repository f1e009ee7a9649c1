"""Shows a number as Excel does under a format code such as `0%`, `#,##0.00` or `d mmm yyyy`."""

import math
import operator
import re
from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from generator.core.numbers import with_decimal_point
from generator.load.tables.workbooks.date_formats import is_date_field, language_of, show_date

# Excel shows 14 and 22 in the reader's own order of day and month. The file does not say which,
# so we use the order that nobody misreads.
BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "0.0E+0",
    **dict.fromkeys((14, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58), "yyyy-mm-dd"),
    **dict.fromkeys((5, 6), '"$"#,##0;("$"#,##0)'),
    **dict.fromkeys((7, 8), '"$"#,##0.00;("$"#,##0.00)'),
    **dict.fromkeys((37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
}

_TOKEN = re.compile(
    r"""general | @ | "[^"]*" | \[[^]]*] | [\\_*]. | am/pm | a/p | y+ | m+ | d+ | h+ | s+
    | (?:[0\#?,]+\ +)? [0\#?]+ / (?:[1-9]\d*|[0\#?]+)       # a fraction
    | \.?[0\#?][0\#?,]* (?:\.[0\#?]*,*)? (?:e[-+]0+)?       # a decimal
    | .""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_SYSTEM_DATE = re.compile(r"\[\$-(?:F800|x-sysdate)]", re.IGNORECASE)
_LONGEST_CODE = 255
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


class _Token(NamedTuple):
    text: str
    literal: bool


class _Section(NamedTuple):
    tokens: tuple[_Token, ...]
    condition: tuple[str, float] | None

    @property
    def is_for_text(self) -> bool:
        return _Token("@", False) in self.tokens


@lru_cache(maxsize=4096)
def show_number(number: float, code: str, epoch: datetime) -> str:
    if code in ("General", "") or len(code) > _LONGEST_CODE or not math.isfinite(number):
        return _general(number)
    if _SYSTEM_DATE.match(code):
        code = "dddd, mmmm d, yyyy"
    # A section for text takes no number.
    sections = _sections(code)
    sections = tuple(each for each in sections[:3] if not each.is_for_text) or sections[:1]
    section, signed = _section_for(number, sections)
    fields = [token.text for token in section.tokens if not token.literal]
    if any(map(is_date_field, fields)):
        return show_date(number, section.tokens, epoch, language_of(code)) or _general(number)
    if len(fields) > 1:  # Digits spread among text, as in a telephone number.
        return _spread(number, section.tokens)
    size = Decimal(f"{abs(number):.15g}") * 100 ** section.tokens.count(_Token("%", True))
    shown = "".join(text if literal else _digits(size, text) for text, literal in section.tokens)
    is_negative = signed and number < 0 and re.search("[1-9]", shown)
    return with_decimal_point(f"-{shown}" if is_negative else shown)


def show_text(text: str, code: str) -> str:
    """A format such as `"Lv. "@` dresses text too."""
    if text and "@" in code and len(code) <= _LONGEST_CODE:
        for section in filter(operator.attrgetter("is_for_text"), _sections(code)):
            return "".join(words if literal else text for words, literal in section.tokens)
    return text


def _general(number: float) -> str:
    """Excel keeps 15 digits, and shows about 10 of a fraction."""
    shown = f"{number + 0.0:.{15 if number.is_integer() else 10}g}".upper()
    return f"{Decimal(shown):f}" if 1e-9 <= abs(number) < 1 else shown


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Section, ...]:
    sections = []
    tokens: list[_Token] = []
    condition = None
    for text in (*_TOKEN.findall(code), ";"):
        if text == ";":
            sections.append(_Section(tuple(tokens), condition))
            tokens, condition = [], None
        elif match := _CONDITION.fullmatch(text):
            condition = match[1], float(match[2])
        else:
            tokens.append(_token(text))
    return tuple(sections)


def _token(text: str) -> _Token:
    if is_date_field(text) or text.lower() == "general" or re.match(r"\.?[0#?]|@", text):
        return _Token(text, False)
    if len(text) == 1:
        return _Token(text, True)
    if text.startswith("[$"):  # A currency and its locale.
        return _Token(text[2:-1].partition("-")[0], True)
    # Colours and padding show nothing.
    return _Token({'"': text[1:-1], "\\": text[1:]}.get(text[0], ""), True)


def _section_for(number: float, sections: tuple[_Section, ...]) -> tuple[_Section, bool]:
    """The part of the code that applies, and whether we must add the minus sign ourselves."""
    if sections[0].condition:
        tests = [section.condition for section in sections]

        def choice(value: float) -> int | None:
            holds = (not test or _COMPARISONS[test[0]](value, test[1]) for test in tests)
            return next((index for index, held in enumerate(holds) if held), None)

        if (index := choice(number)) is not None:
            # A section that no positive number reaches supplies its own sign.
            return sections[index], index in map(choice, (1e-300, abs(number), 1e300))
    if number < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if number == 0 and len(sections) > 2 else 0], True


def _digits(size: Decimal, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        return _general(float(size))
    if "/" in pattern:
        return _fraction(Fraction(size), pattern)
    pattern, _, power = pattern.upper().partition("E")
    if power:
        exponent = size.adjusted() if size else 0
        return f"{_digits(size.scaleb(-exponent), pattern)}E{exponent:+0{len(power)}}"
    trimmed = pattern.rstrip(",")
    size = size.scaleb(3 * (len(trimmed) - len(pattern)))  # Each last comma means thousands.
    whole, point, decimals = trimmed.partition(".")
    size = size.quantize(Decimal(1).scaleb(-len(decimals)), context=_ROUNDING)
    before, _, after = f"{size:{',' if ',' in whole else ''}f}".partition(".")
    before = before.lstrip("0").rjust(whole.count("0"), "0")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before + (point + after if after or not decimals else "")


def _fraction(size: Fraction, pattern: str) -> str:
    top, _, bottom = pattern.partition("/")
    whole = int(size) if " " in top else 0
    if bottom[0] in "0#?":
        over, under = (size - whole).limit_denominator(10 ** len(bottom) - 1).as_integer_ratio()
    else:
        over, under = round((size - whole) * int(bottom)), int(bottom)
    if " " in top and over % under == 0:
        return str(whole + over // under)
    return f"{whole} {over}/{under}" if whole else f"{over}/{under}"


def _spread(number: float, tokens: tuple[_Token, ...]) -> str:
    digits = f"{abs(number):.0f}"
    first = next(index for index, token in enumerate(tokens) if not token.literal)
    shown = ""
    for index, (text, literal) in reversed(list(enumerate(tokens))):
        if literal:
            shown = text + shown
        else:
            cut = 0 if index == first else max(0, len(digits) - len(text))
            digits, shown = digits[:cut], digits[cut:].rjust(text.count("0"), "0") + shown
    return f"-{shown}" if number < 0 else shown
