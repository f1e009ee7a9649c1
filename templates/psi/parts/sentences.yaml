# Each of the `rules` beside its icon, and then the `saying`. A pencil marks one that is not played.
let:
  icons: {"": pencil, cost: coin}
elements:
  - type: column
    justify: center
    gap: "{{ 2.5 if rules | length < 5 else 1 }}"
    elements:
      - type: row
        repeat: "{{ rules }}"
        as: rule
        gap: 3pt
        elements:
          - {type: icon, name: "{{ icons[rule.verb] | default(rule.verb) }}", colour: "{{ dark }}", width: 8.5pt, height: 8.5pt}
          # A number stays with its noun.
          - type: text
            text: "{{ rule.text | replace(' square', '\u00a0square') | replace(' turn', '\u00a0turn') | replace('. Then', '.<br>Then') }}"
            size: "{{ 9.5 if letters < 50 else 7.5 if on_card else 8 }}"
            line_height: 1.13
            colour: "{{ ink }}"
            grow: 1
      - {type: text, if: "{{ saying != '' }}", text: "{{ saying }}", italic: true, size: 6.75pt, line_height: 1.1, align: center, colour: "{{ dark }}", y: 1.5pt}
