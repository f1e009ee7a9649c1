# The card's own art, or else the theme's stand-in, in a box of `across` by `down`.
elements:
  - {type: include, if: "{{ not picture }}", template: "themes/{{ theme }}/scene.yaml"}
  - type: group
    if: "{{ picture != '' }}"
    elements:
      - {type: rect, fill: {gradient: radial, radius: 75%, stops: ["{{ colour | lighter(0.85) }}", "{{ colour | lighter(0.4) }}"]}}
      - {type: image, file: "{{ picture }}", fit: "{{ card.fit | default('cover') }}",
         focus: "{{ card.focus | default('50% 40%') }}", placeholder: true}
