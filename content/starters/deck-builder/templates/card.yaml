elements:
  - {type: rect, fill: "#f7efdc"}
  - type: group
    inset: 3mm
    y: 15mm
    height: 40mm
    radius: 2mm
    elements:
      - {type: art, name: terrain, kind: ocean, seed: "{{ piece.id }}", colour: "{{ colour }}"}
  - {type: ellipse, x: center, y: 22mm, width: 27mm, height: 27mm, stroke: "#f7efdc", stroke_width: 2pt,
     fill: {gradient: radial, stops: ["{{ colour }}", "{{ colour | darker(0.5) }}"]}, shadow: true}
  - {type: icon, name: "{{ icon }}", colour: "#fff8e6", x: center, y: 27mm, width: 17mm, height: 17mm}
  - {type: text, text: "{{ name }}", x: 4mm, right: 16mm, y: 3mm, height: 11mm, font: display, size: 16pt,
     colour: "{{ colour | darker(0.4) }}", valign: middle}
  - type: group
    if: "{{ cost > 0 }}"
    right: 3.5mm
    y: 3.2mm
    width: 10.4mm
    height: 10.4mm
    elements:
      - {type: ellipse, fill: {angle: 60, stops: ["#ffe9a0", "#dfa226"]}, stroke: "#8a5c0c"}
      - {type: text, text: "{{ cost }}", font: display, size: 16pt, colour: "#3d2800", align: center, valign: middle}
  - {type: rect, x: center, y: 52mm, width: 32mm, height: 6mm, radius: 3mm, fill: "{{ colour | darker(0.4) }}",
     stroke: "#f7efdc"}
  - {type: text, text: "{{ type | translated | upper }}", x: center, y: 52mm, width: 30mm, height: 6mm, size: 7pt, bold: true,
     tracking: 0.15, colour: white, align: center, valign: middle}
  - {type: text, text: "{{ text }}", inset: 5mm, y: 60mm, size: "{{ '17pt' if text | length < 15 else '9.5pt' }}",
     font: "{{ 'display' if text | length < 15 else 'sans' }}", min_size: 7pt, colour: "#20262e", align: center,
     valign: middle}
