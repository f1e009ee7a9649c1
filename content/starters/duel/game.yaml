format: 1
id: duel
name: Tooth and Trail
engine: cards
data:
  summary: Feed a pack of wild beasts now, or save up for a monster
  introduction: >-
    Food keeps from turn to turn. A card's cost is in its gold circle, a Beast's attack is by the sword, and
    its health is by the heart. Lay a new Beast sideways, and stand it upright when it becomes ready.
  accent: "#7d2f1e"
rules:
  players: 2
  forage: 3
keywords:
  Guard: {means: "Enemies must attack this first."}
  Swift: {means: "When this enters play, it becomes ready."}
  Barbs: {means: "When this is attacked, deal {n} damage to it."}
components:
  cards:
    table: cards.csv
    front: card.yaml
    back: back.yaml
  tokens:
    size: 19mm
    shape: round
    front: token.yaml
    pieces:
      - {name: Life, copies: 10, value: 1, icon: heart, colour: "#b5262e"}
      - {name: Five life, copies: 6, value: 5, icon: heart, colour: "#74141d"}
      - {name: Food, copies: 16, value: 1, icon: wheat, colour: "#b57a12"}
      - {name: Damage, copies: 10, value: 1, icon: kill, colour: "#38323f"}
play:
  zones:
    deck: {holds: cards, seen_by: nobody, refill_from: discard}
    discard: {seen_by: everyone}
    hand: {each_player: true, seen_by: owner}
    pack: {each_player: true, seen_by: everyone, in_play: true, at_most: 4}
  counters: {life: 15, food: 0}
  marks: [ready]
  setup:
    - Shuffle the deck, and deal 3 cards to each player.
    - Player 2 gains 1 food.
  turn:
    - Gain {forage} food and draw a card.
    - Every Beast in your pack becomes ready.
    - "As often as you like, choose one: pay a Beast's cost in food to play it to your pack;
      pay an Omen's cost in food to play it; or attack with a ready Beast."
  end:
    - A player with 0 life or less is out.
    - The last player left wins.
