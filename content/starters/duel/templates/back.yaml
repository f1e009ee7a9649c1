elements:
  - {type: rect, fill: "#221c22"}
  - type: group
    inset: 4mm
    radius: 2mm
    elements:
      - {type: art, name: terrain, kind: forest, seed: 1, colour: "#a8442a"}
  - {type: rect, inset: 4mm, radius: 2mm, stroke: "#e0a530"}
  - {type: ellipse, x: center, y: 27mm, width: 28mm, height: 28mm, fill: "#221c22", stroke: "#e0a530"}
  - {type: icon, name: kill, colour: "#e0a530", x: center, y: 32mm, width: 18mm, height: 18mm}
  - {type: text, text: "{{ game.name }}", x: 7mm, right: 7mm, bottom: 7mm, height: 10mm, font: display, size: 17pt,
     colour: "#fff6e0", align: center, valign: middle}
