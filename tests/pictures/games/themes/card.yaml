let:
  card:
    title: "{{ name }}"
    cost: "{{ cost }}"
    type: "{{ type }}"
    art: "{{ art }}"
    rules: "{{ text }}"
    flavour: "{{ flavour }}"
    stats: [{label: Attack, value: "{{ attack }}"}, {label: Health, value: "{{ health }}"}]
    colour: "{{ colour }}"
    emblem: "{{ emblem }}"
elements:
  - {type: include, template: themes/front.yaml}
