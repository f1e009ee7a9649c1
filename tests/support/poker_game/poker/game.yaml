format: 1
id: poker
name: Kuhn Poker
engine: poker
rules:
  players: 2
components:
  cards:
    size: poker
    pieces:
      - {id: jack, name: Jack, rank: 11}
      - {id: queen, name: Queen, rank: 12}
      - {id: king, name: King, rank: 13}
