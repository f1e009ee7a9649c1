# Stand-in art: a world that the card's title picks.
let:
  ball: "{{ [across, down] | min * [0.62, 1.5, 0.5, 0.8][seed % 4] }}"
  is_near: "{{ seed % 4 == 1 }}"
  ringed: "{{ seed % 2 == 0 }}"
  at: "{{ 0.36 + seed % 5 * 0.07 }}"
  rock: "{{ colour | mix(['#ffb36b', '#8fe9ff', '#ffffff'][seed % 3], 0.35) }}"
  small: "{{ [across, down] | min }}"
styles:
  ring: {view: 100 100, x: -45%, right: -45%, y: 29%, bottom: 29%, stroke: "{{ rock | lighter(0.5) }}",
         stroke_width: "{{ ball * [0.05, 0.012][index] }}", opacity: 0.8}
elements:
  - {type: include, if: "{{ not low_ink }}", template: themes/scifi/stars.yaml}
  - type: group
    x: "{{ across * at - ball / 2 }}"
    y: "{{ down - 0.42 * ball if is_near else (down - ball) / 2 }}"
    width: "{{ ball }}"
    height: "{{ ball }}"
    rotate: "{{ seed * 11 % 50 - 25 }}"
    elements:
      - {type: ellipse, inset: -14%, if: "{{ not low_ink }}", fill: {gradient: radial, stops: ["{{ neon }} 70%", transparent]}, opacity: 0.6}
      - {type: path, style: ring, repeat: "{{ 2 if ringed else 0 }}", d: "{{ ['M8 50A42 40 0 0 1 92 50', 'M0 50A50 50 0 0 1 100 50'][index] }}"}
      - {type: ellipse, fill: {gradient: radial, x: 30%, y: 20%, radius: 80%, stops: ["{{ rock | lighter(0.6) }}", "{{ rock }} 35%", "{{ colour | darker(0.4) }}"]}}
      - type: group
        if: "{{ not low_ink }}"
        clip: round
        elements:
          - {type: path, fill: "{{ colour | darker(0.3) }}", opacity: 0.35,
             d: M0 12Q50 26 100 10V15Q55 28 0 19ZM0 28Q45 42 100 27V37Q50 48 0 33ZM0 47Q50 60 100 46V49Q50 66 0 55ZM0 66Q50 78 100 62V73Q50 86 0 70Z}
          - {type: rect, fill: {gradient: radial, x: 28%, y: 18%, radius: 88%, stops: ["transparent 42%", "#03050cf2 90%"]}}
      - {type: path, style: ring, repeat: "{{ 2 if ringed else 0 }}", d: "{{ ['M8 50A42 40 0 0 0 92 50', 'M0 50A50 50 0 0 0 100 50'][index] }}"}
  - {type: ellipse, x: "{{ across * (0.1 if at > 0.5 else 0.8) }}", y: "{{ 12 + seed % 3 * 7 }}%", width: "{{ 0.13 * small }}", height: "{{ 0.13 * small }}",
     fill: {gradient: radial, x: 28%, y: 22%, radius: 80%, stops: [white, "{{ neon }} 35%", "#0a0d1c"]}}
  # Ships, with their trails.
  - type: group
    repeat: "{{ 0 if ringed else 3 }}"
    x: "{{ across * (0.42 if at > 0.5 else 0.1) + [0, -0.14, 0.16][index] * small }}"
    y: "{{ down * 0.3 + [0, -0.1, 0.17][index] * small }}"
    width: "{{ small * (0.3 if index else 0.55) }}"
    height: "{{ small * (0.07 if index else 0.13) }}"
    rotate: -18
    elements:
      - {type: rect, y: 44%, bottom: 44%, right: 35%, fill: {stops: [transparent, white]}}
      - {type: path, d: M100 50L76 32L62 0H57L63 36L59 42V58L63 64L57 100H62L76 68Z, fill: "#0b101c", stroke: "{{ neon | lighter(0.5) }}", stroke_width: 0.4pt}
