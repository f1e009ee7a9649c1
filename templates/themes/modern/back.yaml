# Tiles round a label. The measures come from ../back.yaml.
let:
  colour: "{{ back.colour | default('') or '#1f4e6b' }}"
  rim: "{{ margin - 7 * u }}"
  across: "{{ w - 2 * rim }}"
  down: "{{ h - 2 * rim }}"
  tile: "{{ 32 * u }}"
  seed: 5
elements:
  - {type: group, inset: "{{ rim }}", radius: "{{ 6 * u }}", elements: [{type: include, template: themes/modern/tiles.yaml}]}
  - {type: rect, if: "{{ low_ink }}", inset: "{{ rim }}", radius: "{{ 6 * u }}", stroke: "{{ colour }}"}
  - type: group
    x: center
    y: center
    width: "{{ w - 2 * margin if is_long else 0.64 * short }}"
    height: "{{ h - 2 * margin if is_long else 0.64 * short }}"
    elements:
      - {type: rect, radius: "{{ 4 * u if is_long else 0.32 * short }}", fill: white, stroke: "{{ colour if low_ink else 'none' }}"}
      - type: column
        inset: "{{ '4%' if is_long else '11%' }}"
        justify: center
        elements:
          - {type: image, if: "{{ picture != '' }}", file: "{{ picture }}", height: 55%, placeholder: true}
          - {type: text, text: "{{ title }}", font: "{{ 'sans' if is_long else 'geometric' }}", size: "{{ (12 if is_long else 19) * u }}",
             line_height: 1.1, align: center, colour: "#1d2126"}
