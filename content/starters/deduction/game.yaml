format: 1
id: deduction
name: The Moth Ball
engine: cards
data:
  summary: Unmask the other guests before they can name you
rules:
  players: 3
  goal: 4
components:
  masks:
    table: masks.csv
    front: mask.yaml
    back: back.yaml
  ruses:
    table: ruses.csv
    front: ruse.yaml
    back: back.yaml
  tokens:
    size: 19mm
    shape: round
    front: token.yaml
    pieces:
      - {name: Point, copies: 14}
play:
  zones:
    wardrobe: {holds: masks, seen_by: nobody}
    deck: {holds: ruses, seen_by: nobody, refill_from: discard}
    ballroom: {seen_by: everyone}
    discard: {seen_by: everyone}
    hand: {each_player: true, seen_by: owner}
  counters: {points: 0}
  deal:
    - Shuffle the wardrobe, and deal 1 card from the wardrobe to each player.
    - Shuffle the deck, and put the top 3 cards of the deck into the ballroom.
  turn:
    - You may play a card from the ballroom.
    - If you do:
        - Put the top card of the deck into the ballroom.
    - Otherwise:
        - Choose an opponent and name a mask.
        - If that player holds a card with the named mask, score 1 point and that player is out.
          Otherwise reveal your hand.
  always:
    - When a player is out, that player reveals their hand.
  after_deal:
    - Each player scores 1 point.
  end:
    - The deal ends when only 1 player is left.
    - A player with {goal} points wins.
