# The fuzzer takes one of these at a time, and lends it keys from the others.
styles: {loud: {bold: true, size: 12pt}}
let: {tint: teal}
elements:
  - {type: rect, x: 2mm, y: center, width: 50%, height: 9mm, radius: 2mm, dash: 2mm 1mm, rounded: true,
     stroke: black, stroke_width: 1pt, fill: {gradient: linear, angle: 30, stops: [red, transparent 30%, blue]}}
  - {type: ellipse, inset: 4mm, opacity: 0.5, rotate: 20, shadow: {x: 1mm, y: 1mm, blur: 1mm, colour: black},
     fill: {gradient: radial, x: 30%, y: 2mm, radius: 60%, stops: [white, "{{ tint }}"]}}
  - {type: hexagon, right: 0, bottom: 0, width: 9mm, height: 9mm, bleed: true, fill: gold, glow: {blur: 1mm}}
  - {type: polygon, points: "0,0 100%,0 50%,5mm", fill: red, fade: left bottom 30%}
  - {type: line, points: [[0, 0], [9mm, 50%]], stroke: {stops: [red, blue]}, repeat: 2, as: n, y: "{{ n * 9 }}"}
  - {type: path, d: "M0 0H9V5Q9 8 5 9a4 4 0 0 1-5-4Z", view: 9 9, fill: red, if: "{{ cost > 0 }}"}
  - {type: text, text: "{{ text }}", inset: 3mm, size: 9pt, min_size: 6pt, align: justify, valign: middle,
     line_height: 1.2, tracking: 0.05, hanging: true, hyphenate: true, same_size: true, markup: true,
     avoid: [{right: 0, width: 9mm, height: 5mm}], keywords: true}
  - {type: text, text: "Chœur <u>fort</u> :coin:", style: loud, arc: top, inset: 4mm, align: center, font: display,
     small_caps: true, italic: true, stroke: white, stroke_width: 1pt, colour: {stops: [red, blue]}}
  - {type: image, file: art/hill.png, fit: cover, focus: 30% 20%, zoom: 2, flip: both, turn: left,
     clip: round, has_bleed: false, placeholder: true, line_art: false}
  - {type: image, file: art/scene.svg, inset: 3mm, align: left, valign: top, clip: {d: "M0 0H9L5 9Z", view: 9 9}}
  - {type: icon, name: coin, colour: red, width: 9mm, height: 9mm}
  - {type: art, name: terrain, kind: ocean, seed: 1, colour: teal, line_art: true, width: 9mm, height: 9mm}
  - {type: group, clip: "0,0 100%,0 50%,100%", radius: 1mm, let: {n: [1, 2]}, elements: [{type: rect, fill: red}]}
  - type: row
    gap: 1mm
    justify: between
    align: center
    elements: [{type: text, text: Go, grow: 1}, {type: icon, name: coin, width: 5mm, repeat: "a, b"}]
  - {type: column, inset: 3mm, justify: around, elements: [{type: text, text: Go}, {type: rect, grow: 2, fill: red}]}
  - {type: grid, shape: hex, map: "~ . ^\n. ~ _", labels: edges, size: 6pt, fill: wheat, inset: 1mm,
     legend: {"~": blue, ^: {icon: coin, text: Up}}, cells: "{{ game.tables.places }}"}
  - {type: grid, columns: 2, rows: 2, cell_size: 12mm, labels: cells, cells: {A1: {points: 3}},
     elements: [{type: text, text: "{{ cell.points }}", valign: bottom}]}
  - {type: include, template: card.yaml, inset: 1mm}
