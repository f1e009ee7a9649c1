# A turn in brief, and the tally of one player's spawns.
let:
  rules: "{{ game.rules }}"
  ink: "{{ game.data.colours.ink }}"
  paper: "{{ game.data.colours.paper }}"
  gold: "{{ game.data.colours.gold }}"
  accent: "{{ game.data.colours.stone | darker(0.45) }}"
  seats: "{{ game.data.players | default([]) if rules.players > 2 else [] }}"
  seat: "{{ seats[(player | int - 1) % (seats | length)] if seats else {'symbol': 'psi', 'colour': ink | lighter(0.1)} }}"
  # For reading a beast's icons from across the table.
  verbs: "{{ game.setup.rulings | map(attribute='verb') | reject('in', ['', 'rest']) | list }}"
  boxed_tally: "{{ rules.spawns_to_win <= 12 }}"
  steps:
    - title: 1. Build, or pass
      lines:
        - [place, "**Place** a tile by the start or by one of yours."]
        - [coin, "**Add a coin** to a tile of yours, up to {{ rules.max_coins }}."]
        - - spawn
          - >-
            **Spawn** on a free tile of yours{% if rules.spawn_cost %}, paying
            {{ rules.spawn_cost | counted("coin") }} from it{% endif %}.
            {{ "Draw at random" if rules.blind_draw else "Choose" }} a creature of its territory.
    - title: 2. Act, or pass
      lines:
        - [move, "**Move** a ready creature: on land up to its speed, on water to any free water tile."]
        - - targets
          - >-
            **Or use its ability.** If it rests, give it a counter.<br>{% for verb in verbs %}:{{ verb }}: {{
            verb | capitalize if loop.first else verb }}{{ "." if loop.last else ", " }}{% endfor %}
    - title: 3. Count down
      lines:
        - [rounds, "Take 1 off each of your creatures’ waits, unless it began to wait this turn."]
    - title: Winning
      lines:
        - - trophy
          - >-
            Once you have {{ "both" if rules.players == 2 else "all" }} spawned {{ rules.spawns_to_win }},
            a player with no creatures {{ "loses" if rules.players == 2 else "is out" }}.
            {% if rules.round_limit %}From the end of round {{ rules.round_limit }},
            {{ "more" if rules.players == 2 else "most" }} creatures wins.{% endif %}
            {{ rules.win if game.setup.goals else "" }}
styles:
  heading: {font: display, size: 11.5pt, line_height: 1.1, colour: "{{ accent }}"}
  body: {size: 8.5pt, line_height: 1.2, colour: "{{ ink }}"}
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ paper }}", bleed: true}
  - {type: rect, if: "{{ not low_ink }}", y: 0pt, height: 32pt, fill: "{{ seat.colour }}", bleed: true}
  - {type: rect, if: "{{ low_ink }}", inset: 3.5pt, radius: 6pt, stroke: "{{ ink }}", stroke_width: 0.5pt}
  - {type: rect, inset: "{{ 3.5 if low_ink else 0 }}", y: 32pt, height: "{{ 0.6 if low_ink else 1.5 }}", fill: "{{ ink if low_ink else gold }}", bleed: true}
  - {type: icon, name: "{{ seat.symbol }}", x: 11pt, y: 8pt, width: 18pt, height: 18pt, colour: "{{ (seat.colour if seats else ink) if low_ink else paper if seats else gold }}"}
  - {type: text, text: "Player {{ player }}", font: display, size: 17pt, line_height: 1, valign: middle, colour: "{{ ink if low_ink else paper }}", x: 35pt, y: 7pt, width: 85pt, height: 21pt}
  - {type: text, text: "{{ game.name }}", markup: false, size: 8pt, line_height: 1, align: right, valign: middle, colour: "{{ ink if low_ink else paper if seats else gold }}", x: 120pt, right: 11pt, y: 7pt, height: 21pt}

  - type: column
    inset: 11pt
    y: 40pt
    bottom: 64pt
    justify: between
    gap: 3pt
    elements:
      - type: column
        repeat: "{{ steps }}"
        as: step
        gap: 2.5pt
        elements:
          - {type: text, style: heading, text: "{{ step.title }}"}
          - type: row
            repeat: "{{ step.lines }}"
            as: line
            gap: 5pt
            elements:
              - {type: icon, name: "{{ line[0] }}", colour: "{{ ink }}", width: 10pt, height: 10pt}
              - {type: text, style: body, text: "{{ line[1] }}", grow: 1}

  - type: group
    inset: 8pt
    height: 48pt
    bottom: 8pt
    elements:
      - {type: rect, radius: 5pt, fill: "{{ 'none' if low_ink else gold | lighter(0.55) }}", stroke: "{{ accent }}", stroke_width: 0.5pt}
      - {type: text, style: heading, text: Spawned, x: 7pt, y: 9pt, width: 56pt, height: 14pt}
      - type: text
        style: body
        size: 6.5pt
        text: "{{ 'Tick or cover one for each spawn.' if boxed_tally else 'Tally up to ' ~ rules.spawns_to_win ~ '.' }}"
        x: 7pt
        y: 23pt
        width: 56pt
        height: 22pt
      - {type: rect, if: "{{ not boxed_tally }}", inset: 5pt, x: 66pt, radius: 3pt, fill: white, stroke: "{{ accent }}", stroke_width: 0.5pt}
      - type: column
        if: "{{ boxed_tally }}"
        inset: 4pt
        x: 64pt
        justify: around
        let:
          per_row: "{{ rules.spawns_to_win if rules.spawns_to_win <= 5 else (rules.spawns_to_win + 1) // 2 }}"
          across: "{{ 18 if rules.spawns_to_win > 5 else [36, 128 / per_row - 3] | min }}"
        elements:
          - type: row
            repeat: "{{ range(1, rules.spawns_to_win + 1) | batch(per_row) | list }}"
            as: numbers
            height: "{{ across }}"
            justify: center
            gap: 3pt
            elements:
              - type: group
                repeat: "{{ numbers }}"
                as: number
                width: "{{ across }}"
                height: "{{ across }}"
                elements:
                  - {type: ellipse, fill: white, stroke: "{{ accent }}", stroke_width: "{{ 1.6 if number == rules.spawns_to_win else 0.6 }}"}
                  - {type: text, text: "{{ number }}", bold: true, size: "{{ across / 2 }}", line_height: 1, align: center, valign: middle, colour: "{{ accent }}"}
