"""What the statistics say, apart from whether a terminal or a page shows it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import floor, log10
from typing import NamedTuple

from generator.core.words import counted
from generator.stats.counts import BLANK, ColumnCounts, ComponentCounts
from generator.stats.mentions import Mentions
from generator.stats.odds import Odds

_MOST_BARS = 24
_MOST_ACROSS = 10
_NEGLIGIBLE = 0.0005
_NO_MENTIONS = Mentions(0, 0)


class CountBar(NamedTuple):
    label: str
    size: float
    figure: str
    detail: str = ""
    before: float | None = None
    """Its size without the changes, if that differs."""
    stressed: bool = True


class CountChart(NamedTuple):
    title: str
    note: str
    bars: Sequence[CountBar]

    @property
    def longest(self) -> float:
        return max(max(bar.size, bar.before or 0) for bar in self.bars) or 1


class CrossTable(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[tuple[str, Sequence[int]]]


class Chapter(NamedTuple):
    title: str
    lead: str
    charts: Sequence[CountChart]
    tables: Sequence[CrossTable] = ()


def component_chapter(now: ComponentCounts, before: ComponentCounts | None = None) -> Chapter:
    before = before or now
    telling = {header: column for header, column in now.columns.items() if column.is_telling}
    charts = [
        _column_chart(header, column, before.columns.get(header, column), now.total)
        for header, column in telling.items()
    ]
    charts.append(_mention_chart("Keywords", now.keywords, before.keywords))
    charts.append(_mention_chart("Icons", now.icons, before.icons))
    tables = [
        _cross_table(f"{header} by {now.by}", column)
        for header, column in telling.items()
        if column.by and column.counts
    ]
    lead = f"{counted(f'{now.total:,}', 'copy', 'copies')} of {counted(f'{now.rows:,}', 'piece')}"
    return Chapter(now.name, lead, [chart for chart in charts if chart.bars], tables)


def odds_chapter(odds: Odds, before: Odds | None = None) -> Chapter:
    lead = (
        f"{percent(odds.probability)} of hands of {odds.hand} hold at least "
        f"{counted(odds.at_least, 'card')} with {odds.condition}"
    )
    note = f"{odds.matching:,} of the {odds.total:,} copies in {odds.component} match"
    if odds.unnumbered:
        note += f"; {odds.unnumbered:,} have no number to compare"
    chances = zip(odds.exactly, (before or odds).exactly, strict=True)
    bars = [
        CountBar(str(n), now, percent(now), "", None if old == now else old, n >= odds.at_least)
        for n, (now, old) in enumerate(chances)
        if max(now, old) > (_NEGLIGIBLE if odds.hand > _MOST_BARS else 0)
    ]
    return Chapter("Odds", lead, [CountChart("Matching cards in the hand", note, bars)])


def percent(share: float) -> str:
    """Never rounded to a certainty."""
    if 0 < share < _NEGLIGIBLE or 1 - _NEGLIGIBLE <= share < 1:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{share:.1%}".replace(".0%", "%")


def _label(value: str) -> str:
    return "(blank)" if value == BLANK else " ".join(value.split())


def _column_chart(header: str, now: ColumnCounts, before: ColumnCounts, total: int) -> CountChart:
    bars = [
        _bar(label, count, old, f"{count / total:.0%}" if count else "")
        for label, (count, old) in _gathered(now, before).items()
    ]
    note = "" if now.mean is None else f"mean {now.mean:,.2f}"
    if note and now.counts.keys() - now.numbers.keys():
        note += " of those with a number"
    return CountChart(header, note, bars)


def _gathered(now: ColumnCounts, before: ColumnCounts) -> dict[str, tuple[int, int]]:
    """Each label's copies now and before."""
    labels = _labels({**now.counts, **before.counts}, {**before.numbers, **now.numbers})
    sums = dict.fromkeys(labels.values(), (0, 0))
    for value, label in labels.items():
        count, old = sums[label]
        sums[label] = count + now.counts.get(value, 0), old + before.counts.get(value, 0)
    return sums


def _labels(
    values: Collection[str], numbers: Mapping[str, float], most: int = _MOST_BARS
) -> dict[str, str]:
    """Too many numbers share labels in ranges, and too many words share one after the commonest."""
    figures = sorted((value for value in values if value in numbers), key=numbers.__getitem__)
    words = [value for value in values if value not in numbers and value != BLANK]
    labels = {value: _label(value) for value in (*figures, *words, BLANK) if value in values}
    if len(figures) > most:
        least_width = (numbers[figures[-1]] - numbers[figures[0]]) / (most / 2) or 1
        power = 10 ** floor(log10(least_width))
        width = next(power * step for step in (1, 2, 5, 10) if power * step >= least_width)
        for value in figures:
            start = floor(round(numbers[value] / width, 9)) * width
            labels[value] = f"{start:.12g} to under {start + width:.12g}"
    if len(words) > most:
        labels |= dict.fromkeys(words[most - 1 :], f"({len(words) - most + 1:,} others)")
    return labels


def _bar(label: str, count: int, before: int, detail: str) -> CountBar:
    figure = f"{count:,}" if count == before else f"{before:,} → {count:,}"
    return CountBar(label, count, figure, detail, None if count == before else before)


def _mention_chart(
    title: str, now: Mapping[str, Mentions], before: Mapping[str, Mentions]
) -> CountChart:
    names = list({**now, **before})
    bars = []
    for name in names[:_MOST_BARS]:
        copies, times = now.get(name, _NO_MENTIONS)
        detail = f"{times:,} times" if times != copies else ""
        bars.append(_bar(name, copies, before.get(name, _NO_MENTIONS).copies, detail))
    cut = f", for the commonest {_MOST_BARS} of {len(names):,}" if len(bars) < len(names) else ""
    return CountChart(title, f"copies that have each{cut}", bars)


def _cross_table(title: str, column: ColumnCounts) -> CrossTable:
    across = _labels(column.by, {}, _MOST_ACROSS)
    headings = list(dict.fromkeys(across.values()))
    down = _labels(column.counts, column.numbers)
    rows = {label: [0] * len(headings) for label in down.values()}
    for split, counts in column.by.items():
        for value, count in counts.items():
            rows[down[value]][headings.index(across[split])] += count
    return CrossTable(title, headings, [row for row in rows.items() if any(row[1])])


def what_moved(now: ComponentCounts, before: ComponentCounts) -> Iterator[str]:
    if now.total != before.total:
        yield f"{now.name}: {before.total:,} → {now.total:,} copies"
    for chart in component_chapter(now, before).charts:
        moved = [f"{bar.label} ({bar.figure})" for bar in chart.bars if bar.before is not None]
        old, new = before.columns.get(chart.title), now.columns.get(chart.title)
        if old and new and None not in (old.mean, new.mean) and old.mean != new.mean:
            moved.append(f"mean {old.mean:,.2f} → {new.mean:,.2f}")
        if moved:
            yield f"{now.name}, {chart.title}: {', '.join(moved)}"
