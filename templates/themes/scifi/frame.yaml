# A steel hull with strip lights, `rim` inside the cut.
let:
  long: "{{ w - 2 * rim }}"
  tall: "{{ h - 2 * rim }}"
  cut: "{{ 10 * u }}"
  n: "{{ 2.5 * u }}"
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "#05070d"}
  - type: path
    inset: "{{ rim }}"
    view: "{{ long }} {{ tall }}"
    d: >-
      M{{ cut }} 0H{{ long - n }}l{{ n }} {{ n }}V{{ 0.3 * tall }}l-{{ n }} {{ n }}V{{ 0.5 * tall }}l{{ n }} {{ n }}
      V{{ tall - cut }}L{{ long - cut }} {{ tall }}H{{ n }}l-{{ n }} -{{ n }}V{{ 0.5 * tall + n }}l{{ n }} -{{ n }}
      V{{ 0.3 * tall + n }}l-{{ n }} -{{ n }}V{{ cut }}Z
    fill: {angle: 60, stops: ["#3a4557", "#171d29 30%", "#283142 60%", "#10151f"]}
    stroke: {angle: 60, stops: ["#b9c6d8", "#465268", "#8796ad", "#394457"]}
    stroke_width: "{{ 0.8 * u }}"
  - {type: rect, if: "{{ not low_ink }}", repeat: 2, x: "{{ w - rim - 1.2 * u if index else rim - 0.2 * u }}",
     y: "{{ rim + 0.3 * tall + 1.6 * n }}", width: "{{ 1.4 * u }}", height: "{{ 0.2 * tall - 2.2 * n }}", fill: "{{ neon }}"}
