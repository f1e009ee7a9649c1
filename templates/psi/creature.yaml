# The face that a creature's owner sees. A clip hides the bottom 0.4 in (28.8 pt), so `foot` is
# kept clear. On an index card and in low ink the design stops short of the edge.
let:
  edge: "{{ 9 if on_card else 3.5 if low_ink else 0 }}"
  side: "{{ 3.5 if on_card else 6.5 - edge }}"
  foot: "{{ 29.5 - edge }}"
  # Dark enough for pale text, however light the territory's colour.
  dark: "{{ terrain.colour | darker([0.4, 1 - 0.25 / (terrain.colour.lightness + 0.01)] | max) }}"
  ink: "{{ game.data.colours.ink }}"
  paper: "{{ 'white' if low_ink else game.data.colours.paper }}"
  on_dark: "{{ dark if low_ink else paper }}"
  trim: "{{ dark if low_ink else game.data.colours.gold }}"
  line: "{{ 0.5 if low_ink else 1.2 }}"
  verbs: "{{ emblems.verbs[:3] | list }}"
  saying: "{{ flavour | default(flavor) | default('') | trim }}"
  # A `wording` template or a translation may word the card otherwise.
  as_read: "{{ sentences | map(attribute='text') | join(' ') | replace('.', '') == piece.text | replace('.', '') }}"
  rules: "{{ sentences if as_read else [{'text': piece.text, 'verb': ability}] }}"
  # The panel grows with the words: first over the picture, then in place of the figures.
  letters: "{{ rules | map(attribute='text') | join | replace('*', '') | length }}"
  words: "{{ letters * 0.42 + (rules | length) * 6.5 + (6 + (saying | length) * 0.24 if saying else 0) }}"
  numbers: "{{ stats | rejectattr('name', 'eq', 'targets') | list }}"
  figures: "{{ numbers | length > 1 and words < 64 }}"
  panel: "{{ [[words + (43 if figures else 19), 84] | max, 136 - edge] | min }}"
  sky: "{{ 149.5 - edge - panel }}"
  medal: "{{ [sky - 11, 52 - edge, (104 - 2 * edge) / (verbs | length or 1) - 2] | min }}"
styles:
  centred: {align: center, valign: middle, line_height: 1}
elements:
  - type: group
    inset: "{{ edge }}"
    radius: "{{ 4 if edge else 0 }}"
    elements:
      - {type: rect, if: "{{ not low_ink }}", fill: "{{ dark }}", bleed: true}
      - type: art
        if: "{{ not low_ink }}"
        name: terrain
        kind: "{{ terrain.art }}"
        seed: 1
        colour: "{{ terrain.colour }}"
        y: 28pt
        bottom: "{{ foot + 76 }}"
        bleed: true

      - {type: rect, y: 28pt, height: "{{ line }}", fill: "{{ trim }}", bleed: true}
      - {type: icon, name: "{{ terrain.symbol }}", colour: "{{ trim }}", x: "{{ side + 1 }}", y: "{{ 6 + side / 3 }}", width: 15pt, height: 15pt}
      - type: text
        style: centred
        text: "{{ name }}"
        markup: false
        font: display
        size: 16pt
        colour: "{{ on_dark }}"
        align: left
        x: "{{ side + 20 }}"
        right: "{{ side }}"
        y: "{{ side }}"
        height: "{{ 27 - side * 1.2 }}"

      - type: row
        if: "{{ medal > 13 }}"
        bottom: "{{ foot + panel + 13 + (sky - 11 - medal) / 3 }}"
        height: "{{ medal }}"
        justify: center
        gap: 3pt
        elements:
          - type: group
            repeat: "{{ verbs or [terrain.symbol] }}"
            as: verb
            width: "{{ medal }}"
            height: "{{ medal }}"
            elements:
              - {type: ellipse, fill: "{{ paper }}", stroke: "{{ dark }}", stroke_width: "{{ line * 1.4 }}"}
              - {type: ellipse, if: "{{ not low_ink }}", inset: "{{ medal / 20 + 0.4 }}", stroke: "{{ trim }}", stroke_width: "{{ medal / 50 }}"}
              - {type: icon, name: "{{ verb }}", colour: "{{ ink }}", x: 21%, y: 19%, width: 58%, height: 58%}

      - type: group
        inset: "{{ side - 1.5 }}"
        bottom: "{{ foot + 9 }}"
        height: "{{ panel }}"
        elements:
          - {type: rect, if: "{{ not low_ink }}", radius: 4pt, fill: "{{ paper }}"}
          - {type: include, if: "{{ figures }}", template: psi/parts/figures.yaml, inset: 1.5pt, y: 9pt, height: 25pt}
          - {type: include, template: psi/parts/sentences.yaml, inset: 3.5pt, y: "{{ 36 if figures else 10 }}", bottom: 3.5pt}

      - type: group
        if: "{{ verbs }}"
        let:
          title: "{{ verbs[:2] | map('translated') | join(' · ') | upper }}{{ ' ' ~ 'all' | translated | upper if targets == 'all' else '' }}"
          across: "{{ 80 if title | length < 10 else 106 - edge }}"
        x: center
        bottom: "{{ foot + panel + 2 }}"
        width: "{{ across }}"
        height: 15pt
        elements:
          - {type: polygon, points: "6pt,0pt {{ across - 6 }}pt,0pt 100%,50% {{ across - 6 }}pt,100% 6pt,100% 0pt,50%", fill: "{{ paper if low_ink else ink }}", stroke: "{{ trim }}", stroke_width: "{{ line * 0.8 }}"}
          - {type: text, style: centred, text: "{{ title }}", font: display, size: 10pt, tracking: 0.07, colour: "{{ on_dark }}", inset: 5pt, y: 1pt, bottom: 0pt}

      - type: group
        inset: "{{ side + 1 }}"
        bottom: "{{ foot }}"
        height: 8pt
        let:
          land: "{{ game.components.territories | selectattr('id', 'eq', terrain.id) | map(attribute='name') | first | default(terrain.name) }}"
          pace: "{{ ', ' ~ 'speed' | translated ~ ' 1' if speed == 1 and not figures else '' }}"   # any other is in the text
        elements:
          - {type: text, style: centred, text: "{{ land | truncate([17 - pace | length, 4] | max, true, '…', 0) }}{{ pace }}", markup: false, size: 6.5pt, colour: "{{ on_dark }}", align: left, right: 31pt}
          - {type: text, if: "{{ piece.revision != '' }}", style: centred, text: "rev. {{ piece.revision }}", size: 6pt, colour: "{{ on_dark }}", align: right}
  - {type: rect, if: "{{ low_ink }}", inset: "{{ edge }}", radius: 4pt, stroke: "{{ dark | lighter(0.3) }}", stroke_width: 0.5pt}
  - {type: include, if: "{{ not low_ink }}", template: psi/parts/clip.yaml}
