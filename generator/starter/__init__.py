"""A new game folder, which builds at once and is the designer's to change."""

from generator.starter.files import starter_files, starting_kind
from generator.starter.writing import write_new_files

__all__ = ["starter_files", "starting_kind", "write_new_files"]
