format: 1
id: deck
name: Deck

components:
  # Copy this section for each further deck, tile or token.
  cards:
    size: $size   # poker, bridge, tarot, square, mini-us, mini-euro, or such as 63x88mm
    table:
      $table
    front: card.yaml   # in templates/. Remove this line to go back to the automatic design
    # back: $back

    # Rules for `cutsheet check` to hold the deck to, taken from the table as it is today.
    # To use one, remove the # and one space from its line, and from the lines that it is under.
    # $expect
