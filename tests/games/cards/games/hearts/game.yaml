name: Hearts
engine: cards
rules: {players: 4}
components:
  cards:
    combine:
      suit: [Clubs, Diamonds, Hearts, Spades]
      rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, Jack, Queen, King, Ace]
play:
  zones:
    deck: {holds: cards, seen_by: nobody}
    hand: {each_player: true, seen_by: owner}
    trick: {seen_by: everyone}
    pile: {each_player: true, seen_by: everyone}
  values:
    rank: {Jack: 11, Queen: 12, King: 13, Ace: 14}
  deal:
    - Shuffle the deck.
    - Deal 13 cards to each player.
    - On the first of every 4 deals, each player passes 3 cards to the left.
    - On the second of every 4 deals, each player passes 3 cards to the right.
    - On the third of every 4 deals, each player passes 3 cards across.
    - The player with the 2 of Clubs goes first.
  round:
    - Each player plays a card to the trick, following suit if they can.
    - The winner of the trick puts the trick into their pile and leads next.
  always:
    - On the first trick, the leader must play the 2 of Clubs.
    - On the first trick, you cannot play a Heart or the Queen of Spades unless you have no other choice.
    - Hearts cannot be led until a Heart or the Queen of Spades has been played, unless you have only Hearts.
  after_deal:
    - If a player has all 13 Hearts and the Queen of Spades in their pile, every other player scores 26 points.
    - Otherwise:
        - Each player scores 1 point for each Heart in their pile.
        - Whoever has the Queen of Spades in their pile scores 13 points.
  end:
    - The deal ends after 13 tricks.
    - The game ends after a deal in which a player has a score of 100 or more.
    - The lowest score wins.
