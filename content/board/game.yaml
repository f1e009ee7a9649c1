# Board: The Game. Each player invents a secret rule, and everyone probes for the others'.
# The kit, the rulebook and the simulator all follow this file and the two tables beside it.
format: 1
id: board
name: "Board: The Game"
designers: []               # for the rulebook to credit, such as [Ann Lee, Bo Park]
engine: board
rulebook: board/rules.md.j2

# Try a change without editing: cutsheet compare board --set rules.no_repeat=true
rules:
  players: 6                # from 3 to 12; or pass --players
  tokens: 8                 # for each player: fewer for a short game, more for a long one
  first_turn_pays: false    # true: first moves earn tokens like any other
  # The meta-rules. One that is true is ticked on the checklist, and the simulator plays it.
  roll_die: false           # the roll sets how far a piece may move
  leave_last_piece: false   # leave alone the piece that you moved last turn
  no_repeat: false          # do not repeat your own last move
  visible_change: false     # every move must visibly change the board

data:
  accent: "#14555e"         # the rulebook's headings
  colours:                  # each player's own is in players.csv
    ink: "#17303a"
    paper: "#fdf4de"
    main: "#14555e"
    gold: "#f2b632"
    move: "#14707a"         # the sample rules, by their verb
    place: "#b8402a"
    remove: "#6a3f86"
    mixed: "#8a5a14"
  example: {received: [2, 3], paid: [5, 3]}   # the worked score, by opponent
  limits:                   # printed on each slip
    - One rule, about moving or placing pieces.
    - Refer only to the component set, never to players or scoring tokens.
    - Your first move must obey it.
  meta_rules:               # the checklist: a setting under `rules`, and its sentence
    roll_die: Roll a die before each move.
    leave_last_piece: Leave alone the piece that you moved last turn.
    no_repeat: Do not repeat your own last move.
    visible_change: Every move must visibly change the board.
  own_meta_rules: 5         # blank lines on the checklist

  # What the sample rules speak of, and what the simulator plays with.
  component_set:
    name: chess pieces on a property-trading loop
    longest_move: 12        # in squares, either way round
    die: 6
    kinds:
      corner: {colour: "#f2b632", icon: flag}
      street: {colour: "#cfe3d4", icon: house}
      chest: {colour: "#7cc0dc", icon: gem}
      chance: {colour: "#f0937a", icon: die}
      station: {colour: "#b9aedb", icon: clock}
      tax: {colour: "#d9bf94", icon: coin}
      utility: {colour: "#b5d46a", icon: bolt}
    squares: [              # once round the loop, forward from square 1
      corner, street, chest, street, tax, station, street, chance, street, street,
      corner, street, utility, street, street, station, street, chest, street, street,
      corner, street, chance, street, street, station, street, street, utility, street,
      corner, street, street, chest, street, station, chance, street, tax, street,
    ]
    pieces:                 # those without a square in `starts_on` begin beside the board
      - {kind: pawn, attributes: [white], glyph: ♙, count: 8, starts_on: [2, 9, 15]}
      - {kind: pawn, attributes: [black], glyph: ♟, count: 8, starts_on: [22, 29, 35]}
      - {kind: knight, attributes: [white], glyph: ♘, count: 2, starts_on: [1, 13]}
      - {kind: knight, attributes: [black], glyph: ♞, count: 2, starts_on: [21, 33]}
      - {kind: bishop, attributes: [white], glyph: ♗, count: 2, starts_on: [6]}
      - {kind: bishop, attributes: [black], glyph: ♝, count: 2, starts_on: [26]}
      - {kind: rook, attributes: [white], glyph: ♖, count: 2, starts_on: [11]}
      - {kind: rook, attributes: [black], glyph: ♜, count: 2, starts_on: [31]}
      - {kind: queen, attributes: [white, royal], glyph: ♕, count: 1, starts_on: [1]}
      - {kind: queen, attributes: [black, royal], glyph: ♛, count: 1, starts_on: [21]}
      - {kind: king, attributes: [white, royal], glyph: ♔, count: 1, starts_on: [11]}
      - {kind: king, attributes: [black, royal], glyph: ♚, count: 1, starts_on: [31]}

# Each term, and the words that cards must not use in its place.
glossary:
  square: [space]

components:
  # The rows player-1 to player-N are printed, with `tokens` copies of each.
  tokens:
    name: Scoring tokens
    size: 1in x 1in
    table: players.csv
    front: board/token.yaml
    back: board/token.yaml
    keep_together: true

  # Each player gets this many copies, under the id and symbol of their tokens.
  slips:
    name: Rule slips
    size: 2.5in x 3in       # half of a 3 x 5 in index card
    front: board/slip.yaml
    pieces:
      - {id: slip, copies: 1}

  score-sheet:
    name: Score sheet
    size: 7.5in x 4.5in
    front: board/score-sheet.yaml
    pieces:
      - {id: score-sheet, copies: 1}

  meta-rules:
    name: Meta-rules checklist
    size: 5in x 3in
    front: board/meta-rules.yaml
    pieces:
      - {id: meta-rules, copies: 1}

  # Add a row for a new rule. A move obeys it by meeting every cell that is filled in.
  #   verb                    place, move or remove      direction   forward or back
  #   piece, attribute        from `pieces` above        distance    a number or range
  #   from_square, to_square  from `kinds` above
  #   from_crowd, to_crowd    how many pieces that square holds before the move
  # Ranges: 3, 2 to 4, 2 or more, 3 or fewer, odd, even. Choices: knight or rook.
  sample-rules:
    name: Sample rules
    size: 2.5in x 1.5in     # a quarter of an index card
    table: sample-rules.csv
    wording: board/rule.txt.j2
    front: board/sample-rule.yaml

variants:
  short:
    description: Fewer tokens, for a short game.
    set: {rules.tokens: 5}
  long:
    description: More tokens, for a long game.
    set: {rules.tokens: 12}
