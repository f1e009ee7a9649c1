"""Writes a game for an online table, a print shop or a cutter."""

from dataclasses import dataclass, replace
from pathlib import Path

from generator.app.flags import UsageError, names_in, parsed
from generator.app.opening import open_requested
from generator.app.options import SheetRequest
from generator.app.requests import ExportRequest
from generator.app.results import Written, indented
from generator.app.sheets import kit_options
from generator.app.summary import how_to_print
from generator.check.acceptance import sift
from generator.core.findings import Findings, gathering
from generator.core.length import MM
from generator.core.progress import Meter, Progress, unmetered
from generator.core.words import counted, listed
from generator.export.cutter import cutter_files
from generator.export.folder import write_folder
from generator.export.images import LIST, PLAYING_CARDS, write_images
from generator.export.printshop import QUANTITIES, write_printshop
from generator.export.shops import Shop, find_shop
from generator.export.tts.images import parse_base_url
from generator.export.tts.table import write_tts
from generator.impose.furniture.registration import INSET, LENGTH, THICKNESS
from generator.impose.options import SheetOptions
from generator.load.manifest import MANIFEST, read_checksums
from generator.pipeline import Kit, add_sheets, draw_kit

# A shop or the simulator takes pieces one by one, so options for sheets would be ignored there.
_TARGETS_OF = {option.name: ("cutter",) for option in SheetRequest.options()} | {
    "ink": ("tts", "images", "printshop", "cutter"),
    "dpi": ("tts", "images", "printshop", "cutter"),
    "paper": ("tts", "cutter"),
    "shop": ("printshop",),
    "base_url": ("tts", "images"),
    "registration": ("cutter",),
}
_STUDIO_SETTINGS = (
    f"In Silhouette Studio, turn on registration marks: type 1, length {LENGTH / MM} mm,"
    f" thickness {THICKNESS / MM} mm, inset {INSET / MM} mm."
)


def export(request: ExportRequest, meter: Meter = unmetered) -> Written:
    """Write a game for an online table, a print shop or a cutter, into OUT/ID-TARGET."""
    _refuse_idle_options(request)
    shop = parsed("--shop", find_shop, request.shop or "any")
    url = request.base_url
    host = None if url is None else parsed("--base-url", parse_base_url, url)
    with gathering() as findings:
        options = kit_options(request, only := names_in(request.only))
        game = open_requested(request, findings)
        folder = Path(request.out, f"{game.kit_name}-{request.to}{'-only' * bool(only)}")
        with meter(f"Drawing {game.name}") as progress:
            kit = draw_kit(game, findings, options, progress)
        if request.to == "cutter":
            kit = add_sheets(kit, findings, _for_machine(options.sheets, request.registration))
        with meter(f"Exporting {game.name}") as progress:
            job = _Export(kit, folder, findings, progress)
            match request.to:
                case "tts":
                    heading, *lines = job.to_tts(host)
                case "images":
                    heading, *lines = job.to_images(request.dpi, host)
                case "printshop":
                    heading, *lines = job.to_printshop(shop)
                case "cutter":
                    heading, *lines = job.to_cutter(request.registration)
        files = tuple(folder / name for name in (*(read_checksums(folder) or ()), MANIFEST))
    return Written(folder, files, tuple(sift(game, findings).standing), indented(heading, lines))


def _for_machine(options: SheetOptions, registration: bool) -> SheetOptions:
    """Crop marks could be taken for registration marks."""
    marks = "none" if registration and options.marks == "crop" else options.marks
    return replace(options, cut_flat=True, registration=registration, marks=marks)


def _refuse_idle_options(request: ExportRequest) -> None:
    for option in request.options():
        targets = _TARGETS_OF.get(option.name, (request.to,))
        if request.to not in targets and getattr(request, option.name) != option.default:
            raise UsageError(f"it goes only with --to {listed(targets, 'or')}.", option.spelling)


@dataclass(frozen=True)
class _Export:
    """Each method writes the folder, and says what is in it and what to do next."""

    kit: Kit
    folder: Path
    findings: Findings
    progress: Progress

    def to_tts(self, base_url: str | None) -> list[str]:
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

    def to_images(self, dpi: int, base_url: str | None) -> list[str]:
        game, cutouts = self.kit.game, self.kit.cutouts
        write_images(self.folder, game, cutouts, dpi, base_url, self.findings, self.progress)
        hosting = (
            f"upload the folder to {base_url}"
            if base_url
            else "host the images, and give --base-url"
        )
        return [
            f"{game.title}: {counted(len(cutouts), 'piece')} at {dpi} dpi, in {self.folder}",
            f"Screentop: upload each file in sheets/ as an asset. {LIST} gives each face's index.",
            f"PlayingCards.io: {hosting}, then import a component's {PLAYING_CARDS}.",
        ]

    def to_printshop(self, shop: Shop) -> list[str]:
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

    def to_cutter(self, registration: bool) -> list[str]:
        game = self.kit.game
        manifest = {"game": game.id, "export": "cutter"}
        written = write_folder(
            self.folder, cutter_files(self.kit.documents), manifest, self.findings
        )
        sheets = counted(sum(path.suffix == ".svg" for path in written), "sheet")
        return [
            f"{game.title}: cut lines for {sheets}, in {self.folder}",
            *how_to_print(self.kit.documents, "cut it flat, then glue each front to its back"),
            "Use the PDF in that folder, and cut each sheet front up with its SVG or DXF.",
            *([_STUDIO_SETTINGS] if registration else []),
        ]
