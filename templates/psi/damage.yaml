# One point of damage, laid beside the creature that has it.
let:
  blood: "#8f1d2c"
  paper: "{{ blood if low_ink else game.data.colours.paper }}"
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ blood }}", bleed: true}
  - {type: rect, inset: 3.5pt, radius: 7pt, stroke: "{{ blood if low_ink else game.data.colours.gold }}", stroke_width: "{{ 0.5 if low_ink else 1 }}"}
  - {type: icon, name: damage, colour: "{{ paper }}", inset: "{{ 12 if low_ink else 9 }}", bottom: 19pt}
  - {type: text, text: 1 DAMAGE, bold: true, size: 7pt, line_height: 1, align: center, colour: "{{ paper }}", inset: 6pt, bottom: 8pt, height: 8pt}
