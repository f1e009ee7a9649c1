elements:
  - {type: art, name: "{{ art }}", kind: "{{ kind }}", seed: 1}
