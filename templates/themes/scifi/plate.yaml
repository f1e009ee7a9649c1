# A plate of `long` by `tall`, with two corners cut by `cut`, filled with `face` and edged with `edge`.
elements:
  - type: path
    view: "{{ long }} {{ tall }}"
    d: "M{{ cut }} 0H{{ long }}V{{ tall - cut }}L{{ long - cut }} {{ tall }}H0V{{ cut }}Z"
    fill: "{{ face }}"
    stroke: "{{ edge }}"
    stroke_width: "{{ 0.7 * u }}"
