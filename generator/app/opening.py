"""From a request to the game that it names."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.app.flags import UsageError, assignments_in, names_in, parsed
from generator.app.options import FacesRequest, GameRequest, VersionRequest
from generator.core.findings import Findings
from generator.core.languages import parse_language
from generator.load.choices import Choices
from generator.load.game_schema import parse_piece_size
from generator.load.overrides import parse_setting
from generator.load.pdf_options import PdfOptions, parse_across_and_down, parse_grid, parse_pages
from generator.model.game import Game
from generator.model.table import TableOptions
from generator.pipeline import open_game

_ROWS_NAME = "cards"


def open_requested(request: GameRequest, findings: Findings) -> Game:
    return open_game(source_of(request), findings, choices_of(request))


def source_of(request: GameRequest) -> str:
    """What to open or, for rows in memory, what to call them."""
    if (request.game is None) == (request.rows is None):
        raise UsageError("name a game or give its cards as `rows`, but not both.")
    if request.game is None:
        return request.name or _ROWS_NAME
    if request.name is not None:
        raise UsageError("it goes only with `rows`.", "name")
    return str(request.game)


def rows_of(request: VersionRequest) -> Iterable[Mapping[str, object]] | None:
    rows = request.rows if isinstance(request, GameRequest) else None
    # Each of these can be looped over, and would give a card for each column, letter or key.
    if hasattr(rows, "columns"):
        raise UsageError('give a data frame as `frame.to_dict("records")`.', "rows")
    if isinstance(rows, str | bytes | Mapping):
        raise UsageError('give a list of cards, such as [{"name": "Ant"}].', "rows")
    return rows


def choices_of(request: VersionRequest) -> Choices:
    folders = request.allow_read or ()
    return Choices(
        variant=request.variant,
        settings=settings_of(request),
        table=TableOptions(
            worksheet=request.worksheet,
            encoding=request.encoding,
            header=not request.no_header,
            title_column=request.title_column,
            copies_column=request.copies_column,
            columns=names_in(request.columns) or None,
        ),
        card=parsed("--card", parse_piece_size, request.card) if request.card else None,
        back=str(request.back) if request.back else None,
        pdf=_pdf_options(request),
        language=parsed("--language", parse_language, request.language)
        if request.language
        else None,
        allow=tuple(map(Path, [folders] if isinstance(folders, str | Path) else folders)),
        rows=rows_of(request),
    )


def _pdf_options(request: FacesRequest) -> PdfOptions:
    gap, corner = request.grid_gap, request.grid_corner
    if (gap or corner) and not request.grid:
        raise UsageError("--grid-gap and --grid-corner need --grid.")
    return PdfOptions(
        pages=parsed("--pages", parse_pages, str(request.pages)) if request.pages else (),
        alternate_backs=request.alternate_backs,
        grid=parsed("--grid", parse_grid, request.grid) if request.grid else None,
        gap=parsed("--grid-gap", parse_across_and_down, gap) if gap else None,
        corner=parsed("--grid-corner", parse_across_and_down, corner) if corner else None,
    )


def settings_of(request: VersionRequest) -> tuple[str, ...]:
    """Each `KEY=VALUE` that the request sets."""
    settings = assignments_in(request.set)
    for setting in settings:
        parsed("--set", parse_setting, setting)
    return settings if request.players is None else (*settings, f"rules.players={request.players}")
