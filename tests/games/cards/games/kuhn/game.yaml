name: Kuhn poker
engine: cards
components:
  cards:
    pieces: [{name: Jack, rank: 1}, {name: Queen, rank: 2}, {name: King, rank: 3}]
play:
  zones:
    deck: {holds: cards, seen_by: nobody}
    hand: {each_player: true, seen_by: owner}
    muck: {seen_by: nobody}
  counters: {stake: 1}
  setup:
    - Shuffle the deck.
    - Each player draws a card.
  turn:
    - If an opponent has more stake than you, choose one: gain 1 stake; or put your hand into the muck.
    - Otherwise you may gain 1 stake.
  end:
    - The game ends when the muck is not empty.
    - The game ends after a turn in which each player has had a turn and you have as much stake as an opponent.
    - The player with the highest rank in their hand scores the next player's stake.
    - The player with the lowest rank in their hand loses score equal to their stake.
