"""XLSX, XLS and ODS workbooks, read as a spreadsheet program shows them."""

from generator.load.tables.workbooks.opening import read_workbook

__all__ = ["read_workbook"]
