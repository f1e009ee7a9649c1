elements:
  - type: icon
    repeat: "{{ icons }}"
    name: "{{ item }}"
    x: "{{ 4 + 28 * (index % 8) }}"
    y: "{{ 4 + 28 * (index // 8) }}"
    width: 26pt
    height: 26pt
