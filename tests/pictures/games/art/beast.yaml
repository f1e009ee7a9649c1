elements:
  - {type: art, name: beast, kind: "{{ kind }}", seed: "{{ seed }}", inset: 1mm}
