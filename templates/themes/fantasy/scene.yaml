# Stand-in art: the land that the card's type or emblem suggests, or else one that its title picks.
let:
  lands: [mountain, forest, ocean, crags, field, swamp, desert]
  by_emblem: {flame: mountain, drop: ocean, leaf: forest, wheat: field, sun: desert, skull: swamp, snowflake: mountain}
  side: "{{ 0.6 * [across, down] | min }}"
elements:
  - {type: art, name: terrain, kind: "{{ lands | select('in', kind | lower) | first | default(by_emblem[emblem]) | default(lands[seed % 7]) }}",
     seed: "{{ seed // 2 }}", bottom: -12%, colour: "{{ card.colour | default('') }}"}
  - {type: rect, if: "{{ not low_ink }}", fill: {gradient: radial, radius: 80%, stops: ["transparent 55%", "#140c04a0"]}}
  - type: group
    if: "{{ numeral != '' }}"
    x: center
    y: center
    width: "{{ side }}"
    height: "{{ side }}"
    elements:
      - {type: include, template: themes/fantasy/jewel.yaml}
      - {type: text, text: "{{ numeral }}", font: display, inset: 22%, size: "{{ side / 2 }}", align: center,
         valign: middle, colour: white, stroke: "{{ deep }}", stroke_width: "{{ u }}"}
