# The rulebook's figure: the table after a few turns, with player 1 below and a rival above.
size: 250pt x 196pt
let:
  cell: 24
  ink: "{{ game.data.colours.ink }}"
  gold: "{{ game.data.colours.gold }}"
  tiles: "{{ game.components.territories | sort(attribute='id') }}"
styles:
  label: {size: 7pt, line_height: 1.15, colour: "{{ ink }}"}
  seat: {font: display, size: 9pt, align: center, colour: "{{ ink }}", x: 0pt, width: 168pt, height: 12pt}
  leader: {stroke: "{{ ink }}", stroke_width: 0.5pt}
elements:
  - {type: text, style: seat, text: "Player {{ 2 if game.rules.players == 2 else 3 }}", y: 0pt}
  - {type: text, style: seat, text: Player 1, bottom: 0pt}
  - type: group
    x: 0pt
    y: 14pt
    width: 168pt
    height: 168pt
    elements:
      - type: group
        repeat: [0, 90, 180, 270]
        as: turn
        rotate: "{{ turn }}"
        elements:
          - {type: rect, repeat: 3, x: "{{ 25 + item * 24 }}", y: 25pt, width: 22pt, height: 22pt, radius: 2pt, stroke: grey, stroke_width: 0.5pt, dash: 2pt 1.5pt}
      - type: group
        inset: 48pt
        elements:
          - {type: rect, fill: "{{ 'white' if low_ink else game.data.colours.stone | lighter(0.35) }}", stroke: "{{ ink }}", stroke_width: 0.8pt}
          - {type: ellipse, inset: 9pt, fill: "{{ 'white' if low_ink else game.data.colours.paper }}", stroke: "{{ ink }}", stroke_width: 0.5pt}
          - {type: icon, name: psi, x: center, y: 17pt, width: 25pt, height: 25pt, colour: "{{ ink }}"}
          - {type: text, text: START, font: display, size: 8pt, tracking: 0.1, align: center, colour: "{{ ink }}", y: 44pt, height: 11pt}
      - type: group
        if: "{{ tiles }}"
        repeat: "{{ [[3, 5, 0], [4, 5, 0], [4, 6, 0], [3, 1, 180], [2, 1, 180], [2, 0, 180]] }}"
        as: spot
        let:
          terrain: "{{ tiles[(spot[0] + spot[1]) % (tiles | length)].terrain }}"
        x: "{{ spot[0] * 24 }}"
        y: "{{ spot[1] * 24 }}"
        width: 24pt
        height: 24pt
        rotate: "{{ spot[2] }}"
        elements:
          - {type: rect, fill: "{{ 'white' if low_ink else terrain.colour }}"}
          - {type: icon, name: "{{ terrain.symbol }}", x: center, y: 2.5pt, width: 13pt, height: 13pt, colour: "{{ ink if low_ink else terrain.colour | readable }}"}
          - {type: path, d: M2.5 16.5H21.5V19.5H15.5L12 22.5 8.5 19.5H2.5Z, view: 24 24, fill: "{{ ink if low_ink else gold }}"}
          - {type: rect, stroke: "{{ ink }}", stroke_width: 0.6pt}

  - {type: line, style: leader, x: 132pt, y: 72pt, width: 22pt, height: 0pt}
  - {type: text, style: label, text: "Twelve cells touch the start. {{ 'Either' if game.rules.players == 2 else 'Any' }} player may build on them.", x: 158pt, y: 67pt, height: 36pt}
  - {type: line, style: leader, x: 74pt, y: 20pt, width: 80pt, height: 0pt}
  - {type: text, style: label, text: "A tile’s arrow points at its owner: this one is player {{ 2 if game.rules.players == 2 else 3 }}’s.", x: 158pt, y: 15pt, height: 36pt}
  - {type: line, style: leader, x: 122pt, y: 164pt, width: 32pt, height: 0pt}
  - {type: text, style: label, text: "Farther out, a new tile must share an edge with one of your own.", x: 158pt, y: 159pt, height: 36pt}

  - type: row
    x: 158pt
    y: 108pt
    height: 24pt
    gap: 1pt
    align: end
    elements:
      - type: group
        repeat: "{{ tiles[:4] }}"
        as: tile
        width: 16pt
        height: 16pt
        elements:
          - {type: rect, style: leader, fill: "{{ 'white' if low_ink else tile.terrain.colour }}"}
          - {type: icon, name: "{{ tile.terrain.symbol }}", inset: 2.5pt, colour: "{{ ink if low_ink else tile.terrain.colour | readable }}"}
      - {type: icon, name: card, colour: "{{ ink }}", width: 24pt, height: 24pt}
  - {type: text, style: label, text: "The shared supply.", x: 158pt, y: 135pt, height: 18pt}
