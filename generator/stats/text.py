"""Statistics as bars for a terminal."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from generator.stats.charts import Chapter, CountChart, CrossTable

_BAR_WIDTH = 36
_WIDEST_LABEL = 24


def chapter_lines(chapter: Chapter) -> Iterator[str]:
    yield f"\n{chapter.title}: {chapter.lead}."
    for chart in chapter.charts:
        yield f"\n  {chart.title}" + (f" ({chart.note})" if chart.note else "")
        yield from _bars(chart)
    for table in chapter.tables:
        yield f"\n  {table.title}"
        yield from _cells(table)


def _bars(chart: CountChart) -> Iterator[str]:
    labels = _padded([bar.label for bar in chart.bars])
    figure_width = max(len(bar.figure) for bar in chart.bars)
    for label, bar in zip(labels, chart.bars, strict=True):
        length = max(round(_BAR_WIDTH * bar.size / chart.longest), bar.size > 0)
        drawn = ("█" if bar.stressed else "░") * length
        yield f"    {label}  {bar.figure:>{figure_width}}  {drawn} {bar.detail}".rstrip()


def _cells(table: CrossTable) -> Iterator[str]:
    corner, *labels = _padded(["", *(label for label, _ in table.rows)])
    headings = [_padded([heading])[0] for heading in table.headings]
    body = [[f"{count:,}" if count else "·" for count in counts] for _, counts in table.rows]
    widths = [max(map(cell_len, column)) for column in zip(headings, *body, strict=True)]
    for label, row in zip([corner, *labels], [headings, *body], strict=True):
        sized = zip(row, widths, strict=True)
        yield f"    {label}" + "".join(" " * (2 + n - cell_len(text)) + text for text, n in sized)


def _padded(labels: Sequence[str]) -> list[str]:
    width = min(max(map(cell_len, labels)), _WIDEST_LABEL)
    return [
        set_cell_size(each, width - 1) + "…"
        if cell_len(each) > width
        else set_cell_size(each, width)
        for each in labels
    ]
