"""The instructions on the calibration sheet: a heading and a text for each quarter of a page."""

from typing import TypeAlias

from generator.core.length import PAPER_SIZES
from generator.impose.options import SheetOptions

Panels: TypeAlias = tuple[tuple[str, str], ...]

_BY_HAND = "Print page 1. Turn the sheet over about its long edge, feed it again, and print page 2."
_HOW_TO_PRINT = {
    "long-edge": "Print both pages on one sheet, double-sided, flipping on the **long edge**.",
    "short-edge": "Print both pages on one sheet, double-sided, flipping on the **short edge**.",
}


def front(options: SheetOptions) -> Panels:
    return (
        (
            "Printer calibration",
            f"Cutsheet · {options.paper} · front\n\n"
            "This sheet shows whether your printer keeps sizes true, and how far it puts a back "
            "from its front.\n\nYou need a ruler, and a window or a lamp.",
        ),
        (
            "1. Print",
            f"{_HOW_TO_PRINT.get(options.backs, _BY_HAND)}\n\n"
            "Choose **Actual size** (100%), not Fit to page. Use the tray and the settings that "
            "you will use for your kits, and paper thin enough to let light through.",
        ),
        (
            "2. Measure the scale",
            "Measure each 10 cm ruler on this page with a real one, to the nearest half "
            "millimetre. Its length in millimetres is your printer's scale in per cent.\n\n"
            "Across: ________ mm\n\nDown: ________ mm\n\n"
            "The inch rulers should be 4 in long.",
        ),
        (
            "If it is not 100 mm",
            "Half a millimetre either way does no harm. More than that is nearly always Fit to "
            "page: turn it off and print again.\n\n"
            "If the error stays, set the print dialog's scale to 10,000 ÷ your measurement. "
            "For 98 mm that is 102%.\n\nThen turn the sheet over.",
        ),
    )


def back(options: SheetOptions) -> Panels:
    """The offset holds for this paper, turned this way, so the commands name both."""
    paper = next((f"--paper {n}" for n, size in PAPER_SIZES.items() if size == options.paper), "")
    backs = "" if options.backs == "long-edge" else f"--backs {options.backs}"
    offset = "--back-offset ____mm,____mm"
    return (
        (
            "3. Hold it to the light",
            "Hold the sheet with this side towards you and these words upright. The cross on the "
            "front shows through.\n\n"
            "Each staircase of dashes passes over one line of the cross. Find the dash that lies "
            "best on the line, and read its number, with any minus sign.",
        ),
        (
            "4. Write both numbers",
            "From staircase X, on the upright line:\n\nX = ________\n\n"
            "From staircase Y, on the level line:\n\nY = ________\n\n"
            "If a line misses its staircase, make this sheet again with the nearest numbers "
            "as its --back-offset.",
        ),
        (
            "5. Use them",
            "Put X and Y in the blanks, just as you read them:\n\n"
            f"{_command('cutsheet build', paper, backs, offset)}\n\n"
            "That moves every back page by X to the right and Y down, onto its front.",
        ),
        (
            "6. Save them",
            "Give this printer a name, once:\n\n"
            f"{_command('cutsheet calibrate --save NAME', paper, offset)}\n\n"
            f"From then on:\n\n{_command('cutsheet build --printer NAME', backs)}\n\n"
            f"Cutsheet · {options.paper} · back",
        ),
    )


def _command(*parts: str) -> str:
    """A line for each part, so that no flag is broken at a hyphen."""
    return "\n".join(f"**{part}**" for part in parts if part)
