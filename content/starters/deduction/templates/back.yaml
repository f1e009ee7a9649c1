let:
  is_mask: "{{ mask is defined }}"
elements:
  - {type: rect, fill: "#241638"}
  - {type: rect, inset: 4mm, radius: 2mm, stroke: "#e3c477",
     fill: {gradient: radial, radius: 70%, stops: ["{{ '#9c2f55' if is_mask else '#573a78' }}", "#241638"]}}
  - {type: include, template: moth.yaml, let: {wing: "#3a2357"}, x: 11mm, right: 11mm, y: 22mm, height: 29mm}
  - {type: text, text: "{{ game.name }}", x: 7mm, right: 7mm, y: 55mm, height: 10mm, font: display, size: 17pt,
     colour: "#f0d58e", align: center, valign: middle}
  - {type: text, text: "{{ 'MASK' if is_mask else 'RUSE' }}", x: 7mm, right: 7mm, y: 66mm, height: 5mm, size: 8pt,
     tracking: 0.4, colour: "#f0d58e", align: center}
