# Says whose a creature is, at a table of more than two.
let:
  seat: "{{ game.data.players[(player | int - 1) % (game.data.players | length)] }}"
  paper: "{{ seat.colour if low_ink else game.data.colours.paper }}"
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ seat.colour }}", bleed: true}
  - {type: rect, inset: 3.5pt, radius: 7pt, stroke: "{{ paper }}", stroke_width: "{{ 0.5 if low_ink else 1 }}"}
  - {type: icon, name: "{{ seat.symbol }}", colour: "{{ paper }}", inset: "{{ 13 if low_ink else 9 }}", bottom: 19pt}
  - {type: text, text: "PLAYER {{ player }}", bold: true, size: 7pt, line_height: 1, align: center, colour: "{{ paper }}", inset: 6pt, bottom: 8pt, height: 8pt}
