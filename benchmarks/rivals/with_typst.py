"""The same decks in Typst, which checks no fit and writes no manifest.

Given a folder, it prints each picture there as a whole face.
"""

import sys
from pathlib import Path
from typing import Any

import typst

FONTS = Path(__file__).parents[2] / "templates" / "fonts"
SHEETS = """
#set page("us-letter", margin: 0pt)
#set text(font: "DejaVu Sans", size: 10pt, top-edge: 1em, bottom-edge: -0.2em)
#set par(leading: 0pt)
#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let tick(x, y, angle) = at(x, y, line(length: 14pt, angle: angle, stroke: 0.3pt))
#let crop-marks = for n in range(4) {
  for y in (0, 778) { tick(36 + 180 * n, y, 90deg) }
  for x in (0, 598) { tick(x, 18 + 252 * n, 0deg) }
}
#let sheets(cards, draw) = for nine in cards.chunks(9) {
  // As artifacts, cards stay out of the PDF's tags, which is quicker.
  page(pdf.artifact(crop-marks + for (n, card) in nine.enumerate() {
    draw(card, 36 + 180 * calc.rem(n, 3), 18 + 252 * calc.quo(n, 3))
  }))
}
"""
TEXT = """
#sheets(csv(sys.inputs.cards, row-type: dictionary), (card, x, y) => {
  let (ink, bold) = (rgb(card.colour), text.with(11pt, weight: "bold"))
  at(x + 9, y + 9, rect(width: 162pt, height: 234pt, radius: 9pt, stroke: ink + 4pt))
  let cost = align(center + horizon, bold(card.cost))
  at(x + 141, y + 17, circle(radius: 12pt, inset: 0pt, stroke: ink + 1pt, cost))
  at(x + 18, y + 23, bold(card.title))
  at(x + 18, y + 108, block(width: 144pt, card.rules))
})
"""
ART = """
#sheets(sys.inputs.cards.split(), (file, x, y) => at(x, y, image(file, width: 180pt)))
"""


def main(source: Path, output: Path) -> None:
    if source.is_dir():
        root, deck, cards = source, ART, " ".join(sorted(each.name for each in source.iterdir()))
    else:
        root, deck, cards = source.parent, TEXT, source.name
    program: Any = (SHEETS + deck).encode()  # Its stubs want the fonts to be of the same type.
    compiler = typst.Compiler(
        program,
        root=root,
        font_paths=[FONTS],
        ignore_system_fonts=True,
        sys_inputs={"cards": cards},
    )
    compiler.compile(output=str(output))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
