format: 1
icons: {own-flag: flag.svg}
components:
  elements:
    size: 40x30mm
    front: "{{ id }}.yaml"
    pieces:
      - {id: rect}
      - {id: ellipse}
      - {id: hexagon}
      - {id: polygon}
      - {id: line}
      - {id: path}
      - {id: text}
      - {id: fitted-text}
      - {id: image}
      - {id: icon}
      - {id: art}
      - {id: group}
      - {id: row}
      - {id: column}
      - {id: include}
