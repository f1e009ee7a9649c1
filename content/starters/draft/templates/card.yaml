let:
  # The steps of the scoring that name this type, so that card and rulebook cannot disagree.
  scoring: "{% for step in game.setup.steps.after_deal[0].steps if type in step.text %}{{ step.text }} {% endfor %}"
elements:
  - {type: rect, fill: "#fbf6ea"}
  - type: group
    inset: 3.5mm
    height: 60mm
    clip: rect
    elements:
      - {type: art, name: terrain, kind: "{{ icon }}", colour: "{{ colour }}", seed: "{{ piece.copy }}"}
  - {type: text, text: "{{ type }}", x: 6mm, right: 6mm, y: 50mm, height: 13mm, font: display, size: 25pt, colour: white,
     align: center, valign: middle, shadow: {x: 0.4mm, y: 0.4mm, colour: "#00000090"}}
  # A stamp, in the corner that shows when the cards are fanned.
  - type: group
    x: 5.5mm
    y: 5.5mm
    width: 12mm
    height: 14mm
    rotate: -6
    elements:
      - {type: rect, fill: white, shadow: true}
      - {type: rect, inset: 1mm, stroke: "{{ colour }}", stroke_width: 0.6pt, dash: 0.6mm 0.4mm}
      - {type: icon, name: "{{ icon }}", colour: "{{ colour }}", inset: 2mm}
  - {type: text, text: "{{ text }} {{ scoring }}", inset: 5mm, y: 65mm, bottom: 7mm, size: 9.5pt, min_size: 7pt,
     colour: "#2a2630", align: center, valign: middle}
  - {type: text, text: "Greetings from {{ name }} · {{ piece.copies }} in the deck", inset: 4mm, y: 82.5mm, bottom: 3mm, size: 6.5pt, italic: true,
     colour: "{{ colour | darker(0.3) }}", align: center}
