# A scanner among the stars. The measures come from ../back.yaml.
let:
  given: "{{ back.colour | default('') or '#0f8fa8' }}"
  colour: "{{ given | darker(0 if given | readable | string == '#ffffff' else 0.35) }}"   # it must carry white letters
  neon: "{{ colour | vivid | lighter(0.18) }}"
  seed: 3
  edge_gap: "{{ margin - 2 * u }}"
  across: "{{ w - 2 * edge_gap }}"
  down: "{{ h - 2 * edge_gap }}"
  band: "{{ down - 24 * u if is_long else [32 * u, 24] | max }}"
  side: "{{ [0.68 * short, down - band - 22 * u] | min }}"
  top: "{{ (h - side - band - 9 * u) / 2 }}"
elements:
  - {type: include, template: themes/scifi/frame.yaml, let: {rim: "{{ margin - 7 * u }}"}}
  - type: group
    if: "{{ not low_ink }}"
    inset: "{{ edge_gap }}"
    let: {long: "{{ across }}", tall: "{{ down }}", cut: "{{ 8 * u }}", face: none, edge: "{{ neon }}"}
    elements:
      - type: group
        clip: {d: "M{{ cut }} 0H{{ long }}V{{ tall - cut }}L{{ long - cut }} {{ tall }}H0V{{ cut }}Z", view: "{{ long }} {{ tall }}"}
        elements: [{type: include, template: themes/scifi/stars.yaml}]
      - {type: include, template: themes/scifi/plate.yaml}
  - type: group
    if: "{{ not is_long }}"
    x: center
    y: "{{ top }}"
    width: "{{ side }}"
    height: "{{ side }}"
    elements:
      - {type: ellipse, fill: {gradient: radial, stops: ["{{ colour }}", "#05070dc0"]}, stroke: "{{ neon }}", stroke_width: 0.5pt}
      - {type: ellipse, inset: 5%, stroke: "{{ neon }}", stroke_width: "{{ 3 * u }}", dash: "0.5pt {{ side * 0.0393 - 0.5 }}pt"}
      - {type: path, repeat: 3, rotate: "{{ 120 * index }}", d: M24 22A38 38 0 0 1 76 22, stroke: "{{ neon }}", stroke_width: "{{ 3.5 * u }}"}
      - {type: polygon, repeat: 3, rotate: "{{ 60 + 120 * index }}", points: "46%,10% 54%,10% 50%,17%", fill: white}
      - {type: ellipse, inset: 19%, stroke: "{{ neon }}", stroke_width: 0.5pt}
      - {type: hexagon, x: 28%, right: 28%, y: 24.6%, bottom: 24.6%, fill: "#05070d", stroke: white, stroke_width: "{{ 1.4 * u }}",
         glow: {blur: "{{ 6 * u }}", colour: "{{ neon }}"}}
      - {type: icon, if: "{{ not picture }}", name: "{{ back.emblem | default('start') }}", inset: 34%, colour: "{{ neon | lighter(0.6) }}"}
      - {type: image, file: "{{ picture }}", inset: 19%, fit: cover, clip: round, placeholder: true}
  - type: group
    x: center
    y: "{{ (h - band) / 2 if is_long else top + side + 9 * u }}"
    width: "{{ long }}"
    height: "{{ band }}"
    let: {long: "{{ across - 12 * u }}", tall: "{{ band }}", cut: "{{ 7 * u }}", face: "#05070de0", edge: "{{ neon }}"}
    elements:
      - {type: include, template: themes/scifi/plate.yaml}
      - {type: text, text: "{{ title }}", font: techno, bold: "{{ not is_long }}", inset: "{{ 3 * u }}", x: "{{ 7 * u }}", right: "{{ 7 * u }}",
         size: "{{ (12 if is_long else 16) * u }}", tracking: "{{ 0 if is_long else 0.08 }}", line_height: 1.05, align: center, valign: middle, colour: white}
