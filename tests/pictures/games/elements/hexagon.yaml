elements:
  - {type: hexagon, x: 3mm, y: 3mm, width: 18mm, height: 14mm, fill: seagreen}
  - {type: hexagon, right: 3mm, bottom: 3mm, width: 14mm, height: 20mm, stroke: black, stroke_width: 2pt}
