# Every panel of a tuck box. Its row may give a title, subtitle, text, colour, icon and art.
let:
  heading: "{{ title | default('') | trim or game.name }}"
  picture: "{{ art | default('') | trim }}"
  tint: "{{ colour | default('') | trim or '#24476b' }}"
  ground: "{{ 'white' if low_ink else tint }}"
  deep: "{{ tint | darker(0.35) }}"
  ink: "{{ deep if low_ink else deep | readable }}"
  trim: "{{ tint if low_ink else '#e9c46a' }}"
  short: "{{ [piece.width, piece.height] | min }}"
  long: "{{ [piece.width, piece.height] | max }}"
  scale: "{{ short / 180 }}"
styles:
  heading: {font: display, align: center, valign: middle, line_height: 1.05, markup: false, colour: "{{ ink }}"}
  small: {align: center, valign: middle, size: "{{ [[9 * scale, 12] | min, 6] | max }}", colour: "{{ ink }}"}
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ ground if panel.role == 'front' else deep }}"}

  - type: group
    if: "{{ panel.role == 'front' }}"
    elements:
      - {type: image, file: "{{ picture }}", fit: cover, height: 62%, line_art: "{{ low_ink }}"}
      # A hand of three cards, below the thumb hole.
      - type: group
        if: "{{ not picture }}"
        let: {tall: "{{ [0.33 * piece.height, 0.5 * piece.width] | min }}"}
        repeat: "{{ [-1, 1, 0] }}"
        as: side
        x: "{{ piece.width / 2 + tall * (0.42 * side - 0.36) }}"
        y: "{{ 0.37 * piece.height + tall * (0.09 * (side | abs) - 0.5) }}"
        width: "{{ 0.72 * tall }}"
        height: "{{ tall }}"
        rotate: "{{ 18 * side }}"
        elements:
          - {type: rect, radius: "{{ tall / 14 }}", fill: "{{ 'white' if low_ink else tint | lighter(0.55 if side else 0.93) }}", stroke: "{{ deep }}", stroke_width: 0.8pt}
          - {type: rect, inset: "{{ tall / 16 }}", radius: "{{ tall / 28 }}", stroke: "{{ tint }}", stroke_width: 0.5pt}
          - {type: icon, if: "{{ not side }}", name: "{{ icon | default('') | trim or 'star' }}", colour: "{{ deep }}", inset: "{{ tall / 7 }}"}
      - {type: rect, if: "{{ not low_ink }}", y: 62%, fill: "{{ deep }}"}
      - {type: rect, y: 62%, height: 1.2pt, fill: "{{ trim }}"}
      - type: column
        inset: "{{ 11 * scale }}"
        y: 66%
        justify: center
        gap: "{{ 3 * scale }}"
        elements:
          - {type: text, style: heading, text: "{{ heading }}", size: "{{ [25 * scale, 6] | max }}"}
          - {type: text, style: small, text: "{{ subtitle | default('') }}", italic: true}

  - type: group
    if: "{{ panel.role == 'back' }}"
    elements:
      - {type: rect, inset: "{{ 9 * scale }}", radius: "{{ 5 * scale }}", stroke: "{{ trim }}", stroke_width: 0.8pt}
      - type: column
        inset: "{{ 18 * scale }}"
        justify: center
        gap: "{{ 7 * scale }}"
        elements:
          - {type: text, style: heading, text: "{{ heading }}", size: "{{ [16 * scale, 6] | max }}"}
          - {type: text, if: "{{ text | default('') | length }}", style: small, text: "{{ text }}"}
          - {type: rect, if: "{{ panel.holds | length }}", x: 35%, width: 30%, height: 0.8pt, fill: "{{ trim }}"}
          - type: column
            elements:
              - {type: text, repeat: "{{ panel.holds }}", as: held, style: small, markup: false, text: "{{ held.name[:1] | upper }}{{ held.name[1:] }} × {{ held.copies }}"}

  - type: text
    if: "{{ panel.role == 'side' and short >= 14 }}"
    style: heading
    text: "{{ heading }}"
    size: "{{ [0.45 * short, 20] | min }}"
    x: center
    y: center
    width: "{{ long - 12 }}"
    height: "{{ short - 5 }}"
    rotate: "{{ 90 if panel.name in ['left', 'right'] and piece.height > piece.width else 0 }}"
