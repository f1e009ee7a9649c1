elements:
  - {type: rect, fill: "#14304a"}
  - type: group
    inset: 4mm
    radius: 2mm
    elements:
      - {type: rect, fill: {angle: 90, stops: ["#0c1c30", "#27597f"]}}
      - {type: art, name: terrain, kind: ocean, seed: 2, colour: "#1d4f7c", y: 34mm, fade: top 22mm}
  - {type: rect, inset: 4mm, radius: 2mm, stroke: "#f3d58c"}
  - {type: icon, repeat: 7, name: flame, colour: "#ffd76a", x: "{{ 7.75 + index * 7 }}mm",
     y: "{{ 11 + (index - 3) * (index - 3) * 0.7 }}mm", width: 6mm, height: 6mm, glow: "#ff9d2e"}
  - {type: text, text: "{{ game.name }}", x: 7mm, right: 7mm, y: 25mm, height: 12mm, font: display, size: 20pt,
     colour: "#fff3d0", align: center, valign: middle}
