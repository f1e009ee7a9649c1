elements:
  - {type: rect, x: 3mm, y: 3mm, width: 14mm, height: 10mm, fill: teal}
  - {type: rect, right: 3mm, y: 3mm, width: 14mm, height: 10mm, radius: 3mm, stroke: navy, stroke_width: 2pt}
  - {type: rect, x: 10mm, y: 9mm, width: 20mm, height: 10mm, fill: "#c0392b80"}
  - {type: rect, x: center, bottom: 4mm, width: 50%, height: 5mm, rotate: 15, stroke: black, dash: 2mm 1mm}
