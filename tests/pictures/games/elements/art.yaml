elements:
  - {type: art, name: terrain, kind: forest, seed: 2, colour: "#7a1e60"}
