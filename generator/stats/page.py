"""Statistics as HTML: a page that needs no other file, or the same charts for the preview."""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import version

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.model.game import Game
from generator.stats.charts import Chapter, component_chapter
from generator.stats.counts import count_decks, decks_of

_FOLDER = BUNDLED_TEMPLATES / "stats"
STYLE_SHEET = _FOLDER / "charts.css"


def render_tab(game: Game, by: str) -> str:
    """`by` is passed over if a save has taken that column away."""
    decks = decks_of(game)
    counted = count_decks(game, decks, ())
    columns = [name for each in counted for name, c in each.columns.items() if c.is_telling]
    if by in columns:
        counted = count_decks(game, decks, [by])
    chapters = sorted(map(component_chapter, counted), key=lambda each: -len(each.charts))
    tab = _environment().get_template("tab.html.j2")
    return tab.render(chapters=chapters, columns=list(dict.fromkeys(columns)), by=by)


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
