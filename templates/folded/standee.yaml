# Every panel of a standee: its row's art, icon or initial over its name, in its colour.
let:
  colours: ["#24567f", "#a8322d", "#2f7a45", "#6b3f8c", "#b5651d", "#1f7a7a", "#a03a6b", "#4a4f5a"]
  tint: "{{ colour | default('') | trim or colours[(piece.number - 1) % 8] }}"
  deep: "{{ tint | darker(0.3) }}"
  shown: "{{ art | default('') | trim or image | default('') | trim or picture | default('') | trim }}"
  symbol: "{{ icon | default('') | trim }}"
  band: "{{ [0.24 * piece.height, 11] | max }}"
  disc: "{{ 0.74 * ([piece.width, piece.height - band] | min) }}"
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ deep }}"}
  - type: group
    if: "{{ panel.role != 'base' }}"
    elements:
      - type: group
        bottom: "{{ band }}"
        elements:
          - {type: rect, if: "{{ not low_ink }}", fill: "{{ tint | lighter(0.8) if shown else tint }}"}
          - {type: image, file: "{{ shown }}", inset: 3pt, line_art: "{{ low_ink }}"}
          - type: group
            if: "{{ not shown }}"
            x: center
            y: center
            width: "{{ disc }}"
            height: "{{ disc }}"
            elements:
              - {type: ellipse, fill: "{{ 'white' if low_ink else tint | lighter(0.9) }}", stroke: "{{ deep }}", stroke_width: "{{ 0.6 if low_ink else disc / 25 }}"}
              - {type: icon, if: "{{ symbol | length }}", name: "{{ symbol }}", colour: "{{ deep }}", inset: "{{ disc / 5.5 }}"}
              - {type: text, if: "{{ not symbol }}", text: "{{ piece.title[:1] | upper }}", markup: false, font: display, size: "{{ [0.62 * disc, 6] | max }}", line_height: 1, align: center, valign: middle, colour: "{{ deep }}"}
      - type: text
        text: "{{ piece.title }}"
        markup: false
        font: display
        size: "{{ [0.46 * band, 6] | max }}"
        line_height: 1
        align: center
        valign: middle
        colour: "{{ deep if low_ink else deep | readable }}"
        inset: 3pt
        bottom: 2.5pt
        height: "{{ band - 4 }}"
