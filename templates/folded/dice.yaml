# One face of a die: pips or, where the row lists its `faces`, a picture or some text.
let:
  tint: "{{ colour | default('') | trim or '#f6f0e1' }}"
  ink: "{{ 'black' if low_ink else tint | readable }}"
  pips: {"1": [4], "2": [2, 6], "3": [2, 4, 6], "4": [0, 2, 6, 8], "5": [0, 2, 4, 6, 8], "6": [0, 2, 3, 5, 6, 8]}
  has_pips: "{{ not (faces | default('') | trim) }}"
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ tint }}"}
  - {type: rect, inset: "{{ piece.width / 16 }}", radius: "{{ piece.width / 7 }}", stroke: "{{ tint | darker(0.3) if low_ink else tint | mix(ink, 0.3) }}", stroke_width: 0.6pt}
  - type: ellipse
    repeat: "{{ pips[panel.text] if has_pips else [] }}"
    as: place
    x: "{{ piece.width * (0.19 + 0.225 * (place % 3)) }}"
    y: "{{ piece.width * (0.19 + 0.225 * (place // 3)) }}"
    width: 17%
    height: 17%
    fill: "{{ ink }}"
  - {type: image, file: "{{ panel.picture }}", inset: "{{ piece.width / 7 }}", line_art: "{{ low_ink }}"}
  - type: text
    if: "{{ not has_pips and not panel.picture }}"
    text: "{{ panel.text }}{{ '.' if panel.text in ['6', '9'] else '' }}"
    bold: true
    size: "{{ [piece.width / 2, 6] | max }}"
    line_height: 1.05
    align: center
    valign: middle
    colour: "{{ ink }}"
    inset: "{{ piece.width / 8 }}"
