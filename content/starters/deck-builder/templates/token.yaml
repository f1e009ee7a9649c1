elements:
  - {type: ellipse, fill: {gradient: radial, stops: ["#ffd76a", "#c9741c 45%", "#14304a"]}}
  - {type: ellipse, inset: 1.4mm, stroke: "#f3d58c", stroke_width: 0.7pt}
  - {type: icon, name: flame, colour: white, inset: 5mm}
