# A sideways back turns the other way from its front, so that their tops meet on the card.

elements:
  - {type: image, file: "{{ back }}", fit: cover, turn: left}
