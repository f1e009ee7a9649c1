name: Hearts
engine: cards
rules: {players: 4}
components:
  cards: {table: cards.csv}
play:
  zones:
    deck: {holds: cards, seen_by: nobody}
    hand: {each_player: true, seen_by: owner}
    trick: {seen_by: everyone}
    winnings: {each_player: true, seen_by: everyone}
  shared_counters: {passing: 0}
  values:
    rank: {Jack: 11, Queen: 12, King: 13, Ace: 14}
  deal:
    - Shuffle the deck, and deal 13 cards to each player.
    - Add 1 to the passing.
    - If the passing is 1, each player passes 3 cards to the left.
    - If the passing is 2, each player passes 3 cards across.
    - If the passing is 3, each player passes 3 cards to the right.
    - If the passing is 4, set the passing to 0.
    - The player with the 2 of Clubs in their hand leads.
  round:
    - If you have 13 cards in your hand:
        - Play the 2 of Clubs to the trick.
        - Each opponent plays a card to the trick, following suit if they can, choosing a card with 0 points if they can.
    - Otherwise:
        - If no player has a card with at least 1 point in their winnings, play a card to the trick, choosing a non-Hearts card if you can.
        - Otherwise play a card to the trick.
        - Each opponent plays a card to the trick, following suit if they can.
    - The winner of the trick takes the trick into their winnings and leads next.
  after_deal:
    - If a player has 26 points in their winnings, each player with no points in their winnings scores 26.
    - Otherwise each player scores the total points of their winnings.
  end:
    - The deal ends after a round in which every hand is empty.
    - The game ends after a deal in which a player has a score of 100 or more.
    - The lowest score wins.
