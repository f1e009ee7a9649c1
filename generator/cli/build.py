"""`cutsheet build`"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from generator.cli import console
from generator.cli.options import DEFAULT_OUT, GameFlags, Out, parsed
from generator.cli.sheet_options import SheetFlags
from generator.core.findings import BadValue, Findings
from generator.model.values import one_of

if TYPE_CHECKING:
    from generator.model.game import Game
    from generator.pipeline import Kit, KitOptions


@dataclass(frozen=True)
class BuildFlags:
    out: Out = DEFAULT_OUT
    formats: Annotated[str, Option("--format", metavar="A,B", help="Any of pdf, svg and png.")] = (
        "pdf,svg"
    )
    only: Annotated[
        list[str] | None,
        Option(metavar="ID", help="Just these components or pieces, into OUT/ID-only."),
    ] = None
    changed: Annotated[
        bool, Option("--changed", help="Just what differs from the kit, into OUT/ID-changed.")
    ] = False
    since: Annotated[
        Path | None, Option(metavar="DIR", help="The earlier kit, for --changed, if not OUT/ID.")
    ] = None
    allow_errors: Annotated[
        bool, Option("--allow-errors", help="Build despite layout errors, marking each piece.")
    ] = False


def build(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GAME]...",
            help="Folders, tables or names. Left out: all under content/, else all bundled.",
            show_default=False,
        ),
    ] = None,
    *,
    wanted: BuildFlags,
    sheets: SheetFlags,
    flags: GameFlags,
) -> None:
    """Write each game's kit: cut sheets, rulebook and manifest."""
    from generator.load.locate import default_games
    from generator.pipeline import open_game

    choices = flags.choices()
    with console.reporting():
        builder = _Builder(wanted, sheets)
    failed = False
    for source in dict.fromkeys(sources or map(str, default_games())):
        try:
            with console.reporting() as findings:
                summary = builder.build(open_game(source, findings, choices), findings)
            console.say("\n".join(summary))
        except typer.Exit:
            console.say(f"Nothing was written for {source}.", err=True)
            failed = True
    if failed:
        raise typer.Exit(1)


class _Builder:
    def __init__(self, wanted: BuildFlags, sheets: SheetFlags) -> None:
        if wanted.only and (wanted.changed or wanted.since):
            raise typer.BadParameter("it cannot go with --changed.", param_hint="--only")
        only = tuple(name.strip() for each in wanted.only or () for name in each.split(","))
        as_format = one_of("pdf", "svg", "png")
        self._formats = {parsed("--format", as_format, each) for each in wanted.formats.split(",")}
        self._options: KitOptions = sheets.kit_options(only, wanted.allow_errors)
        self._wanted = wanted
        self._sheets = sheets
        self._written: dict[str, Game] = {}

    def build(self, game: "Game", findings: Findings) -> list[str]:
        """Writes the kit, and says what was written."""
        from generator.pipeline import draw_kit

        if other := self._written.get(game.kit_name.casefold()):
            message = f"the games in {other.folder} and {game.folder} both have the id {game.id!r}"
            raise BadValue(message, "Give each its own `id`, or its own --out.", "duplicate-id")
        with console.progress(f"Drawing {game.name}") as progress:
            kit = draw_kit(game, findings, self._options, progress)
        self._written[game.kit_name.casefold()] = game
        if self._wanted.changed or self._wanted.since:
            return self._build_changes(kit, findings)
        return self._write(kit, "-only" if self._options.only else "", findings)

    def _build_changes(self, kit: "Kit", findings: Findings) -> list[str]:
        from generator.changes.comparison import compare_kits
        from generator.cli.summary import describe_changes
        from generator.export.folder import remove_folder
        from generator.load.manifest import read_manifest

        earlier = self._earlier_kit(kit)
        digest = next((rulebook.digest for rulebook in kit.documents), None)
        changes = compare_kits(read_manifest(earlier), kit.cutouts, digest, self._sheets.recorded())
        summary = describe_changes(kit.game, changes, earlier)
        rulebooks = kit.documents if changes.rulebook_changed else ()
        if not (changes.reprint or rulebooks):
            remove_folder(self._folder(kit, "-changed"))
            return [*summary, "There is nothing to print."]
        reprint = replace(kit, cutouts=changes.reprint, documents=rulebooks)
        return summary + self._write(reprint, "-changed", findings)

    def _earlier_kit(self, kit: "Kit") -> Path:
        """A variant that was never built is compared with the game that it varies."""
        since, own = self._wanted.since, self._folder(kit, "")
        if since and since.resolve() == self._folder(kit, "-changed").resolve():
            hint = "It holds only some pieces, and is about to be replaced. Name a whole kit."
            raise BadValue(f"cannot compare with {since}", hint, "no-earlier-kit")
        return since or (own if own.exists() else self._wanted.out / kit.game.id)

    def _folder(self, kit: "Kit", suffix: str) -> Path:
        return self._wanted.out / f"{kit.game.kit_name}{suffix}"

    def _write(self, kit: "Kit", suffix: str, findings: Findings) -> list[str]:
        from generator.cli.summary import describe_kit
        from generator.export.kit import write_kit
        from generator.pipeline import add_sheets

        kit = add_sheets(kit, findings, self._options.sheets)
        folder = self._folder(kit, suffix)
        with console.progress(f"Writing {kit.game.name}") as progress:
            write_kit(
                folder,
                kit.game,
                kit.documents,
                self._formats,
                self._sheets.dpi,
                progress,
                findings=findings,
                options=self._sheets.recorded(),
            )
        return describe_kit(kit, folder, self._formats)
