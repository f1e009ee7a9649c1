format: 1
id: deduction
name: The Moth Ball
engine: cards
data:
  summary: Unmask the other guests before they can name you
  introduction: >-
    Each guest holds one secret mask, and the rest hang in the wardrobe. On your turn, use one of the three
    ruses in the ballroom, or dare to name a mask. If a guest wears it, they leave. If not, you do.
    Before you peep through a keyhole, see what is left in the ballroom to help them escape.
  accent: "#4a2d6b"
rules:
  players: 3
  goal: 8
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
      - {name: Point, copies: 24}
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
    - You may name a mask.
    - If you do:
        - If an opponent holds a card with the named mask, score 1 point. Otherwise you are out.
        - Each opponent who holds a card with the named mask is out.
    - Otherwise:
        - Play a card from the ballroom.
        - Put the top card of the deck into the ballroom.
  always:
    - When a player is out, that player reveals their hand.
  after_deal:
    - Each player scores 2 points.
  end:
    - The deal ends when only 1 player is left.
    - A player with {goal} points wins.
