# The rulebook's figure of one creature's two faces, drawn by the cards' own templates.
size: 248pt x 216pt
let:
  creature: "{{ game.components.creatures | selectattr('copies') | sort(attribute='id') | last }}"
  piece: {id: "{{ creature.id }}", copy: "{{ 1 }}", text: "{{ creature.text }}", revision: ""}
  name: "{{ creature.name }}"
  terrain: "{{ creature.terrain }}"
  ability: "{{ creature.ability }}"
  targets: "{{ creature.targets }}"
  speed: "{{ creature.speed }}"
  sentences: "{{ creature.sentences }}"
  emblems: "{{ creature.emblems }}"
  flavour: "{{ creature.flavour | default(creature.flavor) | default('') }}"
  stats: "{{ creature.stats }}"
  art: "{{ creature.art | default('') }}"
elements:
  - type: row
    justify: between
    elements:
      - type: group
        repeat: [psi/creature.yaml, psi/beast.yaml]
        as: face
        width: 120pt
        radius: 5pt
        elements:
          - {type: include, template: "{{ face }}"}
