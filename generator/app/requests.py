"""What can be asked of each command."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from typing import Annotated, Literal

from generator.app.flags import Assignments, Flag, Location, NameList, Request
from generator.app.options import (
    DEFAULT_OUT,
    BotsRequest,
    GameRequest,
    Out,
    Seed,
    SheetRequest,
    VersionRequest,
)
from generator.core.limits import HAND


class BuildRequest(SheetRequest, GameRequest):
    out: Out = DEFAULT_OUT
    format: Annotated[NameList, Flag("Any of pdf, svg and png.", "A,B")] = "pdf,svg"
    only: Annotated[
        NameList | None,
        Flag("Just these components or pieces, into OUT/ID-only.", "ID", repeats=True),
    ] = None
    changed: Annotated[bool, Flag("Just what differs from the kit, into OUT/ID-changed.")] = False
    since: Annotated[
        Location | None, Flag("The earlier kit, for --changed, if not OUT/ID.", "DIR")
    ] = None
    allow_errors: Annotated[bool, Flag("Build despite layout errors, marking each piece.")] = False
    jpeg_quality: Annotated[
        int | None, Flag("A small PDF for sharing: pictures become JPEGs. Try 75.", "N", 1, 95)
    ] = None


class CheckRequest(GameRequest, SheetRequest):
    games: Annotated[int, Flag("How many games to play. 0 plays none.", "N", least=0)] = 60
    strict: Annotated[bool, Flag("Fail on warnings too.")] = False
    seed: Seed = 0


class StatsRequest(GameRequest):
    by: Annotated[
        NameList | None,
        Flag(
            "Set the other columns against this. Give two for just those.", "COLUMN", repeats=True
        ),
    ] = None
    only: Annotated[NameList | None, Flag("Just these components.", "ID", repeats=True)] = None
    odds: Annotated[
        str | None, Flag('The chance of drawing cards like this: "cost <= 2".', "CONDITION")
    ] = None
    hand: Annotated[
        int | None, Flag("How many cards are drawn, for --odds.", "N", 1, HAND.most)
    ] = None
    at_least: Annotated[int | None, Flag("How many of them must match (1).", "K", least=0)] = None
    report: Annotated[Location | None, Flag("Write a page with charts.", "FILE.html")] = None


class ExportRequest(SheetRequest, GameRequest):
    to: Annotated[
        Literal["tts", "images", "printshop", "cutter"],
        Flag("Tabletop Simulator, images for an online table, a print shop, or a cutting machine."),
    ]
    shop: Annotated[
        str | None, Flag("thegamecrafter, makeplayingcards, or any (the default).", "NAME")
    ] = None
    base_url: Annotated[str | None, Flag("Where you will host the exported images.", "URL")] = None
    registration: Annotated[bool, Flag("Print marks for a Silhouette cutter's eye.")] = False
    only: Annotated[
        NameList | None,
        Flag("Just these components or pieces, into OUT/ID-TARGET-only.", "ID", repeats=True),
    ] = None
    out: Out = DEFAULT_OUT


class PreviewRequest(SheetRequest, GameRequest):
    port: Annotated[
        int | None, Flag("8765 if it is free. 0 takes any free port.", "N", 0, 65535)
    ] = None


class PlayRequest(GameRequest):
    bots: Annotated[
        NameList | None, Flag("Who plays, seat by seat: human,search by default.", "A,B")
    ] = None
    seed: Annotated[int | None, Flag("Fixes the deals. By default, each is new.", "N")] = None
    records: Annotated[
        Location | None, Flag("Save the games here, not in output/ID-played.", "DIR")
    ] = None
    port: Annotated[
        int | None, Flag("8766 if it is free. 0 takes any free port.", "N", 0, 65535)
    ] = None


class SimulateRequest(BotsRequest):
    alternate_seats: Annotated[bool, Flag("Move the bots round one seat each game.")] = False


class ReplayRequest(GameRequest):
    report: Annotated[
        Location | None, Flag("Write a page that sets these games beside bots'.", "FILE.html")
    ] = None
    games: Annotated[int, Flag("How many games bots play for the report.", "N", least=1)] = 200
    bots: Annotated[NameList | None, Flag("Who plays them, seat by seat.", "A,B")] = None
    seed: Seed = 0
    jobs: Annotated[int | None, Flag("How many processes play them.", "N", least=1)] = None


_Rounds = Annotated[str | None, Flag("Also aim for a median length in this range.", "15-40")]


class CompareRequest(BotsRequest):
    rounds: _Rounds = None
    both: Annotated[
        Assignments | None, Flag("Like --set, but for both versions.", "KEY=VALUE", repeats=True)
    ] = None
    base_variant: Annotated[
        str | None, Flag("Start from this variant, not the default.", "NAME")
    ] = None


class SweepRequest(BotsRequest):
    vary: Annotated[
        Mapping[str, Iterable[object]] | Sequence[str],
        Flag("Values to try for a --set key. Repeatable.", "KEY=A,B,C", repeats=True),
    ]
    rounds: _Rounds = None


class PullRequest(Request):
    game: Annotated[Location, Flag("A game's folder.", "GAME", positional=True)] = field(
        default=".", kw_only=False
    )


class NewRequest(VersionRequest):
    folder: Annotated[
        Location, Flag("Where to start. Its name is the game's id.", "FOLDER", positional=True)
    ]
    from_: Annotated[
        str | None,
        Flag(
            "psi, board, a starter (duel, deck-builder, deduction, tricks, draft), a table or its "
            "address, pictures or a PDF. Left out: a small example.",
            "GAME",
        ),
    ] = None
    theme: Annotated[
        Literal["fantasy", "scifi", "modern"] | None,
        Flag("A finished design for the table's fronts and backs."),
    ] = None


class CalibrateRequest(Request):
    out: Out = DEFAULT_OUT
    paper: Annotated[
        str | None, Flag("letter (default), a4, a3, legal, tabloid or WxH.", "SIZE")
    ] = None
    backs: Annotated[
        Literal["long-edge", "short-edge", "manual"], Flag("How the sheet turns over.")
    ] = "long-edge"
    back_offset: Annotated[
        str | None, Flag("The offset to try on the sheet, or to save.", "X,Y")
    ] = None
    margin: Annotated[
        str | None, Flag("The margin that this printer needs, to save.", "LENGTH")
    ] = None
    printer: Annotated[str | None, Flag("Start from a saved profile.", "NAME")] = None
    save: Annotated[
        str | None, Flag("Save the paper, margin and offset, and make no sheet.", "NAME")
    ] = None
