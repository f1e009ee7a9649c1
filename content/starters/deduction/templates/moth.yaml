# A moth that is also a mask, in the colour `wing`.
styles:
  drawn: {view: 100 70, stroke: "#e3c477", stroke_width: 0.9pt, rounded: true}
elements:
  - type: path
    style: drawn
    d: M50 36 C36 36 16 38 15 50 C14 60 22 62 24 69 C36 66 47 54 50 42 C53 54 64 66 76 69 C78 62 86 60 85 50 C84 38 64 36 50 36 Z
    fill: "{{ wing | darker(0.3) }}"
  - type: path
    style: drawn
    d: M50 28 C40 14 18 6 1 8 C2 26 10 44 28 45 C38 45 46 41 50 37 C54 41 62 45 72 45 C90 44 98 26 99 8 C82 6 60 14 50 28 Z
    fill: {gradient: radial, radius: 60%, stops: ["{{ wing | lighter(0.55) }}", "{{ wing }}"]}
  - type: path
    style: drawn
    d: M17 24 C25 21 35 25 39 33 C30 37 20 33 17 24 Z M83 24 C75 21 65 25 61 33 C70 37 80 33 83 24 Z
    fill: "#1a1029"
  - {type: path, style: drawn, d: M49 23 C47 13 43 6 36 2 M51 23 C53 13 57 6 64 2}
  - {type: path, style: drawn, d: M50 21 C55 25 54 44 50 56 C46 44 45 25 50 21 Z, fill: "#e3c477"}
