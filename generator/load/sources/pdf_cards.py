"""A PDF with a card on each page, or with sheets of them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.core.findings import BadValue, ContentError, Findings, Place
from generator.core.geometry import Box
from generator.core.length import CARD_SIZES, MM, PAPER_SIZES, Size
from generator.core.limits import PDF_CARDS
from generator.core.words import counted
from generator.load.choices import Choices
from generator.load.images.bleed import bleed_of
from generator.load.images.pdf import PdfDocument, page_name, read_pdf
from generator.load.sources.card_sizes import misfit, rounded_size, sides_of, sizes_apart
from generator.load.sources.finished_faces import (
    FinishedCard,
    GivenBack,
    find_back,
    finished_components,
    size_in_words,
)
from generator.load.sources.lone import lone_game
from generator.load.sources.pdf_grid import SheetInk, SheetOfCards, find_grid
from generator.load.text_files import shown
from generator.model.game import Game

_SAME_SIZE = 0.003


def read_pdf_cards(path: Path, choices: Choices, findings: Findings) -> Game:
    place = Place(shown(path))
    back = find_back(choices.back, path.parent) if choices.back else None
    try:
        reader = _Reader(read_pdf(path), path.name, choices, place, findings)
        cards: dict[Size, list[FinishedCard]] = {}
        for size, card in reader.cards(back):
            near = (s for s in cards if sizes_apart(sides_of(s), sides_of(size)) < _SAME_SIZE)
            card = card._replace(back=card.back or (back.name if back else ""))
            cards.setdefault(next(near, size), []).append(card)
        if not cards:
            raise BadValue("there is no card on these pages", "Check --pages and --grid.")
        components = finished_components(cards, place, findings)
    except BadValue as problem:
        raise ContentError(problem.at(place)) from None
    if not choices.card and not choices.pdf.grid:
        for size, alike in cards.items():
            _announce(size, len(alike), place, findings)
    game = lone_game(path.stem, path.parent, *components)
    return replace(game, allowed_folders=(back.path,) if back else ())


class _Reader:
    def __init__(
        self, document: PdfDocument, file: str, choices: Choices, place: Place, findings: Findings
    ) -> None:
        self._document, self._file, self._place, self._findings = document, file, place, findings
        self._options, self._card = choices.pdf, choices.card
        self._grids: dict[Box, SheetOfCards] = {}

    def cards(self, common_back: GivenBack | None) -> Iterator[tuple[Size, FinishedCard]]:
        pages = self._pages(common_back.name if common_back else "")
        pairs: list[tuple[int, int | None]] = [(page, None) for page in pages]
        if self._options.alternate_backs:
            if len(pages) % 2:
                message = f"{counted(len(pages), 'page')} cannot be fronts and backs by turns"
                raise BadValue(message, "Choose an even number of them with --pages.")
            pairs = list(zip(pages[::2], pages[1::2], strict=True))
        if grid := self._options.grid:
            PDF_CARDS.enforce(len(pairs) * grid.columns * grid.rows, "this grid")
        for front, back in pairs:
            yield from self._sheet(front, back) if grid else [self._whole_page(front, back)]

    def _pages(self, common_back: str) -> list[int]:
        count = self._document.page_count
        spans = self._options.pages or (range(1, count + 1),)
        if (last := max(span.stop for span in spans) - 1) > count:
            raise BadValue(f"there is no page {last}", f"It has {counted(count, 'page')}.")
        PDF_CARDS.enforce(sum(map(len, spans)), "this list of pages")
        pages = (page for span in spans for page in span)
        return [page for page in pages if page_name(self._file, page) != common_back]

    def _whole_page(self, front: int, back: int | None) -> tuple[Size, FinishedCard]:
        trim = self._document.boxes(front).trim
        size = self._card or rounded_size(trim.width, trim.height)
        faces = [page_name(self._file, page) if page else "" for page in (front, back)]
        fit = "contain" if misfit((trim.width, trim.height), size) > 0.02 else "cover"
        return size, FinishedCard(f"Page {front}", faces[0], self._place, faces[1], fit=fit)

    def _sheet(self, front: int, back: int | None) -> Iterator[tuple[Size, FinishedCard]]:
        sheet = SheetInk(self._document, front)
        # The first page is the likeliest to be full, and those of its size are laid out like it.
        if sheet.page not in self._grids:
            self._grids[sheet.page] = self._announced(find_grid(sheet, self._card, self._options))
        size, cells, _ = self._grids[sheet.page]
        filled = set(filter(sheet.is_in, cells))
        for number, cell in enumerate(cells, 1):
            if cell in filled:
                behind = cell._replace(x=sheet.page.width - cell.right)
                yield size, FinishedCard(
                    f"Page {front} card {number}",
                    page_name(self._file, front, cell),
                    self._place,
                    page_name(self._file, back, behind) if back else "",
                )  # fmt: skip
        if empty := len(cells) - len(filled):
            message = f"page {front}: left out {counted(empty, 'empty place')}"
            self._findings.note("skipped-card", message, "", self._place)

    def _announced(self, grid: SheetOfCards) -> SheetOfCards:
        left, top = (each / MM for each in grid.cells[0][:2])
        message = f"cut cards of {size_in_words(grid.size)}, the first of them {left:.1f} mm "
        message += f"from the page's left edge and {top:.1f} mm from its top"
        hint = "Change that with --card, --grid-gap and --grid-corner."
        if grid.misses_ink:
            message += ", but the page is printed outside that grid too"
        report = self._findings.warning if grid.misses_ink else self._findings.note
        report("guess", message, hint, self._place)
        return grid


def _announce(size: Size, count: int, place: Place, findings: Findings) -> None:
    upright = min(sides_of(size)), max(sides_of(size))
    message = f"{counted(count, 'card')} of {size_in_words(size)}, one on each page"
    if any(sizes_apart(upright, sides_of(paper)) < 0.01 for paper in PAPER_SIZES.values()):
        hint = "That is a sheet of paper. To cut it into cards, say how they lie: --grid 3x3."
        findings.warning("guess", message, hint, place)
        return
    pixels = upright[0] * 300 / 72, upright[1] * 300 / 72
    hints = (
        f"If that is a {name} card with its bleed, add --card {name}."
        for name, card in CARD_SIZES.items()
        if (bleed := bleed_of(pixels, sides_of(card)))
        and abs(card.width + 2 * bleed - upright[0]) < 1
    )
    findings.note("guess", message, next(hints, "Change the size with --card."), place)
