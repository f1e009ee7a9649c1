"""Finds the rows of each component and table that a game file lists."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from generator.core.die import PLAIN_DIES
from generator.core.findings import BadValue, ContentError, Findings, Place
from generator.core.limits import CELLS
from generator.load.folder import GameFolder
from generator.load.game_schema import AdditionEntry, ComponentEntry, TableEntry
from generator.load.sources.additions import with_more_rows
from generator.load.sources.combinations import combined_rows
from generator.load.sources.shapes import contents_of, shape_of
from generator.load.tables import read_table, table_from_rows
from generator.load.translation.second_table import with_translation
from generator.load.yaml_file import YamlFile
from generator.model.game import Component, Piece
from generator.model.table import Table

_LEAST_CELLS_A_ROW = 10
"""A row takes about as long to make as this many cells do."""


class ComponentReader:
    """Each method gives None for what cannot be read, after reporting why."""

    def __init__(
        self, file: YamlFile, folder: GameFolder, language: str | None, findings: Findings
    ) -> None:
        self._file = file
        self._folder = folder
        self._language = language
        self._findings = findings
        self._cells = 0

    def component(self, component_id: str, entry: ComponentEntry) -> Component | None:
        place_of = partial(self._file.place_of, "components", component_id)
        try:
            size, die = shape_of(entry)
        except BadValue as problem:
            self._findings.add(problem.at(place_of("path" if entry.path else "shape")))
            return None
        component = Component(
            id=component_id,
            name=entry.name or component_id,
            size=size,
            pieces=(),
            outline=entry.shape,
            front=entry.front,
            back=entry.back,
            wording=entry.wording,
            index_card=entry.index_card,
            keep_together=entry.keep_together,
            expect=entry.expect,
            where=entry.where,
            place=place_of(),
            custom_die=None if entry.shape in PLAIN_DIES else die,
            panels=entry.panels,
            holds=contents_of(entry),
            optional=entry.optional,
        )
        with self._reporting(place_of("combine" if entry.combine else "table")):
            return with_table(component, self._counted(self._rows(component_id, entry)))
        return None

    def look_up_table(self, name: str, entry: TableEntry) -> tuple[Piece, ...] | None:
        """Each row's id is its first cell, by which templates find it."""
        with self._reporting(self._file.place_of("tables", name)):
            unprinted = entry.model_copy(update={"title_column": "none", "copies_column": "none"})
            table = self._counted(self.table(unprinted))
            rows: dict[str, Piece] = {}
            for row in table.pieces:
                key = row.fields[table.columns[0]]
                if earlier := rows.get(key.casefold()):
                    message = f"{key!r} is already on line {earlier.place.line}"
                    hint = "Rows are looked up by their first column, so each needs its own."
                    self._findings.error("duplicate-id", message, hint, row.place)
                rows.setdefault(key.casefold(), replace(row, id=key))
            return tuple(rows.values())
        return None

    def extended(self, component: Component, entry: AdditionEntry, *key: str) -> Component:
        """With a variant's rows and columns, as far as they can be read. `key` leads to them."""
        place_of = partial(self._file.place_of, *key)
        written = [(row, place_of("pieces", index)) for index, row in enumerate(entry.pieces)]
        with self._reporting(place_of("table")):
            tables = [self.table(entry.table)] if entry.table else []
            tables += [
                table_from_rows(written, self._findings),
                Table(entry.columns, (), None, None),
            ]
            for table in tables:
                component = with_more_rows(component, table, self._findings)
        return component

    def table(self, entry: TableEntry, is_templated: bool = True) -> Table:
        if entry.source and not self._folder.has(entry.file):
            hint = "Run `cutsheet pull` to download it from its source."
            raise BadValue(f"there is no file {entry.file} yet", hint, "missing-file")
        path = self._folder.find(entry.file)
        table = read_table(path, entry.options, self._findings, is_templated=is_templated)
        return with_translation(
            table, self._folder, entry.file, entry.options, self._language, self._findings
        )

    def _rows(self, component_id: str, entry: ComponentEntry) -> Table:
        place_of = partial(self._file.place_of, "components", component_id)
        if entry.table:
            if entry.combine or entry.pieces is not None:
                other = "combine" if entry.combine else "pieces"
                message = f"{component_id} has both `table` and `{other}`"
                raise BadValue(message, "Keep one of them.")
            return self.table(
                entry.table, is_templated=bool(entry.front or entry.back or entry.wording)
            )
        rows = [{"id": component_id}] if entry.pieces is None else entry.pieces
        written = [(row, place_of("pieces", index)) for index, row in enumerate(rows)]
        if not entry.combine:
            return table_from_rows(written, self._findings)
        combined = [(row, place_of("combine")) for row in combined_rows(entry.combine)]
        table = table_from_rows(combined + (written if entry.pieces else []), self._findings)
        # The ids are ours, and not for the automatic design to print.
        return replace(table, columns=tuple(name for name in table.columns if name != "id"))

    def _counted(self, table: Table) -> Table:
        self._cells += len(table.pieces) * max(_LEAST_CELLS_A_ROW, len(table.columns))
        CELLS.enforce(self._cells, "this game, with all its tables,")
        return table

    @contextmanager
    def _reporting(self, place: Place) -> Iterator[None]:
        """A limit ends the reading, since each further table could take as long to refuse."""
        try:
            yield
        except BadValue as problem:
            self._findings.add(problem.at(place))
        except ContentError as failure:
            self._findings.add(*failure.findings)
        else:
            return
        if any(each.code == "limit-exceeded" for each in self._findings):
            self._findings.stop_on_errors()


def with_table(component: Component, table: Table) -> Component:
    return replace(
        component,
        pieces=table.pieces,
        columns=table.columns,
        title_column=table.title_column,
        copies_column=table.copies_column,
        pictures=table.pictures,
    )
