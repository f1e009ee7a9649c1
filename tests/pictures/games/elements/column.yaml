elements:
  - type: column
    inset: 3mm
    gap: 1mm
    elements:
      - {type: text, text: Above}
      - {type: rect, fill: teal}
      - {type: rect, fill: orange, grow: 2}
      - {type: rect, fill: red, if: no}
      - {type: text, text: Below, align: right}
