"""The file being read, and how to tell its designer what we guessed about it."""

from dataclasses import dataclass

from generator.core.findings import Findings, Place


@dataclass(frozen=True, slots=True)
class TableSource:
    file: str
    lone: bool
    """Whether its options come from the command line, and not from a game file."""
    findings: Findings
    is_templated: bool = False
    """Whether a template already names its columns, so that no guess may rename them."""
    is_partial: bool = False
    """Whether it may lack some of the columns that its options list, as a translation does."""

    def at(self, line: int | None = None) -> Place:
        return Place(self.file, line)

    def option(self, key: str, value: str = "NAME") -> str:
        """How this user sets one of the table options."""
        if not self.lone:
            return f"`{key}: {value}` under `table:`"
        return "--no-header" if key == "header" else f"--{key.replace('_', '-')} {value}"

    def guess(self, message: str, key: str) -> None:
        self.findings.note("guess", message, f"Change it with {self.option(key)}.", self.at())

    def doubt(self, code: str, message: str, hint: str, line: int | None = None) -> None:
        """A warning at first sight of a table. Whoever wrote a game file round it needs a note."""
        report = self.findings.warning if self.lone else self.findings.note
        report(code, message, hint, self.at(line))
