# A tile. Its name is on an arrow that points at its owner, well clear of the cut.
# An index card supplies the colour, so there the tile is line art, as it is in low ink.
let:
  plain: "{{ low_ink or on_card }}"
  edge: "{{ 9 if on_card else 4 if low_ink else 0 }}"
  # Dark enough for pale text, however light the territory's colour.
  shade: "{{ terrain.colour | darker([0.4, 1 - 0.25 / (terrain.colour.lightness + 0.01)] | max) | darker(0.1) }}"
  dark: "{{ game.data.colours.ink if on_card else shade }}"
  paper: "{{ game.data.colours.paper }}"
  gold: "{{ game.data.colours.gold }}"
  # The panel for an effect grows with its words, and at last covers the symbol's corner.
  panel: "{{ [14 + (piece.text | length) * (0.42 if on_card else 0.33), 70 - edge * 1.3] | min }}"
  crowded: "{{ piece.text != '' and panel > 45 - edge * 1.2 }}"
  foot: "{{ 2 if plain else 5 }}"
elements:
  - type: group
    inset: "{{ edge }}"
    radius: "{{ 4 if plain else 0 }}"
    elements:
      - {type: rect, if: "{{ not plain }}", fill: "{{ dark }}", bleed: true}
      - type: art
        name: terrain
        kind: "{{ terrain.art }}"
        seed: "{{ piece.copy % 4 }}"
        colour: "{{ '#404040' if on_card else terrain.colour }}"
        line_art: "{{ plain }}"
        bottom: "{{ 25 if plain else 6 }}"
        bleed: true
      - {type: rect, if: "{{ not plain }}", inset: 3pt, radius: 4pt, stroke: "{{ paper }}", stroke_width: 0.7pt}
      - type: group
        if: "{{ not crowded }}"
        x: "{{ 3 if plain else 6.5 }}"
        y: "{{ 3 if plain else 6.5 }}"
        width: 25pt
        height: 25pt
        elements:
          - {type: ellipse, fill: "{{ 'white' if plain else paper }}", stroke: "{{ dark }}", stroke_width: "{{ 0.6 if plain else 1.2 }}"}
          - {type: icon, name: "{{ terrain.symbol }}", colour: "{{ dark }}", inset: 4.5pt, y: 3.8pt, bottom: 5.2pt}

      - type: group
        if: "{{ piece.text != '' }}"
        inset: "{{ 3 if plain else 8 }}"
        bottom: "{{ foot + 25 }}"
        height: "{{ panel }}"
        elements:
          - {type: rect, radius: 3pt, fill: "{{ 'white' if plain else paper }}", stroke: "{{ dark }}", stroke_width: 0.6pt}
          - {type: text, text: "{{ piece.text }}", size: 8pt, line_height: 1.12, align: center, valign: middle, colour: "{{ game.data.colours.ink }}", inset: 2.5pt}

      # The owner's mark.
      - type: group
        inset: "{{ 3 if plain else 8 }}"
        bottom: "{{ foot }}"
        height: 23pt
        elements:
          - {type: path, d: M0 0H92V14H60L46 23 32 14H0Z, view: 92 23, fill: "{{ 'none' if plain else gold }}", stroke: "{{ dark }}", stroke_width: 0.7pt, rounded: true}
          - {type: path, d: "{{ 'M32 14H60L46 23Z' if plain else 'M40 15H52L46 19Z' }}", view: 92 23, fill: "{{ dark }}"}
          - type: row
            inset: 3pt
            y: 1pt
            height: 13pt
            gap: 2pt
            align: center
            elements:
              - {type: icon, if: "{{ crowded }}", name: "{{ terrain.symbol }}", colour: "{{ dark }}", width: 11pt, height: 11pt}
              - {type: text, text: "{{ name | upper }}", markup: false, font: display, size: 10pt, tracking: 0.08, line_height: 1, align: center, valign: middle, colour: "{{ dark if plain else dark | darker(0.3) }}", grow: 1, height: 13pt}
  - {type: rect, if: "{{ plain }}", inset: "{{ edge }}", radius: 4pt, stroke: "{{ dark | lighter(0.3) }}", stroke_width: 0.5pt}
