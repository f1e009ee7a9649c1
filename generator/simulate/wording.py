"""How figures are written, wherever a person reads them."""

from collections.abc import Callable, Iterable

from generator.core.findings import Finding
from generator.core.words import listed
from generator.simulate.simulation import SeriesResult
from generator.simulate.statistics import Estimate


def percent(share: float) -> str:
    """Whole numbers, but `0%` and `100%` only for none and all."""
    if 0 < share < 0.0005 or 0.9995 <= share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:,.1f}".removesuffix(".0").replace("-", "−")


def games(count: int, kind: str = "") -> str:
    """`1 game`, `1,000 finished games`."""
    return " ".join(filter(None, (f"{count:,}", kind, "game" if count == 1 else "games")))


def points(change: float) -> str:
    """A change in a rate: `+12 pts`."""
    return f"{signed(100 * change)} pts"


def signed(change: float) -> str:
    """A second decimal keeps a small change from reading as none."""
    if 0.005 <= abs(change) < 0.095:
        return f"{change:+.2f}".replace("-", "−")
    return ("+" if round(change, 1) > 0 else "") + number(change)


def interval(estimate: Estimate, write: Callable[[float], str]) -> str:
    return f"{write(estimate.low).removesuffix(' pts')} to {write(estimate.high)}"


def rate_of(rate: Estimate | None, kind: str = "") -> str:
    """`64% of 500 games (60% to 68%)`."""
    if rate is None:
        return games(0, kind)
    return f"{percent(rate.value)} of {games(rate.sample, kind)} ({interval(rate, percent)})"


def mean_of(mean: Estimate | None, kind: str = "") -> str:
    """`4.2 in 500 games (3.9 to 4.5)`."""
    if mean is None:
        return games(0, kind)
    return f"{number(mean.value)} in {games(mean.sample, kind)} ({interval(mean, number)})"


def titles(results: Iterable[SeriesResult]) -> str:
    each = [result.series.title for result in results]
    return "; ".join(each) if any(" and " in title for title in each) else listed(each)


def name_of(finding: Finding) -> str:
    """`unbeatable-strategy (turtle)`."""
    return finding.code + (f" ({finding.subjects[0]})" if finding.subjects else "")


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."
