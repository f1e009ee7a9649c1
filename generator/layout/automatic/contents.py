"""What a card holds, from top to bottom: its picture, its stats and its passages."""

from collections.abc import Iterator
from typing import Literal

from generator.core.length import MM
from generator.layout.automatic.columns import subject_of
from generator.layout.automatic.draft import DraftPart, part, share, span, tidy
from generator.layout.automatic.formulas import RowFormulas
from generator.layout.automatic.plan import CardPlan
from generator.layout.automatic.quoting import verbatim
from generator.layout.automatic.stats import StatRow
from generator.layout.automatic.styles import DEEP, PALE, CardStyles
from generator.layout.automatic.survey import ColumnSurvey
from generator.model.elements import (
    ColumnElement,
    GroupElement,
    ImageElement,
    RectElement,
    RowElement,
)


class CardContents:
    def __init__(self, plan: CardPlan, row: RowFormulas, styles: CardStyles) -> None:
        self._plan = plan
        self._row = row
        self._styles = styles

    def column(self) -> DraftPart:
        plan = self._plan
        across, down = plan.margins
        top = plan.edge + plan.band + plan.kinds_height + plan.gap + 2 * plan.scale
        element = ColumnElement(
            x=span(across),
            right=span(across),
            y=span(down if plan.is_token else top),
            bottom=span(down if plan.is_token else down - plan.scale),
            gap=tidy(1 if plan.is_token else plan.gap),
            justify="center",
        )
        parts = [*self._headings(), *self._picture(), *self._icons()]
        parts += [*map(self._stat_row, plan.stats.rows), *self._tags(), *self._passages()]
        parts += [self._styles.small.text(self._row.cell(each)) for each in plan.all("id")[:1]]
        comment = "The body. When a card is short of room, its text shrinks, down to 6pt."
        return part(element, *parts).noted(comment)

    def _headings(self) -> Iterator[DraftPart]:
        """Those for which there is no band."""
        plan, row, styles = self._plan, self._row, self._styles
        title, numeral = plan.one("title"), plan.one("numeral")
        if title and not plan.has_band:
            yield styles.title.text(
                row.cell(title), ink=DEEP, grow=1 if plan.is_title_alone else None
            )
        if numeral and not plan.is_token:
            yield styles.label.text(verbatim(numeral.label)).when(row.any_filled([numeral]))
        if numeral:
            yield styles.value.text(
                row.cell(numeral), ink=DEEP, size=plan.type_size(72), line_height=1
            )
        if plan.kinds and plan.is_token:
            yield styles.label.text(row.joined(plan.kinds))
        elif plan.kinds and numeral:
            is_a_sign = sum(column.longest for column in plan.kinds) <= 2
            yield styles.label.text(
                row.joined(plan.kinds), size=plan.type_size(40 if is_a_sign else 14)
            )

    def _picture(self) -> Iterator[DraftPart]:
        plan = self._plan
        if image := plan.one("image"):
            height = share(plan.image_share) if plan.passages or plan.is_title_alone else None
            picture = part(
                ImageElement(placeholder=True, height=height), file=self._row.cell(image)
            )
            yield picture.when(self._row.any_filled([image]))

    def _icons(self) -> Iterator[DraftPart]:
        if columns := self._plan.all("icon"):
            side, row = span(22 * self._plan.scale), self._row
            icon = ImageElement(placeholder=True, width=side)
            icons = [part(icon, file=row.cell(each)).when(row.if_filled(each)) for each in columns]
            element = RowElement(height=side, gap=tidy(1.0 * MM), justify="center")
            yield part(element, *icons).when(row.any_filled(columns))

    def _tags(self) -> Iterator[DraftPart]:
        if tags := self._plan.all("tag"):
            yield self._styles.tags.text(self._row.joined(tags)).when(self._row.any_filled(tags))

    def _stat_row(self, stats: StatRow) -> DraftPart:
        row, columns = self._row, stats.shares
        boxes = [
            self._stat(column, grow).when(row.if_filled(column) if len(columns) > 1 else None)
            for column, grow in columns.items()
        ]
        may_be_empty = all(column.has_blanks for column in columns)
        element = RowElement(height=span(stats.height), gap=tidy(0.7 * MM))
        return part(element, *boxes).when(row.any_filled(columns) if may_be_empty else None)

    def _stat(self, column: ColumnSurvey, grow: int) -> DraftPart:
        plan, styles, inset = self._plan, self._styles, span(0.4 * MM)
        top = span(plan.stats.label_size * 1.2 + 1)
        return part(
            GroupElement(grow=grow),
            part(RectElement(radius=tidy(1.0 * MM)), fill=PALE),
            styles.label.text(
                verbatim(column.label), inset=inset, height=span(plan.stats.label_size * 1.25)
            ),
            styles.value.text(
                self._row.cell(column), size=plan.stats.value_size(column), inset=inset, y=top
            ),
        )

    def _passages(self) -> Iterator[DraftPart]:
        plan = self._plan
        if plan.passages == [plan.main_text] and not plan.all("heading"):
            yield self._styles.body.text(self._row.cell(plan.passages[0]), grow=1)
        elif plan.passages:
            justify: Literal["start", "center"] = "start" if plan.manner == "full" else "center"
            element = ColumnElement(grow=1, gap=tidy(plan.gap + plan.scale), justify=justify)
            yield part(element, *map(self._passage, plan.passages))

    def _passage(self, column: ColumnSurvey) -> DraftPart:
        style = self._styles.body if self._plan.roles[column] == "text" else self._styles.flavour
        text = self._row.cell(column)
        if heading := self._plan.heading_of(column):
            subject = verbatim(subject_of(heading, column))
            text = f"<b>{self._row.cell(heading)}</b> <i>({subject})</i> {text}"
            return style.text(text).when(self._row.any_filled([heading, column]))
        if self._plan.is_labelled(column):
            text = f"<b>{verbatim(column.label.rstrip(':') + ':')}</b> {text}"
        return style.text(text).when(self._row.if_filled(column))
