name: Deduction
engine: cards
rules: {players: 3}
components:
  cards: {table: cards.csv}
play:
  zones:
    deck: {holds: cards, seen_by: nobody}
    aside: {seen_by: nobody}
    hand: {each_player: true, seen_by: owner}
    discard: {each_player: true, seen_by: everyone}
  deal:
    - Shuffle the deck, and put the top card of the deck into the aside.
    - Each player draws a card.
  turn:
    - Draw a card.
    - Play a card.
  always:
    - When a player is out, that player discards their hand.
  after_deal:
    - The player with the highest rank in their hand scores 1 point.
  end:
    - The deal ends when only 1 player is left.
    - The deal ends after a turn in which the deck is empty.
    - A player with 2 points wins.
