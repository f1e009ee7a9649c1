let:
  is_beast: "{{ type == 'Beast' }}"
  # A text that is one keyword, such as "Barbs 1.", gets its meaning underneath.
  keyword: "{{ text | replace('.', '') }}"
  meaning: "{% for word, means in game.setup.keywords | items if word | translated in keyword and keyword | wordcount <= 2 %}
    {{- means | translated | replace('{n}', keyword | replace(word | translated, '') | trim) }}{% endfor %}"
styles:
  number: {font: display, size: 16pt, colour: white, align: center, valign: middle}
  rules: {size: 9.5pt, min_size: 7pt, colour: "#221c22", align: center}
  badge: {width: 11mm, height: 11mm}
elements:
  - {type: rect, fill: "#221c22"}
  - type: group
    inset: 2.5mm
    height: 56mm
    radius: 2mm
    elements:
      - {type: art, name: "{{ 'backdrop' if is_beast else 'terrain' }}", kind: "{{ land }}", seed: "{{ piece.id }}"}
      - {type: art, if: "{{ is_beast }}", name: beast, species: "{{ picture if is_beast else 'wolf' }}",
         seed: "{{ piece.id }}/{{ piece.copy }}", x: 6mm, right: 6mm, y: 11mm, bottom: 4mm}
      - {type: rect, if: "{{ not is_beast }}", fill: {gradient: radial, radius: 90%, stops: ["#1c1236e0", transparent]}}
      - {type: icon, if: "{{ not is_beast }}", name: "{{ picture }}", colour: "#fff6d8", x: center, y: 17mm,
         width: 28mm, height: 28mm, glow: {blur: 3mm, colour: "#ffc94a"}}
  - {type: rect, x: 8mm, right: 4mm, y: 4.2mm, height: 8.6mm, radius: 1.5mm, fill: "#221c22"}
  - {type: text, text: "{{ name }}", x: 16mm, right: 5mm, y: 4.2mm, height: 8.6mm, font: display, size: 13pt,
     colour: "#fff6e0", valign: middle}
  - {type: ellipse, style: badge, x: 3mm, y: 3mm, fill: {angle: 90, stops: ["#e0a530", "#99600a"]}, stroke: "#fff6e0"}
  - {type: text, style: [badge, number], x: 3mm, y: 3mm, text: "{{ cost }}"}
  - {type: rect, inset: 2.5mm, y: 57mm, radius: 2mm, fill: {angle: 90, stops: ["#fbf4e2", "#ecdcb8"]}}
  - type: column
    inset: 5.5mm
    y: 58.5mm
    bottom: 13.5mm
    justify: center
    elements:
      - {type: text, style: rules, if: "{{ not meaning }}", text: "{{ text }}"}
      - {type: text, style: rules, if: "{{ meaning }}", text: "{{ keyword }}", font: display, size: 12pt}
      - {type: text, style: rules, if: "{{ meaning }}", text: "{{ meaning }}", italic: true, size: 8.5pt}
  - {type: text, text: "{{ type | translated | upper }}", x: 20mm, right: 20mm, bottom: 5mm, height: 6mm, size: 7pt, bold: true,
     tracking: 0.2, colour: "#6b5430", align: center, valign: middle}
  - type: group
    repeat: "{{ ['sword', 'heart'] if is_beast else [] }}"
    x: "{{ '45mm' if index else '3.7mm' }}"
    bottom: 3.7mm
    width: 14.8mm
    height: 8.6mm
    elements:
      - {type: rect, radius: 1.5mm, fill: "{{ '#b5262e' if index else '#38323f' }}"}
      - {type: icon, name: "{{ item }}", colour: white, x: 1.5mm, y: center, width: 5mm, height: 5mm}
      - {type: text, style: number, text: "{{ health if index else attack }}", x: 6.5mm, right: 0.8mm}
