"""`cutsheet export`"""

from generator.app.requests import ExportRequest
from generator.cli import console


def export(request: ExportRequest) -> None:
    """Write files for a print shop, a cutter or online play."""
    from generator.app.export import export

    console.print_result(export(request, console.progress))
