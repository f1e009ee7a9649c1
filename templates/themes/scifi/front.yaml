# A ship's console. The measures come from ../front.yaml.
let:
  given: "{{ card.colour | default('') or '#0f8fa8' }}"
  colour: "{{ given | darker(0 if given | readable | string == '#ffffff' else 0.35) }}"   # it must carry white letters
  emblem: "{{ card.emblem | default('') or 'targets' }}"
  neon: "{{ colour | vivid | lighter(0.18) }}"
  glass: {angle: 90, stops: ["{{ colour | mix('#070b14', 0.74) }}", "#080c16"]}
  body: sans
  ink: "#eef4fb"
  soft: "{{ colour | darker(0.4) if low_ink else neon | lighter(0.45) }}"
  align: left
  seam: "{{ margin + head + art_height }}"
  across: "{{ left - margin - 3 * u if wide else span }}"
  down: "{{ h - 2 * margin if wide else art_height + (0 if text_slack else strip) - 2 * u }}"
styles:
  readout: {font: techno, bold: true, valign: middle, line_height: 1, colour: white}
elements:
  - {type: include, template: themes/scifi/frame.yaml, let: {rim: "{{ 6.5 * u }}"}}

  - type: group
    if: "{{ has_art }}"
    x: "{{ margin }}"
    y: "{{ margin if wide else margin + head }}"
    width: "{{ across }}"
    height: "{{ down }}"
    let: {long: "{{ across }}", tall: "{{ down }}", cut: "{{ 8 * u }}", face: none, edge: "{{ neon }}"}
    elements:
      - type: group
        clip: {d: "M{{ cut }} 0H{{ long }}V{{ tall - cut }}L{{ long - cut }} {{ tall }}H0V{{ cut }}Z", view: "{{ long }} {{ tall }}"}
        elements: [{type: include, template: themes/picture.yaml}]
      - {type: include, template: themes/scifi/plate.yaml}
      - type: group
        if: "{{ numeral != '' }}"
        let: {side: "{{ 0.55 * [long, tall] | min }}"}
        x: center
        y: center
        width: "{{ side }}"
        height: "{{ 1.15 * side }}"
        elements:
          - {type: hexagon, fill: "{{ glass }}", stroke: "{{ neon }}", stroke_width: "{{ 1.5 * u }}"}
          - {type: text, style: readout, text: "{{ numeral }}", inset: 10%, align: center, size: "{{ [0.6 * side, 6] | max }}"}

  # The screen.
  - type: group
    if: "{{ text_slack > 0 }}"
    x: "{{ left }}"
    y: "{{ seam + strip }}"
    width: "{{ span }}"
    height: "{{ tall }}"
    let:
      long: "{{ span }}"
      tall: "{{ room - art_height - (2 * u if foot else 0) }}"
      cut: "{{ 7 * u }}"
    elements:
      - {type: path, view: "{{ long }} {{ tall }}", d: "M0 0H{{ long }}V{{ tall - cut }}l-{{ cut }} {{ cut }}H0Z",
         fill: "{{ glass }}", stroke: "{{ colour | lighter(0.15) }}", stroke_width: "{{ 0.6 * u }}"}
      - {type: icon, if: "{{ not low_ink }}", name: "{{ emblem }}", right: "{{ 6 * u }}", bottom: "{{ 5 * u }}",
         width: "{{ 0.6 * [tall, long] | min }}", height: "{{ 0.6 * [tall, long] | min }}", colour: "{{ neon }}", opacity: 0.1}
      - {type: path, view: "{{ long }} {{ tall }}", stroke: "{{ neon }}", stroke_width: "{{ 1.4 * u }}",
         d: "M0 {{ tall - cut }}V{{ tall }}h{{ cut }}M{{ long - cut }} 0H{{ long }}v{{ cut }}"}
      - {type: include, template: themes/words.yaml, inset: "{{ (4 if is_tight else 6) * u }}", y: "{{ (3 if is_tight else 5) * u }}", bottom: "{{ 4 * u }}"}

  # The type, on a tab.
  - type: group
    if: "{{ kind != '' }}"
    let:
      long: "{{ [span, kind | length * 6.4 * u + 44 * u] | min }}"
    x: "{{ left - 0.3 * u }}"
    y: "{{ seam }}"
    width: "{{ long }}"
    height: "{{ strip }}"
    elements:
      - {type: path, view: "{{ long }} {{ strip }}", d: "M0 0H{{ long - 9 * u }}L{{ long }} {{ strip }}H0Z", fill: "{{ neon }}"}
      - {type: path, if: "{{ long < span - 22 * u and text_slack }}", x: "{{ long - 6 * u }}", y: 30%, bottom: 15%, width: "{{ 24 * u }}",
         d: M0 0h12l20 100h-12ZM24 0h12l20 100h-12ZM48 0h12l20 100h-12Z, fill: "{{ colour }}"}
      - {type: icon, name: "{{ emblem }}", x: "{{ 4 * u }}", y: center, width: "{{ 8 * u }}", height: "{{ 8 * u }}", colour: "#05070d"}
      - {type: text, style: readout, text: "{{ kind }}", x: "{{ 15 * u }}", right: "{{ 8 * u }}",
         size: "{{ [7.5 * u, 6] | max }}", tracking: 0.06, colour: "#05070d"}

  # The title, and the cost in a cell.
  - type: group
    if: "{{ head > 0 }}"
    x: "{{ left }}"
    y: "{{ margin }}"
    width: "{{ span }}"
    height: "{{ head - 3 * u }}"
    elements:
      - type: include
        template: themes/scifi/plate.yaml
        let:
          long: "{{ span }}"
          tall: "{{ head - 3 * u }}"
          cut: "{{ 7 * u }}"
          face: {stops: ["{{ colour | darker(0.25) }}", "{{ colour | mix('#070b14', 0.8) }}"]}
          edge: {stops: ["{{ neon }}", "{{ colour }}"]}
      - {type: text, style: readout, text: "{{ title }}", x: "{{ 8 * u }}", right: "{{ (30 if cost else 7) * u }}",
         y: 1pt, bottom: 1pt, size: "{{ 0.96 * title_size }}", tracking: 0.02}
      - type: group
        if: "{{ cost != '' }}"
        right: "{{ -2 * u }}"
        y: center
        width: "{{ 27 * u }}"
        height: "{{ 31 * u }}"
        elements:
          - {type: hexagon, fill: "#05070d", stroke: "{{ neon }}", stroke_width: "{{ 1.3 * u }}", glow: {blur: "{{ 2.5 * u }}", colour: "{{ neon }}"}}
          - {type: hexagon, if: "{{ not low_ink }}", inset: 10%, fill: {angle: 90, stops: ["{{ colour }}", "{{ colour | darker(0.7) }}"]}}
          - {type: text, style: readout, text: "{{ cost }}", inset: 12%, align: center, size: "{{ cost_size }}"}

  # The stats, on gauges.
  - type: row
    repeat: "{{ stats_by_row | length }}"
    let:
      gauges: "{{ stats_by_row[index] }}"
      shares: "{{ shares_by_row[index] }}"
      each_share: "{{ (span - 2 * u * (shares | length - 1)) / shares | sum }}"
      tall: "{{ stat_height - 2 * u }}"
      cut: "{{ 5 * u }}"
      face: "{{ glass }}"
      edge: "{{ colour | lighter(0.15) }}"
    x: "{{ left }}"
    y: "{{ h - margin - foot + index * stat_height + u }}"
    width: "{{ span }}"
    height: "{{ tall }}"
    gap: "{{ 2 * u }}"
    elements:
      - type: group
        repeat: "{{ gauges }}"
        as: stat
        let: {long: "{{ shares[index] * each_share }}"}
        grow: "{{ shares[index] }}"
        elements:
          - {type: include, template: themes/scifi/plate.yaml}
          - {type: text, style: readout, text: "{{ stat.value }}", inset: 1pt, y: "{{ 2 * u }}", bottom: "{{ 8 * [u, 1] | max }}", align: center, size: "{{ 15 * u }}"}
          - {type: text, style: readout, text: "{{ stat.label }}", bottom: "{{ 2 * u }}", height: "{{ 7 * [u, 1] | max }}",
             align: center, bold: false, size: "{{ [6.5 * u, 6] | max }}", colour: "{{ soft }}"}
  - {type: text, style: readout, text: "{{ number }}", bold: false, size: 6pt, x: "{{ left + u }}", width: "{{ span }}",
     bottom: "{{ margin - 2 * u }}", height: 7pt, colour: "{{ soft }}"}
