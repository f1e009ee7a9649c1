# A round stone in a gilt setting.
elements:
  - {type: path, repeat: "{{ 0 if low_ink else 2 }}", rotate: "{{ 45 * index }}", fill: "{{ gold }}", stroke: "#3b2708", stroke_width: 0.3pt,
     d: M50 0Q62 16 78 22Q84 38 100 50Q84 62 78 78Q62 84 50 100Q38 84 22 78Q16 62 0 50Q16 38 22 22Q38 16 50 0Z}
  - {type: ellipse, inset: 9%, fill: "{{ gold }}", stroke: "#3b2708", stroke_width: 0.4pt}
  - type: ellipse
    inset: 16%
    fill: {gradient: radial, x: 36%, y: 28%, radius: 75%, stops: ["{{ colour | lighter(0.5) }}", "{{ colour }} 40%", "{{ colour | darker(0.7) }}"]}
    stroke: "#3b2708"
    stroke_width: 0.5pt
