format: 1
id: tricks
name: Weathervane
engine: cards
data:
  summary: Win the tricks that carry the harvest, in a wind that keeps changing
  introduction: >-
    A card's harvest is 1 for each sheaf in its corner, less 1 for each skull. The middle cards carry the
    crop, and a 7 wins almost anything but spoils it. The suit that was named last is trumps, so put a coin on
    it on the compass. A 1 names a new one, even in the middle of a trick. Three or four can play.
  accent: "#1f5566"
rules:
  players: 3
  hand_size: 6
components:
  cards:
    size: bridge
    table: cards.csv
    front: card.yaml
    back: back.yaml
  vane:
    name: trump marker
    size: 56mm
    shape: round
    front: vane.yaml
tables:
  suits: suits.csv
play:
  zones:
    deck: {holds: cards, seen_by: nobody}
    hand: {each_player: true, seen_by: owner}
    trick: {seen_by: everyone}
    discard: {seen_by: everyone}
  deal:
    - Shuffle the deck, and deal {hand_size} cards to each player.
    - Reveal the top card of the deck, and name its suit.
  round:
    - Each player plays a card to the trick, following suit if they can.
    - The winner of the trick, with the named suit as trumps, scores the total harvest of the trick
      and leads next.
    - Discard the trick.
  end:
    - The deal ends after a round in which every hand is empty.
    - The game ends after 3 deals.
    - The highest score wins.
