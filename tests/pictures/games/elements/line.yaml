elements:
  - {type: line, inset: 4mm, stroke: black}
  - {type: line, inset: 4mm, height: 0, stroke: crimson, stroke_width: 2pt, dash: 2mm 1mm}
  - {type: line, inset: 4mm, points: "0,100% 30%,50% 60%,100%", stroke: teal, stroke_width: 4pt, rounded: true}
