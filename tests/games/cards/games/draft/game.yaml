name: Draft
engine: cards
rules: {players: 3}
components:
  cards: {table: cards.csv}
play:
  zones:
    deck: {holds: cards, seen_by: nobody}
    hand: {each_player: true, seen_by: owner}
    table: {each_player: true, seen_by: everyone}
  deal:
    - Shuffle the deck, and deal 6 cards to each player.
  round:
    - At the same time, each player plays a card to their table.
    - Each player passes their hand to the left.
  after_deal:
    - Each player scores 1, 3, 6 or 10 points for 1, 2, 3 or 4 Berries in their table.
    - Each player scores 5 points for every 2 Fish in their table.
    - Each player scores 4 points for each set of Bread and Cheese in their table.
    - The player with the most stars in their table scores 6 points.
    - The player with the second most stars in their table scores 3 points.
  end:
    - The deal ends after a round in which every hand is empty.
    - The game ends after 2 deals.
    - The highest score wins. On a tie, the player with the most Cake in their table wins.
