"""A size as a game file writes it."""

from generator.core.length import CARD_SIZES, MM, Size


def written_size(size: Size) -> str:
    names = (name for name, standard in CARD_SIZES.items() if standard == size)
    # A fraction keeps 5/3in exact.
    sides = (
        f"{float(side / MM):g}mm" if (side * 10 / MM).denominator == 1 else f"{side / 72}in"
        for side in size
    )
    return next(names, " x ".join(sides))
