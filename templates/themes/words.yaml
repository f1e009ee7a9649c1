# The text box of every theme, which names its `body` font, its `ink`, a `soft` ink and an `align`.
let:
  is_brief: "{{ letters < 70 and breaks < 3 }}"
styles:
  prose: {font: "{{ body }}", colour: "{{ ink }}", align: "{{ align }}", hanging: "{{ align == 'left' }}",
          line_height: "{{ 1.1 if is_tight else 1.18 }}"}
elements:
  - type: column
    gap: "{{ (1.5 if is_tight else 4.5 if has_art else 3) * u }}"
    justify: "{{ 'center' if align == 'center' else 'start' }}"
    elements:
      - type: row
        if: "{{ badges | length }}"
        height: "{{ 14 * u }}"
        gap: "{{ 3 * u }}"
        justify: "{{ 'center' if align == 'center' else 'start' }}"
        elements:
          - {type: image, repeat: "{{ badges }}", file: "{{ item }}", width: "{{ 14 * u }}", placeholder: true}
      - {type: text, style: prose, if: "{{ details != '' }}", text: "{{ details }}",
         size: "{{ [(8 if passages else 9.5) * u, 6] | max }}"}
      - {type: text, style: prose, repeat: "{{ passages }}", as: rules, text: "{{ rules }}",
         size: "{{ [(13 if letters < 24 else 10.5 if is_brief else 9.25) * u, 7.5] | max }}"}
      - {type: rect, if: "{{ flavour and (passages or details) and not low_ink }}", height: 0.5pt,
         fill: {stops: ["{{ 'transparent' if align == 'center' else soft }}", "{{ soft }}", transparent]}, opacity: 0.6}
      - {type: text, style: prose, if: "{{ flavour != '' }}", text: "{{ flavour }}", italic: true,
         colour: "{{ soft }}", size: "{{ [8 * u, 6.5] | max }}"}
