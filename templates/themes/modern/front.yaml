# White paper, one strong colour and plain type. The measures come from ../front.yaml.
let:
  colour: "{{ card.colour | default('') or '#1f6f8b' }}"
  emblem: "{{ card.emblem | default('') }}"
  deep: "{{ colour | darker(0.1 if colour | readable | string == '#ffffff' else 0.5) }}"
  body: sans
  ink: "#1d2126"
  soft: "#646b75"
  align: left
  out: "{{ 4 * u }}"   # how far the art stands outside the words
  across: "{{ left - margin - out if wide else span + 2 * out }}"
  down: "{{ h - 2 * margin + 2 * out if wide else art_height + out }}"
  top: "{{ margin + art_height + 4 * u }}"
  corner: "{{ cost or numeral }}"   # which shows in a fanned hand
  cost_on_art: "{{ has_art and down > 36 * u }}"
styles:
  heavy: {font: geometric, valign: middle, line_height: 1.05, colour: "{{ ink }}"}
elements:
  - type: group
    if: "{{ has_art }}"
    x: "{{ margin - out }}"
    y: "{{ margin - out }}"
    width: "{{ across }}"
    height: "{{ down }}"
    elements:
      - {type: group, radius: "{{ 6 * u }}", elements: [{type: include, template: themes/picture.yaml}]}
      - {type: rect, if: "{{ low_ink }}", radius: "{{ 6 * u }}", stroke: "{{ colour }}"}
  # With no room for art, the title carries the colour.
  - {type: rect, if: "{{ not has_art }}", inset: "{{ margin - out }}", height: "{{ head + out }}", radius: "{{ 6 * u }}", fill: "{{ colour }}"}

  - type: group
    if: "{{ corner != '' }}"
    x: "{{ margin if cost_on_art else w - margin - 25 * u }}"
    y: "{{ margin if cost_on_art else top - (0 if has_art else 5.5 * u) }}"
    width: "{{ 25 * u }}"
    height: "{{ 25 * u }}"
    elements:
      - {type: ellipse, fill: "{{ ink }}", stroke: "{{ ink if low_ink else 'white' }}", stroke_width: "{{ 1.5 * u }}"}
      - {type: text, style: heavy, text: "{{ corner }}", inset: 10%, align: center, size: "{{ 0.88 * cost_size }}", colour: white}

  - type: group
    x: "{{ left + u }}"
    y: "{{ top }}"
    width: "{{ span - 2 * u }}"
    bottom: "{{ margin + foot }}"
    elements:
      - {type: text, style: heavy, text: "{{ title }}", right: "{{ 28 * u if corner and not cost_on_art else 0 }}",
         y: "{{ 0 if has_art else -5 * u }}", height: "{{ [head - 2 * u, 1] | max }}", size: "{{ [1.14 * title_size, 13 * u] | max }}",
         colour: "{{ ink if has_art else colour | readable }}"}
      - type: row
        if: "{{ kind != '' }}"
        y: "{{ [head - 3 * u, 0] | max }}"
        height: "{{ strip }}"
        gap: "{{ 4 * u }}"
        align: center
        let: {is_short: "{{ kind | length * [5.2 * u, 4.2] | max < 0.85 * span }}"}
        elements:
          - {type: text, style: heavy, text: "{{ kind }}", size: "{{ [7.5 * u, 6] | max }}", tracking: 0.06, colour: "{{ deep }}",
             grow: "{{ '' if is_short else 1 }}"}
          - {type: line, if: "{{ is_short }}", height: 0, grow: 1, stroke: "{{ colour | lighter(0.55) }}", stroke_width: "{{ 0.8 * u }}"}
      - {type: include, if: "{{ text_slack > 0 }}", template: themes/words.yaml, y: "{{ head + strip }}", bottom: "{{ 2 * u }}"}

  - type: row
    repeat: "{{ stats_by_row | length }}"
    x: "{{ left - (0 if wide else out) }}"
    right: "{{ margin - out }}"
    y: "{{ h - margin - foot + index * stat_height + out }}"
    height: "{{ stat_height - 2 * u }}"
    let: {shares: "{{ shares_by_row[index] }}"}
    gap: "{{ 2 * u }}"
    elements:
      - type: group
        repeat: "{{ stats_by_row[index] }}"
        as: stat
        grow: "{{ shares[index] }}"
        elements:
          - {type: rect, radius: "{{ 5 * u }}", fill: "{{ colour | lighter(0.86) }}"}
          - {type: text, style: heavy, text: "{{ stat.value }}", inset: 1pt, y: "{{ 2 * u }}", bottom: "{{ 8 * [u, 1] | max }}", align: center, size: "{{ 14 * u }}"}
          - {type: text, style: heavy, text: "{{ stat.label }}", bottom: "{{ 2 * u }}", height: "{{ 7 * [u, 1] | max }}",
             align: center, size: "{{ [6 * u, 6] | max }}", colour: "{{ deep }}"}
  - {type: text, text: "{{ number }}", size: 6pt, align: right, inset: "{{ margin }}", y: "{{ h - margin - 7 + [out, margin - 6] | min }}",
     height: 7pt, colour: "{{ soft }}"}
