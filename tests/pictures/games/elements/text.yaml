elements:
  - {type: text, text: Title, font: display, size: 13pt, colour: maroon, align: center, tracking: 0.1, inset: 3mm, height: 6mm}
  - {type: text, text: "Deal 3 :flame: to a **bold** or *slanted* foe.", inset: 3mm, y: 9mm, height: 9mm}
  - {type: text, text: "On the right ♠<br>The last line, in small print.", size: 6pt, align: right, inset: 3mm, y: 20mm}
