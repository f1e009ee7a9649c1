format: 1
id: themes
name: Emberfall
components:
  poker: {size: poker, table: cards.csv, front: card.yaml, back: "{{ 'back.yaml' if load == 'usual' else '' }}"}
  mini: {size: mini-us, table: cards.csv, where: "{{ load == 'usual' }}", front: card.yaml}
  landscape: {size: 3.5x2.5in, table: cards.csv, where: "{{ load == 'usual' }}", front: card.yaml}
