# Stand-in art: tiles that the card's title picks, round its emblem.
let:
  disc: "{{ [(0.7 if numeral else 0.56) * [across, down] | min, 120 * u] | min }}"
elements:
  - {type: include, template: themes/modern/tiles.yaml, let: {tile: "{{ 34 * u }}"}}
  - type: group
    if: "{{ numeral != '' or emblem != '' }}"
    x: center
    y: center
    width: "{{ disc }}"
    height: "{{ disc }}"
    elements:
      - {type: ellipse, fill: white, stroke: "{{ colour if low_ink else 'none' }}"}
      - {type: icon, if: "{{ not numeral }}", name: "{{ emblem }}", inset: 21%, colour: "{{ deep }}"}
      - {type: text, text: "{{ numeral }}", font: geometric, inset: 14%, size: "{{ [0.6 * disc, 6] | max }}", align: center, valign: middle, colour: "{{ deep }}"}
