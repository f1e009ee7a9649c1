format: 1
id: draft
name: Wish You Were Here
engine: cards
data:
  summary: Keep one postcard, pass the rest, and bring home the finest album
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
        - Score 1, 4, 9 or 12 points for 1, 2, 3 or 4 Forest cards in your album.
        - Score 5 points for each set of Ocean and Swamp in your album.
        - If you have exactly 1 Desert in your album, score 4 points.
        - Score 2 points for each Field in your album.
        - If you have the most Mountain cards in your album, score 7 points.
  end:
    - The deal ends after a round in which every hand is empty.
    - The game ends after 2 deals.
    - The highest score wins.
