elements:
  - {type: text, text: "{{ name }} {{ cost }}", inset: 3mm}
  - {type: text, text: "{{ text }}", inset: 3mm, y: 9mm}
