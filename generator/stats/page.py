"""Statistics as HTML: a page that needs no other file, or the same charts for the preview."""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import version

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.stats.charts import Chapter

_FOLDER = BUNDLED_TEMPLATES / "stats"
STYLE_SHEET = _FOLDER / "charts.css"


def render_charts(chapters: Sequence[Chapter]) -> str:
    return _environment().get_template("charts.html.j2").render(chapters=chapters)


def render_page(name: str, chapters: Sequence[Chapter], changes: str, moved: Sequence[str]) -> str:
    """`changes` names the variant and settings, if there are any."""
    sheets = (BUNDLED_TEMPLATES / "report" / "page.css", STYLE_SHEET)
    page = _environment().get_template("page.html.j2")
    return page.render(
        name=name,
        chapters=chapters,
        changes=changes,
        moved=moved,
        style="".join(sheet.read_text(encoding="utf-8") for sheet in sheets),
        version=version("cutsheet"),
    )


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
