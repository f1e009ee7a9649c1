# The fuzzer takes one of these at a time, as a component beside the cards.
- {shape: path, size: 30mm, path: "M50 90 C-35 30 20 -20 50 22 C80 -20 135 30 50 90 Z M45 45h9v9z", folds: M50 30V80,
   front: card.yaml, back: card.yaml, pieces: [{name: Life, cost: 1, text: Go}]}
- {shape: path, size: 30x40mm, path: "M0 0 L60 0 a20 20 0 0 1 0 40 Q30 50 0 40 Z"}
- {shape: tuck-box, size: 30x40mm, depth: 14mm, pieces: [{id: box, subtitle: For two, text: Light it., icon: sword}]}
- {shape: tuck-box, holds: [cards], thickness: 0.4mm, sleeved: true, panels: {front: art/hill.png}}
- {shape: dice, size: 20mm, pieces: [{id: combat, colour: "#a8322d", faces: ":sword:, 2, , 6, 12, Miss"}]}
- {shape: standee, size: 28x42mm, pieces: [{name: Knight, icon: coin, image: art/hill.png}]}
- {shape: stand, size: 20x32mm}
- {shape: hex, size: 30mm, pieces: [{name: Tile, copies: 2}]}
