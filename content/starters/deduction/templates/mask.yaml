elements:
  - {type: rect, fill: {gradient: radial, y: 35%, radius: 75%, stops: ["{{ colour | darker(0.35) }}", "#1a1029"]}}
  - {type: rect, inset: 3mm, radius: 2mm, stroke: "#e3c477", stroke_width: 0.8pt}
  - {type: icon, name: "{{ icon }}", colour: "#fff3d0", x: center, y: 7mm, width: 15mm, height: 15mm,
     glow: "{{ colour | lighter(0.3) }}"}
  - {type: include, template: moth.yaml, let: {wing: "{{ colour }}"}, x: 6mm, right: 6mm, y: 23mm, height: 36mm}
  - {type: text, text: "{{ name }}", x: 6mm, right: 6mm, y: 61mm, height: 12mm, font: display, size: 21pt,
     colour: "#fff3d0", align: center, valign: middle}
  # Every mask in the game, as a reminder of what may be named.
  - type: row
    x: 9mm
    right: 9mm
    bottom: 7mm
    height: 5mm
    justify: between
    elements:
      - {type: icon, repeat: "{{ game.components.masks }}", name: "{{ item.icon }}",
         colour: "{{ '#fff3d0' if item.id == piece.id else '#9c8557' }}"}
