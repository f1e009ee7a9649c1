# Every key of a game file that goes into a build, for the fuzzer to spoil.
format: 1
id: sample
name: Sample
designers: [Ann, Bo]
language: en
px_per_inch: 300
hyphenate: true
rules: {hand: 3}
data: {accent: teal, deep: {list: [1, 2]}}
tables: {places: places.csv}
icons: {gem: icons/set/gem.svg, set: icons/set, pack: icons/pack.json, moon: "art/scene.svg#moon"}
glossary: {draw: [take]}
text_styles:
  fire: {colour: firebrick, bold: true, size: 120%, font: display, underline: true}
keywords:
  Guard: {style: {small_caps: true, italic: true}, icon: gem, icon_only: false, means: Stop it.}
  Burn: {style: fire}
  $: {icon: coin}
translations:
  fr: {name: Exemple, words: {Guard: Garde, Cards: Cartes}}
accept: {odd-value: [scout]}
components:
  cards:
    name: Cards
    size: 40x50mm
    table: {file: cards.csv, encoding: utf-8, header: true, header_rows: 1, title_column: name,
            copies_column: copies, columns: [name, cost, text, "text:fr"], skip_placeholders: true}
    where: "{{ name != 'Cut' }}"
    front: card.yaml
    back: art/hill.png
    index_card: white
    keep_together: true
    expect: {total: 3, equal: [], each: ["{{ cost < 9 }}"], columns: {cost: {min: 0, max: 5, better: lower, required: true}}}
  tokens:
    shape: round
    size: 25mm
    optional: true
    combine: {suit: [A, B], rank: [1]}
variants:
  more:
    description: One more card
    add: {cards: {pieces: [{name: Extra, cost: 1}], columns: [note]}}
    set: {cards.scout.cost: 2, rules.hand: 4, data.accent: red}
