# Gilt, enamel and parchment. The measures come from ../front.yaml.
let:
  given: "{{ card.colour | default('') or '#7a2e2a' }}"
  colour: "{{ given | darker(0 if given | readable | string == '#ffffff' else 0.35) }}"   # it must carry white letters
  emblem: "{{ card.emblem | default('') or 'start' }}"
  deep: "{{ colour | darker(0.62) }}"
  gold: {angle: 65, stops: ["#f7e7ae", "#b8862f", "#f1d789", "#8f6420", "#e6c673"]}
  body: serif
  ink: "#2a1c10"
  soft: "#6b4e2b"
  align: "{{ 'center' if letters < 190 and breaks < 4 else 'left' }}"
  seam: "{{ margin + head + art_height }}"
  panel_top: "{{ seam + strip / 2 + (2 * u if not kind else 0) }}"
  panel_bottom: "{{ margin + (foot - 11 * u if stats else foot) }}"
  art_top: "{{ margin if wide else margin + head / 2 }}"
  across: "{{ left - margin - 4 * u if wide else span }}"
  down: "{{ h - 2 * margin if wide else (panel_top - 3 * u if text_slack else h - panel_bottom) - art_top }}"
styles:
  gilt: {stroke: "{{ gold }}", stroke_width: "{{ 1.1 * u }}"}
  lettering: {font: display, align: center, valign: middle, line_height: 1}
elements:
  - {type: include, template: themes/fantasy/frame.yaml, let: {rim: "{{ 6.5 * u }}"}}

  - type: group
    if: "{{ has_art }}"
    x: "{{ margin }}"
    y: "{{ art_top }}"
    width: "{{ across }}"
    height: "{{ down }}"
    elements:
      - {type: group, radius: "{{ 3 * u }}", elements: [{type: include, template: themes/picture.yaml}]}
      - {type: rect, style: gilt, radius: "{{ 3 * u }}"}

  # The parchment.
  - type: group
    if: "{{ text_slack > 0 }}"
    x: "{{ left }}"
    y: "{{ panel_top }}"
    width: "{{ span }}"
    bottom: "{{ panel_bottom }}"
    let:
      tall: "{{ h - panel_top - panel_bottom }}"
      n: "{{ 5 * u }}"
    elements:
      - type: path
        style: gilt
        view: "{{ span }} {{ tall }}"
        d: >-
          M{{ n }} 0H{{ span - n }}q0 {{ n }} {{ n }} {{ n }}V{{ tall - n }}q-{{ n }} 0 -{{ n }} {{ n }}
          H{{ n }}q0 -{{ n }} -{{ n }} -{{ n }}V{{ n }}q{{ n }} 0 {{ n }} -{{ n }}Z
        fill: {gradient: radial, radius: 78%, stops: ["#fdf6e1", "#f6e9c6 55%", "#dcc08a"]}
      - {type: icon, if: "{{ not low_ink }}", name: "{{ emblem }}", inset: "{{ 0.16 * [tall, span] | min }}",
         colour: "#8f6420", opacity: 0.09}
      - {type: include, template: themes/words.yaml, inset: "{{ (5 if is_tight else 7) * u - (1 if span < 120 else 0) }}", y: "{{ strip / 2 + 3 * u }}",
         bottom: "{{ (11 if stats else 4) * u }}"}

  # The type, on a ribbon.
  - type: group
    if: "{{ kind != '' }}"
    let:
      long: "{{ [span - 8 * u, kind | length * 6 * u + 52 * u] | min }}"
      tail: "{{ 11 * u }}"
    x: "{{ left + (span - long) / 2 }}"
    y: "{{ seam - (0 if text_slack else 4 * u) }}"
    width: "{{ long }}"
    height: "{{ strip }}"
    elements:
      - {type: polygon, style: gilt, repeat: 2, stroke_width: 0.5pt, x: "{{ index * (long - 1.5 * tail) }}",
         y: "{{ 2 * u }}", width: "{{ 1.5 * tail }}", height: 100%, rotate: "{{ 180 * index }}",
         points: "0,0 100%,0 100%,100% 0,100% 32%,50%", fill: "{{ colour | darker(0.5) }}"}
      - {type: rect, style: gilt, stroke_width: 0.7pt, x: "{{ tail }}", right: "{{ tail }}",
         fill: {angle: 90, stops: ["{{ colour | darker(0.1) }}", "{{ colour | darker(0.5) }}"]}}
      - {type: text, style: lettering, text: "{{ kind }}", x: "{{ tail + 2 }}", right: "{{ tail + 2 }}",
         size: "{{ [8.5 * u, 6.5] | max }}", small_caps: true, tracking: 0.05, colour: "#fff6dc"}

  # The title, and the cost in a jewel.
  - type: group
    if: "{{ head > 0 }}"
    x: "{{ left - 2 * u }}"
    y: "{{ margin - 2 * u }}"
    width: "{{ span + 4 * u }}"
    height: "{{ head }}"
    elements:
      - {type: include, if: "{{ title != '' }}", template: themes/fantasy/plaque.yaml,
         let: {long: "{{ span + 4 * u }}", tall: "{{ head }}"}}
      - {type: text, style: lettering, text: "{{ title }}", x: "{{ (31 if cost else 11) * u }}", right: "{{ 11 * u }}",
         y: 2pt, bottom: 2pt, size: "{{ title_size }}", colour: {angle: 90, stops: ["#fffbe9", "#f0d283"]}}
      - type: group
        if: "{{ cost != '' }}"
        x: "{{ -2 * u }}"
        y: center
        width: "{{ 31 * u }}"
        height: "{{ 31 * u }}"
        elements:
          - {type: include, template: themes/fantasy/jewel.yaml}
          - {type: text, style: lettering, text: "{{ cost }}", inset: 17%, size: "{{ cost_size }}",
             colour: white, stroke: "{{ deep }}", stroke_width: "{{ 0.8 * u }}"}

  # The stats, on shields.
  - type: row
    repeat: "{{ stats_by_row | length }}"
    x: "{{ left }}"
    y: "{{ h - margin - foot + index * stat_height + u }}"
    width: "{{ span }}"
    height: "{{ stat_height }}"
    let: {shares: "{{ shares_by_row[index] }}"}
    elements:
      - type: group
        repeat: "{{ stats_by_row[index] }}"
        as: stat
        grow: "{{ shares[index] }}"
        elements:
          - type: group
            x: center
            width: "{{ 24 * u }}"
            height: "{{ 22 * u }}"
            elements:
              - type: path
                style: gilt
                stroke_width: "{{ 1.4 * u }}"
                d: M50 0Q72 12 96 10V46Q94 82 50 100Q6 82 4 46V10Q28 12 50 0Z
                fill: {angle: 70, stops: ["{{ colour | lighter(0.08) }}", "{{ colour | darker(0.2) }} 50%", "{{ deep }}"]}
              - {type: text, style: lettering, text: "{{ stat.value }}", x: 7%, right: 7%, bottom: 10%,
                 size: "{{ 13 * u }}", colour: white}
          - {type: text, style: lettering, text: "{{ stat.label }}", bottom: 0, height: "{{ 7.5 * [u, 1] | max }}",
             size: "{{ [6.5 * u, 6] | max }}", colour: "#f3dc9b"}
  - {type: text, text: "{{ number }}", font: serif, size: 6pt, align: center, x: "{{ left }}", width: "{{ span }}",
     bottom: "{{ margin - 2 * u }}", height: 7pt, colour: "#f3dc9b"}
