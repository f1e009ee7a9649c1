# Tiles in a box of `across` by `down`, about `tile` wide, in an order that `seed` picks.
let:
  columns: "{{ [(across / tile) | round | int, 1] | max }}"
  side: "{{ across / columns }}"
  rows: "{{ (down / side) | round(0, 'ceil') | int }}"
  tones: ["{{ colour | darker(0.35) }}", "{{ colour | lighter(0.3) }}", "{{ colour | lighter(0.72) }}",
          "{{ colour | darker(0.35) }}", "#f6c453", "{{ colour | lighter(0.3) }}", "{{ colour | darker(0.15) }}"]
  shapes:
    - M0 0H100A100 100 0 0 1 0 100Z
    - M0 0A50 50 0 0 0 100 0ZM0 50A50 50 0 0 0 100 50Z
    - M0 0Q100 0 100 100Q0 100 0 0Z
    - M0 0H100A100 100 0 0 1 0 100V50A50 50 0 0 0 50 0Z
    - M0 0H100L0 100Z
    - M20 50A30 30 0 0 0 80 50A30 30 0 0 0 20 50Z
elements:
  - {type: rect, if: "{{ not low_ink }}", fill: "{{ colour }}"}
  - type: path
    repeat: "{{ columns * rows }}"
    let:
      pick: "{{ (seed + 11 + 17 * index) ** 3 % 1009 }}"
    x: "{{ index % columns * side }}"
    y: "{{ index // columns * side + (down - rows * side) / 2 }}"
    width: "{{ side }}"
    height: "{{ side }}"
    rotate: "{{ pick // 42 % 4 * 90 }}"
    d: "{{ shapes[pick % 6] }}"
    fill: "{{ colour if low_ink else tones[pick % 7] }}"
