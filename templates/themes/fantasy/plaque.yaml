# A dark plate with pointed ends, `long` by `tall`.
elements:
  - type: path
    repeat: 2
    let:
      gap: "{{ index * 2.2 * u }}"
      x: "{{ long - 2.6 * gap }}"
      y: "{{ tall - 2 * gap }}"
      n: "{{ 9 * u - gap / 2 }}"
    if: "{{ not (index and low_ink) }}"
    inset: "{{ gap }}"
    x: "{{ 1.3 * gap }}"
    right: "{{ 1.3 * gap }}"
    view: "{{ x }} {{ y }}"
    d: >-
      M{{ n }} 0H{{ x - n }}Q{{ x - n / 1.4 }} {{ y / 3 }} {{ x }} {{ y / 2 }}Q{{ x - n / 1.4 }} {{ y / 1.5 }} {{ x - n }} {{ y }}
      H{{ n }}Q{{ n / 1.4 }} {{ y / 1.5 }} 0 {{ y / 2 }}Q{{ n / 1.4 }} {{ y / 3 }} {{ n }} 0Z
    fill: {angle: 90, stops: ["{{ colour | darker(0.55) }}", "{{ colour | darker(0.82) }}"]}
    stroke: "{{ gold }}"
    stroke_width: "{{ (0.35 if index else 1.2) * u }}"
