name: Crazy Eights
engine: cards
rules: {players: 2, hand_size: 7}
components:
  cards: {table: cards.csv}
play:
  zones:
    deck: {holds: cards, seen_by: nobody, refill_from: discard, refill_leaves: 1}
    discard: {seen_by: top}
    hand: {each_player: true, seen_by: owner}
  setup:
    - Shuffle the deck.
    - Deal {hand_size} cards to each player.
    - Put the top card of the deck onto the discard, and name its suit.
  turn:
    - Play an 8, a card of the named suit or a card with the same rank as the top card of the discard.
    - If you cannot, draw a card. Otherwise if it is not an 8, name its suit.
  end:
    - A player with no cards in their hand wins.
