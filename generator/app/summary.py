"""What `build` says when it is done: the files, how many sheets, and how to print them."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from pathlib import Path

from generator.changes.comparison import Changes
from generator.core.length import PAPER_SIZES, Size
from generator.core.words import counted, listed
from generator.export.manifest import pdf_name
from generator.impose.document import Document
from generator.model.game import Game
from generator.pipeline import Kit

_ACTUAL_SIZE = 'Print at 100% ("Actual size")'
_FOLD_FIRST = "fold on the dashed line and glue before cutting"


def describe_kit(kit: Kit, folder: Path, formats: Collection[str]) -> list[str]:
    pages = [page for document in kit.documents for page in document.pages]
    files = [
        (str(folder / pdf_name(document)), _describe_document(document))
        for document in kit.documents
        if "pdf" in formats
    ]
    files += [
        (str(folder / name), counted(len(pages), "page"))
        for name in ("svg", "png")
        if name in formats
    ]
    width = max(len(name) for name, _ in files)
    pieces = counted(len(kit.cutouts), "piece")
    if blanks := sum(each.blank for page in pages for each in page.placements):
        pieces += f" and {counted(blanks, 'blank')}"
    sheets = counted(sum(map(_sheets, kit.documents)), "sheet")
    return [
        f"{kit.game.title}: {f'{pieces} on {sheets}' if kit.cutouts else 'the rulebook'}",
        *(f"  {name:<{width}}  {text}" for name, text in files),
        *(f"  {line}" for line in how_to_print(kit.documents)),
    ]


def how_to_print(documents: Sequence[Document], folding: str = _FOLD_FIRST) -> list[str]:
    """One line if all the sheets print alike. If not, a line more for each way."""
    names_by_way: dict[str, list[str]] = {}
    for document, following in zip_longest(documents, documents[1:]):
        if _sheets(document):
            way = _way(document, following, folding)
            names_by_way.setdefault(way, []).append(pdf_name(document))
    has_rulers = any(_sheets(each) and not each.index_card for each in documents)
    check = " Check the ruler before you cut." if has_rulers else ""
    if len(names_by_way) <= 1:
        return [f"{_ACTUAL_SIZE}, {way}.{check}" for way in names_by_way]
    ways = (f"Print {listed(names)} {way}." for way, names in names_by_way.items())
    return [f"{_ACTUAL_SIZE}.{check}", *ways]


def describe_changes(game: Game, changes: Changes, earlier: Path) -> list[str]:
    described, take_out = changes.described, changes.take_out
    if not (described or changes.rulebook_changed):
        return [f"{game.title}: nothing has changed since {earlier}."]
    lines = [f"{game.title}: changes since {earlier}", *(f"  {line}" for line in described)]
    if take_out:
        lines += ["Take out of the box:", *(f"  {line}" for line in take_out)]
    if game.rulebook:
        lines.append(f"The rulebook {'changed' if changes.rulebook_changed else 'is unchanged'}.")
    elif changes.rulebook_changed:
        lines.append("There is no rulebook now.")
    return [*lines, *changes.notes]


def paper_name(paper: Size) -> str:
    return next((name.title() for name, size in PAPER_SIZES.items() if size == paper), str(paper))


def _describe_document(document: Document) -> str:
    if document.kind == "rules" and document.duplex:
        sheets = counted(len(document.pages) // 2, "sheet")
        return f"the rules, {sheets}: print both sides, flipping on the short edge; fold and staple"
    if document.kind == "rules":
        return f"the rules, {counted(len(document.pages), 'page')}"
    if _is_backs(document):
        return counted(len(document.pages), "back")
    if document.index_card:
        return counted(_sheets(document), f"{document.index_card} index card")
    return f"{counted(_sheets(document), 'sheet')} of {paper_name(document.pages[0].size)}"


def _way(document: Document, following: Document | None, folding: str) -> str:
    """A file of backs comes straight after the file of their fronts."""
    if document.duplex:
        return f"double-sided, flipping on the {document.duplex.replace('-', ' ')}"
    if following and _is_backs(following):
        backs = pdf_name(following)
        return f"one-sided; then turn each sheet over about its long edge and print {backs}"
    if any(each.face == "back" for page in document.pages for each in page.placements):
        return f"one-sided; {folding}"
    return "one-sided"


def _is_backs(document: Document) -> bool:
    return document.pages[0].side == "back"


def _sheets(document: Document) -> int:
    return sum(page.side == "front" for page in document.pages) if document.kind == "sheets" else 0
