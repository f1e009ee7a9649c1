"""Writes a game's kit, or the part of it that has changed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from generator.app.flags import UsageError, names_in, parsed
from generator.app.opening import open_requested
from generator.app.requests import BuildRequest
from generator.app.results import Written
from generator.app.sheets import kit_options, recorded_options
from generator.app.summary import describe_changes, describe_kit
from generator.changes.comparison import Changes, compare_kits
from generator.changes.snapshots import snapshot_of
from generator.check.acceptance import sift
from generator.core.findings import BadValue, ContentError, Findings, gathering
from generator.core.progress import Meter, Progress, unmetered
from generator.export.folder import remove_folder
from generator.export.kit import write_kit
from generator.load.manifest import read_manifest
from generator.model.game import Game
from generator.model.values import one_of
from generator.pipeline import Kit, KitOptions, add_sheets, draw_kit

_AS_FORMAT = one_of("pdf", "svg", "png")


@dataclass(frozen=True)
class BuiltKit(Written):
    game: Game
    pieces: int
    """How many are on the sheets, copies included."""
    changes: tuple[str, ...]
    """When only changes were asked for, a line for each: `Stalker: rest 3 → 2`."""


def build(request: BuildRequest, meter: Meter = unmetered, beside: Iterable[Game] = ()) -> BuiltKit:
    """Write a game's kit: cut sheets, rulebook and manifest."""
    only, just_changes = names_in(request.only), bool(request.changed or request.since)
    if only and just_changes:
        raise UsageError("it cannot go with --changed.", "--only")
    formats = {parsed("--format", _AS_FORMAT, each) for each in names_in(request.format) or [""]}
    if request.jpeg_quality and "pdf" not in formats:
        raise UsageError("it goes only with --format pdf.", "--jpeg-quality")
    with gathering() as findings:
        options = kit_options(request, only, request.allow_errors)
        game = open_requested(request, findings)
        _refuse_namesake(game, beside)
        if any(each.expect for each in game.components):
            from generator.check.expectations import failed_expectations

            findings.add(*failed_expectations(game))
        suffix = "-changed" if just_changes else "-only" if only else ""
        folder = Path(request.out, f"{game.kit_name}{suffix}")
        with meter(f"Drawing {game.name}") as progress:
            kit = _draw(game, findings, options, progress)

        summary: list[str] = []
        changed: tuple[str, ...] = ()
        if just_changes:
            earlier = _earlier_kit(request, game, folder)
            now = snapshot_of(kit.cutouts, kit.documents, recorded_options(request))
            changes = compare_kits(read_manifest(earlier), now)
            summary, changed = describe_changes(game, changes, earlier), changes.described
            kit = _to_reprint(kit, changes)

        files: list[Path] = []
        if kit.cutouts or kit.documents:
            kit = add_sheets(kit, findings, options.sheets)
            with meter(f"Writing {game.name}") as progress:
                files = write_kit(
                    folder,
                    game,
                    kit.documents,
                    formats,
                    request.dpi,
                    progress,
                    findings=findings,
                    options=recorded_options(request),
                    jpeg_quality=request.jpeg_quality,
                )
            summary += describe_kit(kit, folder, formats)
        else:
            remove_folder(folder)
            summary.append("There is nothing to print.")
    said = "\n".join(summary)
    standing = tuple(sift(game, findings).standing)
    return BuiltKit(folder, tuple(files), standing, said, game, len(kit.cutouts), changed)


def _draw(game: Game, findings: Findings, options: KitOptions, progress: Progress | None) -> Kit:
    """If only some pieces are at fault, the first error says how to get the rest."""
    drawing = Findings(findings)
    try:
        kit = draw_kit(game, drawing, options, progress)
    except ContentError as failure:
        drawing.add(*failure.findings)
        errors = drawing.errors
        if findings.errors or not errors or not all(error.subjects for error in errors):
            raise ContentError(*drawing) from None
        way_out = "To print the rest now, with faulty pieces marked, add --allow-errors."
        first = replace(errors[0], hint=f"{errors[0].hint} {way_out}")
        raise ContentError(*(first if each is errors[0] else each for each in drawing)) from None
    findings.add(*drawing)
    return kit


def _refuse_namesake(game: Game, others: Iterable[Game]) -> None:
    """One run must not write a kit over another that it has just written."""
    for other in others:
        if other.kit_name.casefold() == game.kit_name.casefold():
            message = f"the games in {other.folder} and {game.folder} both have the id {game.id!r}"
            raise BadValue(message, "Give each its own `id`, or its own --out.", "duplicate-id")


def _earlier_kit(request: BuildRequest, game: Game, replaced: Path) -> Path:
    """A variant that was never built is compared with the game that it varies."""
    if not request.since:
        own = Path(request.out, game.kit_name)
        return own if own.exists() else Path(request.out, game.id)
    if Path(request.since).resolve() == replaced.resolve():
        hint = "It holds only some pieces, and is about to be replaced. Name a whole kit."
        raise BadValue(f"cannot compare with {request.since}", hint, "no-earlier-kit")
    return Path(request.since)


def _to_reprint(kit: Kit, changes: Changes) -> Kit:
    rulebooks = kit.documents if changes.rulebook_changed else ()
    return replace(kit, cutouts=changes.to_reprint(kit.cutouts), documents=rulebooks)
