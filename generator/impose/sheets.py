"""From cutouts to documents: one for the paper, and one for each colour of index card."""

from collections.abc import Sequence
from dataclasses import replace

from generator.core.findings import NOWHERE, Findings
from generator.core.length import INCH, Length, Size
from generator.core.words import listed, slug
from generator.impose.arrangement import Sheet
from generator.impose.document import Document, Page
from generator.impose.options import CutMarks, SheetOptions
from generator.impose.packing.back_edges import BackEdges
from generator.impose.packing.batches import batches_of
from generator.impose.packing.blanks import Blanks
from generator.impose.packing.placing import card_sheets
from generator.impose.pages import PageMaker
from generator.impose.paper import paper_pages
from generator.impose.refusals import check_back_pages, check_options
from generator.layout.frame import Cutout
from generator.layout.text.typesetter import Typesetter
from generator.model.game import Component

INDEX_CARD = Size(3 * INCH, 5 * INCH)


def impose(
    cutouts: Sequence[Cutout],
    options: SheetOptions,
    typesetter: Typesetter,
    findings: Findings,
    *,
    name: str,
    title: str,
) -> list[Document]:
    """The cut sheets, in files named after `name`. What cannot be done goes to the findings."""
    if not check_options(options, findings):
        return []
    stocks: dict[str | None, list[Cutout]] = {None: []}
    for cutout in cutouts:
        stocks.setdefault(_card_colour(cutout), []).append(cutout)
    if options.backs in ("fold", "none") or not any(cutout.back for cutout in cutouts):
        options = replace(options, drift=Length(0))
    blanks = Blanks() if options.blanks else None
    documents = []
    cards: list[Sheet] = []
    for colour, pieces in stocks.items():
        if colour:
            on_cards = _for_index_cards(options, pieces, findings)
            sheets = card_sheets(batches_of(pieces, fold=False), INDEX_CARD, blanks)
            cards += sheets
            pages = _card_pages(sheets, on_cards, typesetter)
            empty = Document(
                f"{name}-index-{colour}", f"{title}: {colour} index cards", "sheets", ()
            )
            documents += _bound(replace(empty, index_card=colour), pages, on_cards)
        elif pieces:
            pages = paper_pages(pieces, options, typesetter, findings, blanks, title)
            documents += _bound(Document(name, title, "sheets", ()), pages, options)
    _note_unlike_backs(cards, options.drift, findings)
    check_back_pages(documents, options, findings)
    return documents


def _card_colour(cutout: Cutout) -> str | None:
    """As it goes in a file's name. What cannot fit on a card goes on paper."""
    if cutout.index_card is None:
        return None
    short, long = sorted(cutout.front.size)
    fits = short <= INDEX_CARD.width and long <= INDEX_CARD.height
    return (slug(cutout.index_card)[:40] or "white") if fits else None


def _for_index_cards(
    options: SheetOptions, cutouts: Sequence[Cutout], findings: Findings
) -> SheetOptions:
    """The card's edges are piece edges. That leaves no room for crop marks, so cuts are ruled."""
    backs = "manual" if options.backs == "fold" else options.backs
    if options.backs == "fold" and any(cutout.back for cutout in cutouts):
        message = "index cards are not folded: their backs are in a file of their own"
        hint = "Print the fronts, turn the cards over from side to side, and print the backs."
        findings.note("cards-not-folded", message, hint, NOWHERE)
    if options.registration:
        message = "index cards have no room for registration marks"
        findings.warning("no-room-for-marks", message, "Cut them by hand.", NOWHERE)
        options = replace(options, registration=False)
    marks: CutMarks = "none" if options.marks == "none" else "lines"
    none = Length(0)
    return replace(options, paper=INDEX_CARD, backs=backs, margin=none, gap=none, marks=marks)


def _note_unlike_backs(cards: Sequence[Sheet], drift: Length, findings: Findings) -> None:
    edges = BackEdges(float(drift))
    components: dict[str, Component] = {}
    for card in cards if drift else ():
        if len({edges.of(each.back) for each in card.cutouts if each.back}) > 1:
            components |= {e.component.name: e.component for e in card.cutouts if e.back}
    if first := next(iter(components.values()), None):
        message = (
            f"{listed(components)}: index cards have no room for gutters, so a back that drifts"
            " may show part of its neighbour"
        )
        hint = "Use --stock paper, or keep the backs blank near their edges."
        findings.note("backs-share-a-cut", message, hint, first.place, first.id)


def _card_pages(
    sheets: Sequence[Sheet], options: SheetOptions, typesetter: Typesetter
) -> list[tuple[Page, Page]]:
    models = {sheet.arrangement: sheet for sheet in sheets}
    makers = {key: PageMaker(sheet, options, typesetter, None) for key, sheet in models.items()}
    return [makers[sheet.arrangement].pages(sheet) for sheet in sheets]


def _bound(
    empty: Document, sheets: Sequence[tuple[Page, Page]], options: SheetOptions
) -> list[Document]:
    """The pages in the order, and the files, that this way of printing backs needs."""
    if not sheets:
        return []
    fronts, backs = zip(*sheets, strict=True)
    if not any(page.placements for page in backs):
        return [replace(empty, pages=fronts)]
    if options.backs == "long-edge" or options.backs == "short-edge":
        pages = tuple(page for pair in sheets for page in pair)
        return [replace(empty, pages=pages, duplex=options.backs)]
    for_backs = replace(empty, name=f"{empty.name}-backs", title=f"{empty.title} (backs)")
    return [replace(empty, pages=fronts), replace(for_backs, pages=backs)]
