"""The filters that templates may use: Jinja's harmless ones, and a few for cards."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from jinja2 import pass_context
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.filters import make_attrgetter
from jinja2.runtime import Context

from generator.core import words
from generator.core.colour import BLACK, WHITE, Colour
from generator.core.findings import BadValue
from generator.core.languages import codes_for, list_in, plural_form
from generator.core.length import PX_PER_INCH, with_usual_px
from generator.core.numbers import read_number
from generator.layout.jinja.budget import expect_output
from generator.layout.jinja.comparing import NUMBER_FILTERS
from generator.layout.jinja.metering import budget_of, metered
from generator.model.values import as_colour, as_length, as_number, as_text, within

_UNCHANGED = """
    abs capitalize count d default dictsort first groupby items last length list lower map reject
    rejectattr reverse select selectattr string title trim truncate unique upper wordcount
"""
_as_share = within(0, 1, as_number)


def _colour(value: object) -> Colour:
    if (colour := as_colour(value)) is None:
        raise BadValue("a blank is not a colour", 'Give a stand-in: {{ (colour or "grey") | … }}.')
    return colour


def _mix(colour: object, other: object, share: float = 0.5) -> Colour:
    return _colour(colour).mix(_colour(other), _as_share(share))


def _picked(context: Context, items: Iterable[Any], attribute: str | None) -> Iterator[Any]:
    return map(make_attrgetter(context.environment, attribute), budget_of(context).each_step(items))


@pass_context
def _join(
    context: Context, items: Iterable[Any], separator: str = "", attribute: str | None = None
) -> str:
    return budget_of(context).join(map(str, _picked(context, items, attribute)), str(separator))


@pass_context
def _listed(context: Context, items: Iterable[Any], conjunction: str | None = None) -> str:
    texts = [budget_of(context).bounded(str(item)) for item in items]
    budget_of(context).bounded(texts)
    if conjunction is None and (language := _foreign_language(context)):
        return list_in(language, texts)
    return words.listed(texts, "and" if conjunction is None else conjunction)


@pass_context
def _counted(context: Context, number: int | str, one: str, *others: str, many: str = "") -> str:
    forms = [one, *filter(None, (*others, many))]
    if language := _foreign_language(context):
        amount = read_number(number) if isinstance(number, str) else number
        forms = forms if len(forms) > 1 else [one, f"{one}s"]
        return f"{number} {forms[-1] if amount is None else plural_form(language, amount, forms)}"
    return words.counted(number, *forms[:2])


@pass_context
def _translated(context: Context, text: object) -> str:
    known: Mapping[str, str] = getattr(context.get("game"), "words", {})
    return known.get(" ".join(as_text(text).split())) or as_text(text)


def _foreign_language(context: Context) -> str | None:
    language: str = getattr(context.get("game"), "language", "en")
    return None if "en" in codes_for(language) else language


def _replace(text: object, old: object, new: object) -> str:
    expect_output(str(text).count(str(old)) * len(str(new)))
    return str(text).replace(str(old), str(new))


@pass_context
def _format(context: Context, pattern: object, *arguments: object) -> str:
    budget_of(context).expect_operation("%", str(pattern), arguments)
    return str(pattern) % arguments


def _batch(items: Iterable[Any], size: int) -> Any:
    return JINJA_FILTERS["batch"](items, size)


def _round(number: object, places: int = 0, method: str = "common") -> Any:
    return JINJA_FILTERS["round"](as_number(number), max(-9, min(places, 9)), method)


@pass_context
def _sum(context: Context, items: Iterable[Any], attribute: str | None = None) -> float:
    """Adds numbers only, and takes a cell's text for the number that it holds."""
    total = sum(map(as_number, _picked(context, items, attribute)))
    return int(total) if total == int(total) else total


@pass_context
def _points(context: Context, length: object) -> float:
    px_per_inch = getattr(context.get("game"), "px_per_inch", PX_PER_INCH)
    return as_length(with_usual_px(length, px_per_inch))


CARD_FILTERS: dict[str, Callable[..., Any]] = {
    "lighter": lambda colour, share: _mix(colour, WHITE, share),
    "darker": lambda colour, share: _mix(colour, BLACK, share),
    "mix": _mix,
    "vivid": lambda colour: _colour(colour).vivid(),
    "readable": lambda colour: BLACK if _colour(colour).lightness > 0.55 else WHITE,
    "counted": _counted,
    "translated": _translated,
    "listed": _listed,
    "slug": lambda text: words.slug(as_text(text)),
    "points": _points,
}
_GUARDED: dict[str, Callable[..., Any]] = {
    "batch": _batch,
    "format": _format,
    "join": _join,
    "replace": _replace,
    "round": _round,
    "sum": _sum,
    **NUMBER_FILTERS,
}
FILTERS = {
    name: metered(function)
    for name, function in (
        {name: JINJA_FILTERS[name] for name in _UNCHANGED.split()} | _GUARDED | CARD_FILTERS
    ).items()
}
