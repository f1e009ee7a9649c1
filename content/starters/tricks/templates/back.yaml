elements:
  - {type: rect, fill: "#1f3d4d"}
  - {type: rect, inset: 4mm, radius: 2mm, stroke: "#c9a03c", fill: {gradient: radial, radius: 70%, stops: ["#3f7f94", "#1f3d4d"]}}
  - {type: include, template: compass.yaml, x: center, y: center, width: 36mm, height: 36mm}
  - type: group
    repeat: 2
    rotate: "{{ index * 180 }}"
    elements:
      - {type: text, text: "{{ game.name }}", x: 7mm, right: 7mm, y: 10mm, height: 10mm, font: display, size: 16pt,
         colour: "#f3dfa2", align: center, valign: middle}
