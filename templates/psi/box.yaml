# The front of the box: a beast from each territory, over the game's name.
let:
  deep: "{{ colour | darker(0.35) }}"
  gold: "{{ deep if low_ink else game.data.colours.gold }}"
  lands: "{{ game.components.territories[:3] }}"
  strip: "{{ piece.width / (lands | length) }}"
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ deep }}"}
  - type: group
    repeat: "{{ lands }}"
    as: land
    x: "{{ index * strip }}"
    y: 12%
    width: "{{ strip }}"
    height: 54%
    clip: rect
    elements:
      - {type: art, if: "{{ not low_ink }}", name: backdrop, kind: "{{ land.terrain.art }}", seed: 1, colour: "{{ land.terrain.colour }}"}
      - {type: art, name: beast, kind: "{{ land.terrain.habitat }}", seed: box, colour: "{{ land.terrain.colour }}", inset: 4pt, y: 14%}
  - {type: rect, repeat: "{{ [0.12, 0.66] }}", as: share, y: "{{ share * piece.height - 0.8 }}", height: 1.6pt, fill: "{{ gold }}"}
  - {type: text, text: "{{ game.name }}", markup: false, font: display, size: 44pt, line_height: 1, align: center, valign: middle, colour: "{{ deep if low_ink else game.data.colours.paper }}", inset: 14pt, y: 70%, height: 17%}
  - {type: text, text: "{{ subtitle }}", italic: true, size: 12pt, align: center, colour: "{{ gold }}", inset: 14pt, y: 87%}
