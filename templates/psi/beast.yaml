# The face that the enemy sees: a beast, its name, terrain and verbs, and no numbers.
# `shown` is generated, blank or an image file: the `art` column, else data.beasts.
let:
  shown: "{{ art | default('') | trim or game.data.beasts }}"
  blank: "{{ shown | lower == 'blank' }}"
  generated: "{{ shown | lower == 'generated' }}"
  edge: "{{ 9 if on_card or low_ink else 0 }}"
  foot: "{{ 29.5 - edge }}"
  # Dark enough for pale text, however light the territory's colour.
  dark: "{{ terrain.colour | darker([0.4, 1 - 0.25 / (terrain.colour.lightness + 0.01)] | max) }}"
  paper: "{{ 'white' if low_ink else game.data.colours.paper }}"
  trim: "{{ dark if low_ink else game.data.colours.gold }}"
  line: "{{ 0.5 if low_ink else 1.2 }}"
elements:
  - type: group
    inset: "{{ edge }}"
    radius: "{{ 4 if edge else 0 }}"
    elements:
      - {type: rect, if: "{{ not low_ink }}", fill: "{{ dark }}", bleed: true}
      - type: art
        if: "{{ not low_ink }}"
        name: backdrop
        kind: "{{ terrain.art }}"
        seed: "{{ piece.copy % 2 }}"
        colour: "{{ terrain.colour }}"
        y: "{{ 33 - edge }}"
        bottom: "{{ foot + 11 }}"
        bleed: true
      - {type: rect, y: "{{ 33 - edge }}", height: "{{ line }}", fill: "{{ trim }}", bleed: true}
      - {type: rect, bottom: "{{ foot + 11 }}", height: "{{ line }}", fill: "{{ trim }}", bleed: true}
      - type: text
        text: "{{ name }}"
        markup: false
        font: display
        size: "{{ 15 if low_ink else 17 }}"
        line_height: 1
        align: center
        valign: middle
        colour: "{{ dark if low_ink else paper }}"
        inset: "{{ 11.5 - edge }}"
        height: 20pt

      - type: group
        inset: "{{ 2 if edge else 6 }}"
        y: "{{ 38 - edge }}"
        bottom: "{{ foot + 22 }}"
        elements:
          - {type: art, if: "{{ generated }}", name: beast, species: "{{ emblems.species }}", seed: "{{ piece.id }}/{{ piece.copy }}", colour: "{{ terrain.colour }}"}
          - {type: rect, if: "{{ blank }}", inset: 3pt, radius: 4pt, fill: white, stroke: "{{ dark }}", stroke_width: "{{ line }}"}
          - {type: image, if: "{{ not generated and not blank }}", file: "{{ shown }}", line_art: "{{ low_ink }}"}

      - type: row
        bottom: "{{ foot }}"
        height: 24pt
        justify: center
        gap: "{{ 6 if emblems.verbs | length < 3 else 1 }}"
        elements:
          - type: group
            repeat: "{{ [terrain.symbol] + emblems.verbs[:3] | list }}"
            as: symbol
            width: 24pt
            height: 24pt
            elements:
              - {type: ellipse, fill: "{{ paper }}", stroke: "{{ dark }}", stroke_width: "{{ line }}"}
              - {type: icon, name: "{{ symbol }}", colour: "{{ dark }}", inset: 4.2pt}
  - {type: include, if: "{{ not low_ink }}", template: psi/parts/clip.yaml}
