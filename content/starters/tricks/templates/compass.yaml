# The four suits, round a compass.
elements:
  - {type: ellipse, fill: "#fdf9ef", stroke: "#c9a03c", stroke_width: 1.5pt}
  - {type: icon, name: start, colour: "#c9a03c", x: center, y: center, width: 34%, height: 34%}
  - type: group
    repeat: "{{ game.tables.suits.values() | list }}"
    rotate: "{{ index * 90 }}"
    elements:
      - {type: icon, name: "{{ item.icon }}", colour: "{{ item.colour }}", x: center, y: 7%, width: 23%, height: 23%}
