name: Builder
engine: cards
rules: {players: 3}
components:
  cards: {table: cards.csv}
play:
  zones:
    supply: {holds: cards, seen_by: everyone}
    trash: {seen_by: everyone}
    deck: {each_player: true, seen_by: nobody, refill_from: discard}
    hand: {each_player: true, seen_by: owner}
    table: {each_player: true, seen_by: everyone}
    discard: {each_player: true, seen_by: top}
  counters: {coins: 0}
  setup:
    - Each player takes 6 Penny and 2 Hut from the supply into their deck.
    - Each player shuffles their deck and draws 4 cards.
  turn:
    - You may play an Action card to your table.
    - Play every Money card to your table.
    - You may pay a card's cost in coins to take it from the supply into your discard.
    - Lose all your coins, discard your hand and your table, and draw 4 cards.
  end:
    - The game ends after 12 rounds.
    - Each player scores the total points of all their cards.
