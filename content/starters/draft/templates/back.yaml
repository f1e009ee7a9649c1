elements:
  - {type: rect, fill: "#fbf6ea"}
  # The striped edge of an airmail envelope.
  - {type: rect, inset: 5mm, stroke: "#1d64a8", stroke_width: 2mm, dash: 4mm 8mm}
  - {type: rect, inset: 5mm, stroke: "#b33a35", stroke_width: 2mm, dash: 0.01mm 5.99mm 4mm 2mm}
  - type: group
    x: center
    y: 15mm
    width: 30mm
    height: 35mm
    rotate: 5
    elements:
      - {type: rect, fill: white, shadow: true}
      - {type: art, name: terrain, kind: ocean, seed: 1, colour: "#d0642c", inset: 2mm}
  - {type: ellipse, x: 9mm, y: 35mm, width: 19mm, height: 19mm, stroke: "#2a263090"}
  - {type: icon, name: start, colour: "#2a263090", x: 12mm, y: 38mm, width: 13mm, height: 13mm}
  - {type: text, text: "{{ game.name }}", x: 10mm, right: 10mm, y: 57mm, height: 21mm, font: display, size: 21pt,
     line_height: 1, colour: "#1d4470", align: center, valign: middle}
