elements:
  - {type: polygon, inset: 4mm, points: "0,0 100%,20% 60%,100% 30%,8mm", fill: orchid, stroke: indigo, stroke_width: 3pt, rounded: true}
