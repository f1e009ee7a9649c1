format: 1
id: deck-builder
name: Seven Lamps
engine: cards
data:
  summary: Build up your harbour's trade, and be the first to light its seven lamps
  introduction: >-
    Cargo brings coins. Spend them in the market on better cards, or keep enough to light a lamp: the art is
    in knowing when to stop shopping. Lay the market out as a row, with its oldest card at the bottom, since
    the tide takes that one when nobody buys. A card's cost is in its gold coin: those with one are the wares, and
    the others are the basics.
  accent: "#1d4f7c"
rules:
  players: 2
  lamp_price: 6
components:
  basics:
    table: basics.csv
    front: card.yaml
    back: back.yaml
  wares:
    table: wares.csv
    front: card.yaml
    back: back.yaml
  tokens:
    size: 22mm
    shape: round
    front: token.yaml
    pieces:
      - {name: Lamp, copies: 16}
play:
  zones:
    shore: {holds: basics, seen_by: everyone}
    sea: {holds: wares, seen_by: nobody, refill_from: depths}
    market: {seen_by: everyone}
    depths: {seen_by: everyone}
    deck: {each_player: true, seen_by: nobody, refill_from: discard}
    hand: {each_player: true, seen_by: owner}
    quay: {each_player: true, seen_by: everyone}
    discard: {each_player: true, seen_by: everyone}
  counters: {coins: 0, lamps: 0}
  setup:
    - Each player takes 6 Driftwood and 1 Deckhand from the shore into their deck.
    - Each player shuffles their deck and draws 5 cards.
    - Shuffle the sea, and put the top 4 cards of the sea into the market.
  turn:
    - Play up to 2 Crew cards to your quay.
    - Play every Cargo card to your quay.
    - You may pay a card's cost in coins to take it from the market into your discard.
    - Gain 1 lamp for every {lamp_price} coins you have.
    - Lose all your coins, discard your hand and your quay, and draw 5 cards.
    - If the market has 4 cards, put the bottom card of the market into the depths.
    - Put the top card of the sea into the market.
  end:
    - The game ends after a round in which a player has 7 lamps.
    - The player with the most lamps wins.
    - On a tie, the player with the most Cargo cards in their discard wins.
  bots:
    trader: [Play Crew, Take Salt if you have fewer than 6 coins, Take Corsair if you own no Corsair]
