# Tooled leather in a gilt line, `rim` inside the cut.
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "#17110d"}
  - type: rect
    inset: "{{ rim }}"
    radius: "{{ 5 * u }}"
    fill: {gradient: radial, radius: 75%, stops: ["{{ colour | darker(0.15) }}", "{{ colour | darker(0.45) }} 65%", "{{ colour | darker(0.7) }}"]}
  - type: group
    if: "{{ not low_ink }}"
    inset: "{{ rim }}"
    radius: "{{ 5 * u }}"
    let:
      side: "{{ [w, h] | max }}"
    elements:
      - type: path
        x: center
        y: center
        width: "{{ side }}"
        height: "{{ side }}"
        d: "{% for n in range(-100, 101, 5) %}M{{ n }} 0l100 100M{{ n }} 100l100-100{% endfor %}"
        stroke: "#f1d78922"
        stroke_width: 0.4pt
  - {type: rect, inset: "{{ rim }}", radius: "{{ 5 * u }}", stroke: "{{ gold }}", stroke_width: "{{ 1.3 * u }}"}
  - type: path
    repeat: "{{ 0 if low_ink else 4 }}"
    x: "{{ w - rim - 21 * u if index in [1, 2] else rim - u }}"
    y: "{{ h - rim - 21 * u if index > 1 else rim - u }}"
    width: "{{ 22 * u }}"
    height: "{{ 22 * u }}"
    rotate: "{{ 90 * index }}"
    d: M0 0H100Q62 6 52 20Q44 12 34 16Q42 26 40 40Q26 42 16 34Q12 44 20 52Q6 62 0 100Z
    fill: "{{ gold }}"
