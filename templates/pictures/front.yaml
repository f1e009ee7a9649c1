# A picture that is the whole face. Its bleed is found from its size.
# Elements that you add below it are drawn over it.

elements:
  - {type: image, file: "{{ front }}", fit: "{{ fit }}", turn: right}
