# The cover of an old book. The measures come from ../back.yaml.
let:
  given: "{{ back.colour | default('') or '#7a2e2a' }}"
  colour: "{{ given | darker(0 if given | readable | string == '#ffffff' else 0.35) }}"   # it must carry white letters
  gold: {angle: 65, stops: ["#f7e7ae", "#b8862f", "#f1d789", "#8f6420", "#e6c673"]}
  long: "{{ w - 2 * margin }}"
  tall: "{{ h - 2 * margin - 30 * u if is_long else [34 * u, 24] | max }}"
  side: "{{ [0.74 * short, h - 2 * margin - tall - 6 * u] | min }}"
  top: "{{ (h - side - tall - 6 * u) / 2 }}"
elements:
  - {type: include, template: themes/fantasy/frame.yaml, let: {rim: "{{ margin - 7 * u }}"}}
  - type: group
    if: "{{ not is_long }}"
    x: center
    y: "{{ top }}"
    width: "{{ side }}"
    height: "{{ side }}"
    elements:
      - {type: ellipse, inset: 7%, fill: "{{ colour | darker(0.72) }}", stroke: "{{ gold }}", stroke_width: "{{ 1.6 * u }}"}
      - {type: ellipse, inset: 11%, stroke: "#e6c673", stroke_width: "{{ 1.3 * u }}", dash: "0.1pt {{ 4 * u }}pt", rounded: true}
      - {type: polygon, repeat: 8, rotate: "{{ 22.5 + 45 * index }}", points: "50%,15% 54%,36% 46%,36%", fill: "#a87a2a"}
      - type: group
        repeat: 8
        rotate: "{{ 45 * index }}"
        let: {tip: "{{ 9 if index is odd else 0 }}%"}
        elements:
          - {type: polygon, points: "50%,{{ tip }} 50%,50% 42%,36%", fill: "#f5e0a0"}
          - {type: polygon, points: "50%,{{ tip }} 50%,50% 58%,36%", fill: "#b8862f"}
      - {type: include, template: themes/fantasy/jewel.yaml, inset: 24%}
      - {type: icon, if: "{{ not picture }}", name: "{{ back.emblem | default('crown') }}", inset: 39%, colour: "#f7e7ae"}
      - {type: image, file: "{{ picture }}", inset: 14%, fit: cover, clip: round, placeholder: true}
  - type: group
    x: center
    y: "{{ (h - tall) / 2 if is_long else top + side + 6 * u }}"
    width: "{{ long }}"
    height: "{{ tall }}"
    elements:
      - {type: include, template: themes/fantasy/plaque.yaml}
      - {type: text, text: "{{ title }}", font: "{{ 'serif' if is_long else 'display' }}", inset: "{{ 4 * u }}",
         x: "{{ 12 * u }}", right: "{{ 12 * u }}", size: "{{ (13 if is_long else 18) * u }}", line_height: 1.05,
         small_caps: "{{ not is_long }}", align: center, valign: middle, colour: {angle: 90, stops: ["#fffbe9", "#f0d283"]}}
