"""A new game folder, which builds at once and is the designer's to change."""

from generator.starter.files import starter_files
from generator.starter.writing import write_new_files

__all__ = ["starter_files", "write_new_files"]
