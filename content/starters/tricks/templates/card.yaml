let:
  look: "{{ game.tables.suits[suit] }}"
  sheaves: "{{ harvest | int }}"
elements:
  - {type: rect, fill: "#fdf9ef"}
  - type: group
    x: 13mm
    right: 13mm
    y: 5mm
    bottom: 5mm
    radius: 15.5mm
    elements:
      - {type: art, name: terrain, kind: "{{ look.land }}", colour: "{{ look.colour }}", seed: "{{ rank }}"}
  - {type: ellipse, x: center, y: center, width: 23mm, height: 23mm, fill: "#fdf9ef", shadow: true}
  - {type: icon, name: "{{ look.icon }}", colour: "{{ look.colour }}", x: center, y: center, width: 15mm, height: 15mm}
  - {type: text, if: "{{ text }}", text: "{{ text }}", x: 16mm, right: 16mm, bottom: 10mm, height: 11mm, font: display,
     size: 11pt, colour: white, align: center, valign: middle, line_height: 1}
  # The corner, both ways up: rank, suit, and a sheaf for each point or a skull for each one lost.
  - type: group
    repeat: 2
    rotate: "{{ index * 180 }}"
    elements:
      - {type: text, text: "{{ rank }}", x: 2.5mm, y: 3mm, width: 9mm, height: 11mm, size: 24pt, bold: true,
         colour: "{{ look.colour }}", align: center, valign: middle}
      - {type: icon, name: "{{ look.icon }}", colour: "{{ look.colour }}", x: 3.5mm, y: 14mm, width: 7mm, height: 7mm}
      - {type: icon, repeat: "{{ sheaves | abs }}", name: "{{ 'wheat' if sheaves > 0 else 'skull' }}",
         colour: "{{ '#a67c14' if sheaves > 0 else '#2b2530' }}", x: 4mm, y: "{{ 25 + index * 7 }}mm", width: 6mm,
         height: 6mm}
