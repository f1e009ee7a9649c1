format: 1
components:
  icons:
    size: 82x22mm
    front: icons.yaml
    pieces:
      - id: players
        icons: circle, square, triangle, diamond, star, heart, moon, cross, crown, drop, hourglass, clover, hexagon, ring, anchor, tower
      - id: terrains
        icons: mountain, ocean, field, forest, desert, swamp, start
      - id: actions
        icons: kill, stun, convert, teleport, move, spawn, place
      - id: numbers
        icons: range, targets, distance, group, rest, rounds, speed
      - id: resources
        icons: coin, gem, wood, stone, wheat, potion
      - id: nature
        icons: flame, leaf, bolt, sun, snowflake
      - id: adventure
        icons: sword, shield, skull, key, lock, flag, eye, book, house, trophy
      - id: table
        icons: die, card, hand, person, clock, pencil, scissors
      - id: marks
        icons: arrow, check, no, ruling, psi
