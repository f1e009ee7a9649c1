"""`cutsheet export`"""

from generator.app.requests import ExportRequest
from generator.cli import console


def export(request: ExportRequest) -> None:
    """Write a game for an online table, a print shop or a cutter, into OUT/ID-TARGET."""
    from generator.app.export import export

    console.print_result(export(request, console.progress))
