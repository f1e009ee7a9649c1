name: Tricks
engine: cards
rules: {players: 3}
components:
  cards:
    table: cards.csv
play:
  zones:
    deck: {holds: cards, seen_by: nobody}
    hand: {each_player: true, seen_by: owner}
    trick: {seen_by: everyone}
    discard: {seen_by: everyone}
  counters: {bid: 0, wins: 0}
  deal:
    - Shuffle the deck, and deal 4 cards to each player.
    - Reveal the top card of the deck, and name its suit.
    - Each player in turn:
        - Choose a number from 0 to 4.
        - Set your bid to that number and your wins to 0.
  round:
    - Each player plays a card to the trick, following suit if they can.
    - The winner of the trick, with the named suit as trumps, gains 1 win and leads next.
    - Discard the trick.
  after_deal:
    - Each player scores their wins.
    - Each player in turn:
        - If your wins are your bid, score 5 points.
  end:
    - The deal ends after a round in which every hand is empty.
    - The game ends after 3 deals.
