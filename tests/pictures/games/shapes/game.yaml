name: Ember Duel
components:
  hearts:
    shape: path
    path: M50 90 C-35 30 20 -20 50 22 C80 -20 135 30 50 90 Z
    size: 30mm
    pieces:
      - {name: Life, copies: 1}
  box:
    shape: tuck-box
    size: mini-us
    depth: 14mm
    pieces:
      - {id: box, subtitle: For two players, text: Light the fires., icon: sword}
  dice:
    shape: dice
    pieces:
      - {id: plain}
      - {id: combat, colour: "#a8322d", faces: ":sword:, :shield:, , 6, 12, Miss"}
  heroes:
    shape: standee
    pieces:
      - {name: Knight}
      - {name: Wandering Merchant, icon: coin}
  stands: {shape: stand}
