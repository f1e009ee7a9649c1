name: Duel
engine: cards
keywords:
  Guard: Enemies must attack this first.
  Swift: When this enters play, it becomes ready.
  Thorns: When this is attacked, deal {n} damage to it.
components:
  cards: {table: cards.csv}
play:
  zones:
    deck: {holds: cards, seen_by: nobody, refill_from: discard}
    discard: {seen_by: everyone}
    hand: {each_player: true, seen_by: owner}
    field: {each_player: true, seen_by: everyone, in_play: true, at_most: 5}
  counters: {life: 12, crystals: 0, mana: 0}
  card_counters: [charge]
  marks: [ready]
  setup:
    - Shuffle the deck. Each player draws 3 cards. Player 2 draws a card.
  turn:
    - Dawn phase:
        - Gain 1 crystal, set your mana to your crystals and draw a card.
        - Every card in your field becomes ready.
    - Main phase:
        - "As often as you like, choose one: pay a Creature's cost in mana to play it to your field;
          pay a Spell's cost in mana to play it; or attack with a ready Creature."
  end:
    - A player with 0 life or less is out.
    - The last player left wins.
