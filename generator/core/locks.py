"""Locks round libraries that must never be called from two threads at once."""

from threading import RLock

PDFIUM = RLock()
