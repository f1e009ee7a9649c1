format: 1
components:
  beasts:
    size: 30mm
    front: beast.yaml
    pieces:
      - {id: ocean-1, kind: ocean, seed: beast/1}
      - {id: ocean-2, kind: ocean, seed: beast/2}
      - {id: ocean-3, kind: ocean, seed: beast/3}
      - {id: ocean-4, kind: ocean, seed: beast/4}
      - {id: ocean-5, kind: ocean, seed: beast/5}
      - {id: field-1, kind: field, seed: beast/1}
      - {id: field-2, kind: field, seed: beast/2}
      - {id: field-3, kind: field, seed: beast/3}
      - {id: field-4, kind: field, seed: beast/4}
      - {id: field-5, kind: field, seed: beast/5}
      - {id: mountain-1, kind: mountain, seed: beast/1}
      - {id: mountain-2, kind: mountain, seed: beast/2}
      - {id: mountain-3, kind: mountain, seed: beast/3}
      - {id: mountain-4, kind: mountain, seed: beast/4}
      - {id: mountain-5, kind: mountain, seed: beast/5}
  scenes:
    size: 30mm
    front: scene.yaml
    pieces:
      - {id: terrain-mountain, art: terrain, kind: mountain}
      - {id: terrain-ocean, art: terrain, kind: ocean}
      - {id: terrain-field, art: terrain, kind: field}
      - {id: terrain-forest, art: terrain, kind: forest}
      - {id: terrain-desert, art: terrain, kind: desert}
      - {id: terrain-swamp, art: terrain, kind: swamp}
      - {id: terrain-other, art: terrain, kind: other}
      - {id: backdrop-mountain, art: backdrop, kind: mountain}
      - {id: backdrop-ocean, art: backdrop, kind: ocean}
      - {id: backdrop-field, art: backdrop, kind: field}
      - {id: backdrop-forest, art: backdrop, kind: forest}
      - {id: backdrop-desert, art: backdrop, kind: desert}
      - {id: backdrop-swamp, art: backdrop, kind: swamp}
      - {id: backdrop-other, art: backdrop, kind: other}
      - {id: sanctum, art: sanctum, kind: any}
