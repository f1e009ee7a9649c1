"""Joins the rows that a variant adds to a component's own."""

from dataclasses import replace

from generator.core.findings import Findings
from generator.core.limits import CELLS, COLUMNS, ROWS
from generator.core.words import variable_name
from generator.model.game import Component
from generator.model.table import Table


def with_more_rows(component: Component, table: Table, findings: Findings) -> Component:
    """Columns are matched however they are spelt. One that either side lacks is blank there."""
    known = {variable_name(header): header for header in component.columns}
    roles = {
        table.title_column: component.title_column,
        table.copies_column: component.copies_column,
    }
    headers = {
        header: known.get(variable_name(header)) or roles.get(header) or header
        for header in table.columns
    }
    columns = tuple(dict.fromkeys((*component.columns, *headers.values())))
    rows = len(component.pieces) + len(table.pieces)
    for limit, amount in (ROWS, rows), (COLUMNS, len(columns)), (CELLS, rows * len(columns)):
        if amount > limit.most:
            findings.add(
                limit.refusal(f"{component.id}, with the variant's rows,").at(component.place)
            )
            return component
    blanks = dict.fromkeys(columns, "")
    pieces = {
        piece.id: replace(piece, fields={**blanks, **piece.fields}) for piece in component.pieces
    }
    for piece in table.pieces:
        if piece.id in pieces:
            message = f"{component.id} already has a piece {piece.id!r}"
            hint = "Give this row its own id, or change that piece under the variant's `set`."
            findings.error("duplicate-id", message, hint, piece.place, piece.id)
        else:
            fields = {headers[header]: piece.fields[header] for header in table.columns}
            pieces[piece.id] = replace(piece, fields=blanks | fields)
    return replace(
        component,
        pieces=tuple(pieces.values()),
        columns=columns,
        copies_column=component.copies_column or headers.get(table.copies_column or ""),
    )
