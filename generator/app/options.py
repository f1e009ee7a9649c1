"""The options that several commands share. Nothing heavy is imported, so `--help` is quick."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from typing import Annotated, Literal

from generator.app.flags import Assignments, Flag, Location, NameList, Request
from generator.impose.options import Backs, CutMarks

DEFAULT_OUT = "output"
PAPER_VARIABLE = "CUTSHEET_PAPER"

Out = Annotated[Location, Flag("The folder to write into.", "DIR")]
Seed = Annotated[int, Flag("The same seed gives the same result.", "S")]


class TableRequest(Request):
    """How to read a lone table."""

    card: Annotated[str | None, Flag("Cards with no game file: poker, tarot, 63x88mm…", "SIZE")] = (
        None
    )
    worksheet: Annotated[str | None, Flag("Which worksheets to read, or all.", "NAME")] = None
    encoding: Annotated[str | None, Flag("The table's encoding, such as cp850.", "NAME")] = None
    no_header: Annotated[bool, Flag("The table's first row is a card.")] = False
    title_column: Annotated[
        str | None, Flag("The column that names each card, or none.", "NAME")
    ] = None
    copies_column: Annotated[
        str | None, Flag("The column that counts the copies, or none.", "NAME")
    ] = None
    columns: Annotated[NameList | None, Flag("The table's columns to use, in order.", "A,B")] = None


class FacesRequest(Request):
    """How to read finished faces: a folder of pictures, or a PDF."""

    back: Annotated[Location | None, Flag("A picture for the backs of the cards.", "FILE")] = None
    pages: Annotated[str | int | None, Flag("The pages of a PDF that hold cards.", "2-7,9")] = None
    alternate_backs: Annotated[bool, Flag("Every second page of a PDF holds backs.")] = False
    grid: Annotated[
        str | None, Flag("Cut each page of a PDF into cards, across by down.", "3x3")
    ] = None
    grid_gap: Annotated[str | None, Flag("Room between a grid's cards (0mm).", "LENGTH")] = None
    grid_corner: Annotated[
        str | None, Flag("From the page's top left to the grid's, if it is not centred.", "XxY")
    ] = None


class VersionRequest(FacesRequest, TableRequest):
    """Which version of a game to open."""

    variant: Annotated[str | None, Flag("Apply a named set of changes from the game.", "NAME")] = (
        None
    )
    set: Annotated[
        Assignments | None,
        Flag("Change rules.KEY, data.KEY or COMPONENT.ID.FIELD.", "KEY=VALUE", repeats=True),
    ] = None
    language: Annotated[str | None, Flag("A translated edition, such as fr or pt-BR.", "CODE")] = (
        None
    )
    players: Annotated[int | None, Flag("Short for --set rules.players=N.", "N")] = None
    allow_read: Annotated[
        Location | Sequence[Location] | None,
        Flag("Let the game read files in this other folder.", "FOLDER", repeats=True),
    ] = None


class GameRequest(VersionRequest):
    game: Annotated[
        Location | None,
        Flag(
            "A game's folder, a table or its address, pictures, a PDF, or a name such as psi.",
            "GAME",
            positional=True,
        ),
    ] = field(default=None, kw_only=False)
    rows: Iterable[Mapping[str, object]] | None = None
    """Cards in memory, in place of a game."""
    name: str | None = None
    """What to call the kit of those rows."""


class SheetRequest(Request):
    """How a kit is drawn and laid out on sheets."""

    paper: Annotated[
        str | None,
        Flag(
            f"letter (default), a4, a3, legal, tabloid or WxH. Also from {PAPER_VARIABLE}.", "SIZE"
        ),
    ] = None
    stock: Annotated[Literal["paper", "index-card"], Flag("What to print on.")] = "paper"
    backs: Annotated[Backs, Flag("How backs reach their fronts.")] = "long-edge"
    back_offset: Annotated[str | None, Flag("Move back pages right and down (0mm,0mm).", "X,Y")] = (
        None
    )
    margin: Annotated[
        str | None, Flag("From the paper's edge to the pieces (0.25in).", "LENGTH")
    ] = None
    gap: Annotated[str | None, Flag("Room between pieces (0in).", "LENGTH")] = None
    bleed: Annotated[str | None, Flag("Colour past the outer cuts (2mm).", "LENGTH")] = None
    drift: Annotated[
        str | None, Flag("How far backs may wander before a wrong colour shows (2mm).", "LENGTH")
    ] = None
    marks: Annotated[CutMarks, Flag("How cuts are shown.")] = "crop"
    ink: Annotated[Literal["full", "low"], Flag("low is white, with outlines.")] = "full"
    dpi: Annotated[int, Flag("Resolution of PNG pages and of images.", "N", 18, 1200)] = 300
    blanks: Annotated[bool, Flag("Fill spare room with blank pieces.")] = False
    booklet: Annotated[bool, Flag("Make the rulebook a booklet, to fold and staple.")] = False
    printer: Annotated[str | None, Flag("A profile saved by `cutsheet calibrate`.", "NAME")] = None


class BotsRequest(GameRequest):
    """How bots are to play a game, and what to keep of it."""

    games: Annotated[int, Flag("How many games to play.", "N", least=1)] = 1000
    bots: Annotated[
        NameList | None,
        Flag("Who plays, seat by seat. By default, the game's own match-ups.", "A,B"),
    ] = None
    seed: Seed = 0
    jobs: Annotated[
        int | None, Flag("How many processes. By default, one a core.", "N", least=1)
    ] = None
    max_rounds: Annotated[int, Flag("A longer game counts as unfinished.", "N", 1, 10_000)] = 200
    report: Annotated[Location | None, Flag("Write a page with charts and games.", "FILE.html")] = (
        None
    )
    records: Annotated[
        Location | None,
        Flag("Save a game of each match-up here, and the game behind each finding.", "DIR"),
    ] = None
    scheduler: Annotated[
        str | None, Flag("Play on this Dask cluster, instead of on this machine.", "ADDRESS")
    ] = None
