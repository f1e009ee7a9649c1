format: 1
id: draft
name: Wish You Were Here
engine: cards
data:
  summary: Keep one postcard, pass the rest, and bring home the finest album
  introduction: >-
    Every view scores in its own way, which its postcard tells you. Watch the other albums: what you leave in
    your hand is what your neighbour gets. Two to five can play.
  accent: "#1d4470"
rules:
  players: 3
  hand_size: 7
components:
  cards:
    table: cards.csv
    front: card.yaml
    back: back.yaml
play:
  zones:
    deck: {holds: cards, seen_by: nobody}
    hand: {each_player: true, seen_by: owner}
    album: {each_player: true, seen_by: everyone}
  deal:
    - Shuffle the deck, and deal {hand_size} cards to each player.
  round:
    - At the same time, each player plays a card to their album.
    - Each player passes their hand to the left.
  after_deal:
    # Each card prints the steps here that name its type.
    - Each player in turn:
        - Score 1, 4, 9 or 14 points for 1, 2, 3 or 4 Forest cards in your album.
        - Score 8 points for each set of Ocean and Swamp in your album.
        - If you have exactly 1 Desert in your album, score 6 points.
        - Score 3 points for each Field in your album.
        - If you have the most Mountain cards in your album, score 8 points.
  end:
    - The deal ends after a round in which every hand is empty.
    - The game ends after 2 deals.
    - The highest score wins.
