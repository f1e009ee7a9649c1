elements:
  - {type: ellipse, fill: {gradient: radial, stops: ["#573a78", "#241638"]}}
  - {type: ellipse, inset: 1.4mm, stroke: "#e3c477", stroke_width: 0.7pt}
  - {type: icon, name: star, colour: "#e3c477", inset: 4.5mm}
