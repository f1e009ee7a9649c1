# A creature's `numbers`, side by side over a rule.
styles:
  centred: {align: center, valign: middle, line_height: 1}
elements:
  - type: row
    elements:
      - type: group
        repeat: "{{ numbers }}"
        as: stat
        let: {icon: ":{{ stat.name }}:\u202f"}
        grow: 1
        height: 25pt
        elements:
          - {type: text, style: centred, text: "{{ icon if numbers | length < 4 and stat.value | length < 4 else '' }}{{ stat.value | translated }}", bold: true, size: "{{ 12 if on_card else 13 }}", colour: "{{ dark }}", inset: 2.5pt, y: 0pt, height: 16pt}
          - {type: rect, if: "{{ index }}", x: -0.2pt, y: 3pt, width: 0.4pt, height: 19pt, fill: "{{ terrain.colour | lighter(0.5) }}"}
          - {type: text, style: centred, text: "{{ stat.name }}", size: 6.5pt, colour: "{{ ink }}", y: 15.5pt, height: 8pt}
  - {type: rect, inset: 3pt, bottom: 0pt, height: 0.5pt, fill: "{{ terrain.colour }}"}
