elements:
  - {type: rect, inset: 2mm, stroke: grey}
  - {type: text, text: "A passage too long for its box shrinks until all of it fits. שלום", size: 20pt, valign: middle, inset: 3mm}
