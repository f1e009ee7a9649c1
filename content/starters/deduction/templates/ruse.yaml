elements:
  - {type: rect, fill: "#f8f0df"}
  - {type: rect, inset: 3mm, radius: 2mm, stroke: "#a8843a", stroke_width: 0.8pt}
  # An arched window, with the night outside.
  - type: path
    d: M0 100 V45 C0 18 28 8 50 0 C72 8 100 18 100 45 V100 Z
    x: center
    y: 7mm
    width: 38mm
    height: 42mm
    fill: {angle: 90, stops: ["#1a1029", "#6a4392"]}
    stroke: "#a8843a"
    stroke_width: 2pt
  - {type: icon, name: "{{ icon }}", colour: "#f0d58e", x: center, y: 21mm, width: 22mm, height: 22mm, glow: "#b98be6"}
  - {type: text, text: "{{ name }}", x: 6mm, right: 6mm, y: 51mm, height: 10mm, font: display, size: 17pt,
     colour: "#3a2357", align: center, valign: middle}
  - {type: line, x: 22mm, right: 22mm, y: 61.5mm, height: 0, stroke: "#a8843a", stroke_width: 0.6pt}
  - {type: text, text: "{{ text }}", inset: 6mm, y: 63mm, bottom: 5mm, size: 9.5pt, min_size: 7pt, colour: "#241638",
     align: center, valign: middle}
