"""Options with which no good sheet can be made."""

from collections.abc import Iterable, Iterator

from generator.core.findings import NOWHERE, BadValue, Findings
from generator.core.length import INCH, MM, Length, Size
from generator.core.marks import BLEED_REACH
from generator.impose.document import Document, Placement
from generator.impose.options import SheetOptions

# The legend needs the first, and a PDF page can be no larger than the second.
_SMALLEST_PAPER, _LARGEST_PAPER = 2 * INCH, 200 * INCH
_SMALLEST_WITH_MARKS = 5 * INCH


def check_options(options: SheetOptions, findings: Findings) -> bool:
    """Whether sheets can be laid out. If not, every reason is in the findings."""
    problems = list(_problems(options))
    findings.add(*(problem.at(NOWHERE) for problem in problems))
    return not problems


def check_back_pages(
    documents: Iterable[Document], options: SheetOptions, findings: Findings
) -> None:
    """Index cards are let off: their pieces reach the edge, so any offset crosses it."""
    if not any(options.back_offset):
        return
    pages = (page for each in documents if not each.index_card for page in each.pages)
    if not all(_on_paper(each, page.size) for page in pages for each in page.placements):
        right, down = map(_millimetres, options.back_offset)
        message = f"a back offset of {right}, {down} moves backs off the paper"
        hint = "Check --back-offset with `cutsheet calibrate`, or use a larger --margin."
        findings.error("bad-sheet-option", message, hint, NOWHERE)


def _on_paper(piece: Placement, paper: Size) -> bool:
    return 0 <= piece.x <= paper.width - piece.width and 0 <= piece.y <= paper.height - piece.height


def _millimetres(length: Length) -> str:
    return f"{round(float(length / MM), 2):g} mm"


def _problems(options: SheetOptions) -> Iterator[BadValue]:
    def problem(message: str, hint: str) -> BadValue:
        return BadValue(message, hint, "bad-sheet-option")

    paper, margin = options.paper, options.margin
    reaches = {"bleed": options.bleed, "drift": options.drift}
    for name, length in {"margin": margin, "gap": options.gap, **reaches}.items():
        if length < 0:
            yield problem(f"--{name} is {_millimetres(length)}", "Make it 0 or more.")
        elif name in reaches and length > BLEED_REACH:
            message = f"a {name} of {_millimetres(length)} is more than backgrounds have"
            yield problem(
                message, f"Use a --{name} of {_millimetres(Length(BLEED_REACH))} or less."
            )
    if not _SMALLEST_PAPER <= min(paper) <= max(paper) <= _LARGEST_PAPER:
        yield problem(f"paper of {paper} cannot be used", "Give --paper sides of 2in to 200in.")
    elif options.registration and min(paper) < _SMALLEST_WITH_MARKS:
        message = f"paper of {paper} has no room for registration marks"
        yield problem(message, "Use a --paper of 5in a side or more.")
    elif 2 * margin >= min(paper):
        message = f"a margin of {_millimetres(margin)} leaves no room on paper of {paper}"
        yield problem(message, "Use a smaller --margin or a larger --paper.")
