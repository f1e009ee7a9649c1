elements:
  - type: row
    repeat: start, center, end, between, around
    justify: "{{ item }}"
    inset: 2mm
    y: "{{ 6 + 15 * index }}"
    height: 4mm
    gap: 1mm
    elements:
      - {type: icon, name: coin, repeat: 2}
      - {type: rect, width: 6mm, fill: teal}
