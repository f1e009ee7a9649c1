elements:
  - {type: path, inset: 3mm, view: 100 100, d: "M5 95 C5 10 50 0 60 40 A18 18 0 0 1 95 50 Q90 90 50 70 Z", fill: skyblue, stroke: navy}
