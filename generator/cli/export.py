"""`cutsheet export`"""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Option

from generator.cli import console
from generator.cli.options import DEFAULT_OUT, GameArgument, GameFlags, Out, parsed
from generator.cli.sheet_options import SheetFlags
from generator.core.findings import Findings
from generator.core.words import counted, listed

if TYPE_CHECKING:
    from generator.core.progress import Progress
    from generator.export.shops import Shop
    from generator.pipeline import Kit


# A shop or the simulator takes pieces one by one, so options for sheets would be ignored there.
_TARGETS_OF = {option.name: ("cutter",) for option in fields(SheetFlags)} | {
    "ink": ("tts", "printshop", "cutter"),
    "dpi": ("tts", "printshop", "cutter"),
    "paper": ("tts", "cutter"),
    "shop": ("printshop",),
    "base_url": ("tts",),
}


def export(
    context: typer.Context,
    source: GameArgument,
    to: Annotated[
        Literal["tts", "printshop", "cutter"],
        Option(help="Tabletop Simulator, a print shop, or a cutting machine.", show_default=False),
    ],
    shop: Annotated[
        str | None,
        Option(metavar="NAME", help="thegamecrafter, makeplayingcards, or any (the default)."),
    ] = None,
    base_url: Annotated[
        str | None, Option(metavar="URL", help="Where you will host the tts folder's files.")
    ] = None,
    out: Out = DEFAULT_OUT,
    *,
    sheets: SheetFlags,
    flags: GameFlags,
) -> None:
    """Write a game for Tabletop Simulator, a print shop or a cutter, into OUT/ID-TARGET."""
    from generator.export.shops import find_shop
    from generator.export.tts.images import parse_base_url
    from generator.pipeline import add_sheets, draw_kit, open_game

    _refuse_idle_options(context, to)
    chosen_shop = parsed("--shop", find_shop, shop or "any")
    host = None if base_url is None else parsed("--base-url", parse_base_url, base_url)
    with console.reporting() as findings:
        options = sheets.kit_options()
        game = open_game(source, findings, flags.choices())
        with console.progress(f"Drawing {game.name}") as progress:
            kit = draw_kit(game, findings, options, progress)
        if to == "cutter":
            kit = add_sheets(kit, findings, replace(options.sheets, cut_flat=True))
        with console.progress(f"Exporting {game.name}") as progress:
            job = _Export(kit, out / f"{game.kit_name}-{to}", findings, progress)
            if to == "printshop":
                summary = job.to_printshop(chosen_shop)
            else:
                summary = job.to_tts(host) if to == "tts" else job.to_cutter()
    console.say("\n  ".join(summary))


def _refuse_idle_options(context: typer.Context, target: str) -> None:
    for name, targets in _TARGETS_OF.items():
        origin = context.get_parameter_source(name)
        if target not in targets and origin and origin.name == "COMMANDLINE":
            message = f"it goes only with --to {listed(targets, 'or')}."
            raise typer.BadParameter(message, param_hint=f"--{name.replace('_', '-')}")


@dataclass(frozen=True)
class _Export:
    """Each method writes the folder, and says what is in it and what to do next."""

    kit: "Kit"
    folder: Path
    findings: Findings
    progress: "Progress"

    def to_tts(self, base_url: str | None) -> list[str]:
        from generator.export.tts.table import write_tts

        game, cutouts = self.kit.game, self.kit.cutouts
        rules = next((each for each in self.kit.documents if each.kind == "rules"), None)
        saved = write_tts(self.folder, game, cutouts, rules, base_url, self.findings, self.progress)
        return [
            f"{game.title}: {counted(len(cutouts), 'piece')} for Tabletop Simulator",
            f"Copy {saved} into its Saves/Saved Objects folder, then open Objects > Saved Objects.",
            f"Upload the files in {self.folder} to {base_url} first."
            if base_url
            else "The images load on this computer only. To play online, see --base-url.",
        ]

    def to_printshop(self, shop: "Shop") -> list[str]:
        from generator.export.printshop import QUANTITIES, write_printshop

        game, cutouts = self.kit.game, self.kit.cutouts
        items = write_printshop(self.folder, game, cutouts, shop, self.findings, self.progress)
        made = sum(item.quantity for item in items)
        share = f"{made} of " * (made < len(cutouts)) + counted(len(cutouts), "piece")
        lines = [f"{game.title}: {share} for {shop.name}, in {self.folder}"]
        for item in items:
            width, height = item.product.pixels
            facts = [counted(item.quantity, "piece"), item.product.name, f"{width} × {height} px"]
            if backless := sum(pile.quantity for pile in item.piles if not pile.back):
                facts.append(
                    "no backs" if backless == item.quantity else f"{backless} with no back"
                )
            lines.append(f"{item.component.name}: {', '.join(facts)}")
        return [*lines, f"{QUANTITIES} lists the images. {game.id}.pdf has a face on each page."]

    def to_cutter(self) -> list[str]:
        from generator.cli.summary import how_to_print
        from generator.export.cutter import cutter_files
        from generator.export.folder import write_folder

        game = self.kit.game
        manifest = {"game": game.id, "export": "cutter"}
        written = write_folder(
            self.folder, cutter_files(self.kit.documents), manifest, self.findings
        )
        sheets = counted(sum(path.suffix == ".svg" for path in written), "sheet")
        return [
            f"{game.title}: cut lines for {sheets}, in {self.folder}",
            *how_to_print(self.kit.documents, "cut it flat, then glue each front to its back"),
            "Use the PDF in that folder, and cut each sheet front up with the SVG of its number.",
        ]
