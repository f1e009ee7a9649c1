"""The sheets of paper in a kit: those that pieces share, then the parts of large pieces."""

from collections.abc import Sequence
from functools import partial

from generator.core.findings import NOWHERE, Findings
from generator.core.length import MM
from generator.core.limits import PARTS, SHEETS
from generator.core.words import counted, listed
from generator.impose.arrangement import Arrangement, Sheet, SplitPart
from generator.impose.document import Page
from generator.impose.furniture.labels import Labels
from generator.impose.furniture.legend import Legend
from generator.impose.furniture.registration import with_room_for_marks
from generator.impose.options import SheetOptions
from generator.impose.packing.batches import PieceBatch, batches_of
from generator.impose.packing.blanks import Blanks
from generator.impose.packing.placing import fits, shared_sheets
from generator.impose.packing.splitting import best_split, parts_of
from generator.impose.pages import PageMaker
from generator.layout.frame import Cutout
from generator.layout.text.typesetter import Typesetter

_MORE_ROOM = "Use a larger --paper or a smaller --margin."


def paper_pages(
    cutouts: Sequence[Cutout],
    options: SheetOptions,
    typesetter: Typesetter,
    findings: Findings,
    blanks: Blanks | None,
    title: str,
) -> list[tuple[Page, Page]]:
    """The front and the back of each sheet."""
    batches = batches_of(cutouts, fold=options.backs == "fold")
    if options.registration:
        options = with_room_for_marks(options, batches)
    labels = Labels(title, options, typesetter, findings)
    sheets: list[tuple[Sheet, Legend]] = []
    if whole := [batch for batch in batches if fits(batch, options)]:
        legend = labels.legend(len(cutouts), whole)
        shared, crowded = shared_sheets(whole, options, legend, blanks)
        sheets += ((sheet, legend) for sheet in shared)
        _offer_gutters(crowded, options, findings)
    for batch in (batch for batch in batches if not fits(batch, options)):
        legend = labels.legend(SHEETS.most, [batch], split=True)
        parts = _parts(batch, options, legend, findings)
        if len(sheets) + len(parts) * len(batch.cutouts) > SHEETS.most:
            findings.add(SHEETS.refusal("the kit").at(batch.cutouts[0].component.place))
            return []
        for cutout in batch.cutouts:
            sheets += ((Sheet(each, (cutout,), part), legend) for each, part in parts)

    makers: dict[Arrangement, PageMaker] = {}
    pages = []
    for number, (sheet, legend) in enumerate(sheets, 1):
        if sheet.arrangement not in makers:
            makers[sheet.arrangement] = PageMaker(sheet, options, typesetter, legend)
        wording = partial(labels.lines, sheet, number, len(sheets))
        pages.append(makers[sheet.arrangement].pages(sheet, wording))
    if not all(maker.strip and maker.strip.printable for maker in makers.values()):
        message = (
            "the pieces leave too little room for the label and rulers to print on some sheets"
        )
        findings.warning(
            "no-room-for-label", message, "Use a larger --paper or less --bleed.", NOWHERE
        )
    return pages


def _offer_gutters(
    crowded: Sequence[PieceBatch], options: SheetOptions, findings: Findings
) -> None:
    for batch in crowded:
        components = {each.component.name: each.component for each in batch.cutouts if each.back}
        message = (
            f"{listed(components)}: unlike backs share a cut, so one that drifts"
            " shows its neighbour's colour"
        )
        gap = f"{float(2 * options.drift / MM):.3g}mm"
        hint = f"Use --gap {gap}, which takes more paper, or give the backs one colour at the edge."
        first = next(iter(components.values()))
        findings.note("backs-share-a-cut", message, hint, first.place, first.id)


def _parts(
    batch: PieceBatch, options: SheetOptions, legend: Legend, findings: Findings
) -> list[tuple[Arrangement, SplitPart]]:
    split = best_split(batch, options, legend)
    if split and split.parts > PARTS.most:
        component = batch.cutouts[0].component
        refusal = PARTS.refusal(f"{component.name}: {batch.size} on paper of {options.paper}")
        findings.error(refusal.code, refusal.message, _MORE_ROOM, component.place, component.id)
        return []
    parts = parts_of(batch, split, options, legend) if split else []
    beside = " beside its back" if batch.folded else ""
    for component in {each.component.id: each.component for each in batch.cutouts}.values():
        problem = f"{component.name}: {batch.size} does not fit inside the margins{beside}"
        if parts:
            message = f"{problem}, so each piece is split over {counted(len(parts), 'sheet')}"
            hint = "Join the parts as the map on each sheet shows, or use a larger --paper."
            findings.note("split-piece", message, hint, component.place, component.id)
        else:
            message = f"{problem}, and there is too little room to split it"
            findings.error("no-room", message, _MORE_ROOM, component.place, component.id)
    return parts
