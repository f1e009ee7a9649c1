elements:
  - {type: ellipse, fill: {gradient: radial, stops: ["{{ colour | lighter(0.25) }}", "{{ colour }}"]}}
  - {type: ellipse, inset: 1.4mm, stroke: "#ffffffb0", stroke_width: 0.7pt}
  - {type: icon, name: "{{ icon }}", colour: white, inset: 3.8mm}
  - {type: text, if: "{{ value > 1 }}", text: "{{ value }}", inset: 5mm, y: 4.2mm, font: display, size: 14pt,
     colour: "{{ colour }}", align: center, valign: middle}
