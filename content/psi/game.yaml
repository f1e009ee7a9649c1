# Project Psi, as its designer first drafted it, faults included: `cutsheet check psi` finds them.
# The cards, the rulebook and the simulator all follow this file and the two tables beside it.
format: 1
id: psi
name: Project Psi
designers: []         # for the rulebook to credit, such as [Ann Lee, Bo Park]
engine: psi
rulebook: psi/rules.md.j2

# Try a change without editing: cutsheet compare psi --set rules.round_limit=30
rules:
  max_coins: 2        # the most coins that one tile holds
  spawn_cost: 2       # coins spent from a tile to spawn on it; from 0 to max_coins
  spawns_to_win: 3    # nobody can lose until both players have spawned this many
  blind_draw: false   # true: the spawned card is drawn at random, not chosen
  dead_return: true   # false: a killed creature's card leaves the game
  round_limit:        # from the end of this round, more creatures wins; blank for no limit
  players: 2          # from 2 to 4
  diagonal: false     # true: squares that share a corner are adjacent, for moving and range
  win:                # a further way to win, such as: A player who owns 15 tiles wins.

  # Short forms for the `ability` column. Each {column} is filled in from the creature's row.
  abilities:
    kill: "**Kill** {targets} enemy within {range} squares."
    stun: "**Stun** {targets} enemy within {range} squares for {rounds} turns."
    convert: "With {group} of these ready, **convert** an enemy within {range} squares of each."
    teleport: "**Teleport** another creature within {range} squares, sending it up to {distance} squares."

data:
  beasts: generated   # or `blank`, for empty frames to draw your own in
  species:            # the beast on each creature's back; one that is not listed gets a spare
    {riptide: shark, siren: angler, maelstrom: kraken, reaper: mantis, stalker: wolf,
     lurker: spider, chanter: bat, gorgon: wyrm, stinger: scorpion, scavenger: vulture,
     mirage: wyvern, tusker: boar, warden: troll, snapper: crab}
  rulings:            # more for the rulebook to say beside a verb, if the game uses it
    kill: >-
      Where the draft says “any creature”, we read one enemy of your choice, not all of them.
      Only a card that says “every” strikes all in range.
  players:            # how each player is marked, when there are more than two
    - {symbol: star, colour: "#7b3fa0"}
    - {symbol: moon, colour: "#0f7c80"}
    - {symbol: crown, colour: "#c8480f"}
    - {symbol: diamond, colour: "#3b3b45"}
  suggested_round_limit: 80   # what the rulebook offers while there is no round_limit
  accent: "#5a3a62"   # the rulebook's headings
  colours:            # each territory's own is in territories.csv
    ink: "#241c2b"
    paper: "#fbf3dc"
    gold: "#e9b63c"
    stone: "#b08654"

# Each term, and the words that cards must not use in its place.
glossary:
  square: [space, spaces]
  creature: [monster, monsters, unit, units]

components:
  start:
    name: Starting territory
    size: 4.5in x 4.5in
    front: psi/start.yaml
    index_card: none
    pieces:
      - {id: start, copies: 1}

  # Add a row for a new territory. `kind` is land or water; `symbol` names an icon, `art` the
  # tile's picture, `habitat` the build of its beasts, and `card` the colour of index card.
  # An `effect` column holds rule text, such as: Creatures here have +1 range.
  territories:
    name: Territory tiles
    size: 1.5in x 1.5in
    table: territories.csv
    front: psi/territory.yaml
    index_card: "{{ terrain.card }}"

  # Add a row for a new creature, of any territory. Its `ability` is a short form from above, or
  # sentences, such as: Push an enemy within 1 square up to 2 squares. Flies.
  # `cutsheet phrases psi` lists the wordings. `rest` and `speed` apply unless the text gives its
  # own. `any` suits range, distance and speed, and `targets` is 1 or all. Blank rest is 0; blank
  # speed, targets and group are 1. A `flavour` column is printed, and not played.
  creatures:
    name: Creature cards
    size: 5/3in x 3in   # a third of a 3 x 5 in index card
    table: creatures.csv
    front: psi/creature.yaml
    back: psi/beast.yaml

  # The copies are shared out among the numbers from 1 to the longest rest or stun.
  counters:
    name: Wait counters
    size: 0.75in x 0.75in
    front: psi/counter.yaml
    index_card: none
    pieces:
      - {id: counter, name: Wait counter, copies: 16}

  # Printed only if something deals damage.
  damage:
    name: Damage counters
    size: 0.75in x 0.75in
    front: psi/damage.yaml
    index_card: none
    pieces:
      - {id: damage, name: Damage counter, copies: 6}

  # Printed only for more than two players. The others' are made like the last, as their aids are.
  markers:
    name: Owner markers
    size: 0.75in x 0.75in
    front: psi/marker.yaml
    index_card: none
    pieces:
      - {id: marker-1, name: Player 1's marker, copies: 6, player: 1}
      - {id: marker-2, name: Player 2's marker, copies: 6, player: 2}

  aids:
    name: Player aids
    size: 3in x 4.5in
    front: psi/aid.yaml
    index_card: none
    pieces:
      - {id: player-1, name: Player 1's aid, copies: 1, player: 1}
      - {id: player-2, name: Player 2's aid, copies: 1, player: 2}

  coins:
    name: Coins
    size: 0.75in x 0.75in
    front: psi/coin.yaml
    index_card: none
    pieces:
      - {id: coin, name: Coin, copies: 24}

  # These two are printed only when asked for: cutsheet build psi --only box,stands
  stands:
    name: Stands
    shape: stand
    optional: true
    index_card: none
    pieces:
      - {id: stand, name: Stand, copies: 14, colour: "#b08654"}

  box:
    name: Box
    shape: tuck-box
    holds: [start, territories, creatures, counters, damage, markers, aids, coins]
    front: psi/box.yaml
    optional: true
    pieces:
      - id: box
        colour: "#5a3a62"
        subtitle: A duel of beasts for two players
        text: Grow your territory, spawn nasty beasts on it, and fight to the last one.

# What a variant does to play: cutsheet compare psi --variant refined
variants:
  refined:
    description: A round limit that ends stalls, and a lurker that hunts from the mountains.
    set:
      rules.round_limit: 80                  # a player who stalls now loses on the count
      creatures.lurker.territory: mountain   # in the fields, a reaper is better in every way

  expanded:
    description: The refined game with a desert and six more creatures, for two to four players.
    add:
      territories: {table: expanded-territories.csv}
      creatures: {table: expanded-creatures.csv}
    set:
      rules.round_limit: 80
      creatures.lurker.territory: mountain
      rules.spawns_to_win: 5                 # time for more kinds of creature to appear
      creatures.riptide.range: 4             # these four would go unused beside the newcomers
      creatures.maelstrom.range: 5
      creatures.siren.range: 2
      creatures.chanter.range: 2
      creatures.chanter.group: 2
      stands.stand.copies: 21
      box.box.subtitle: A war of beasts for two to four players
