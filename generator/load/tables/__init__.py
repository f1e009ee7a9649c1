"""Spreadsheets, read as their designers left them."""

from generator.load.tables.pieces import parse_copies, table_from_rows
from generator.load.tables.reader import is_table, read_rows, read_table

__all__ = ["is_table", "parse_copies", "read_rows", "read_table", "table_from_rows"]
