elements:
  - {type: ellipse, inset: 3mm, fill: gold, stroke: brown, stroke_width: 2pt}
  - {type: ellipse, x: 8mm, y: 8mm, width: 8mm, height: 8mm, fill: navy}
