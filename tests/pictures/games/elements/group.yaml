elements:
  - type: group
    repeat: rect, round, hex
    clip: "{{ item }}"
    x: "{{ 6 + 35 * index }}"
    y: "{{ 6 + 18 * index }}"
    width: 11mm
    height: 13mm
    rotate: "{{ 10 * index }}"
    elements:
      - {type: rect, fill: orange}
      - {type: ellipse, x: -4mm, y: -4mm, width: 12mm, height: 12mm, fill: navy}
