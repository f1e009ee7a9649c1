# Measures the card, and then has the theme draw its back. Numbers are points.
low_ink: outlines
let:
  w: "{{ piece.width }}"
  h: "{{ piece.height }}"
  short: "{{ [w, h] | min }}"
  u: "{{ (short / 180) | round(2) }}"
  margin: "{{ [18 * u, 14] | max }}"   # backs drift further than fronts
  title: "{{ back.title | default('') | string or game.name }}"
  picture: "{{ back.art | default('') }}"
  # A long text takes the emblem's room.
  is_long: "{{ title | length > 40 }}"
elements:
  - {type: include, template: "themes/{{ theme }}/back.yaml"}
