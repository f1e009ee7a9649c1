# Shares out the card, and then has the theme draw it. Numbers are points.
low_ink: outlines
let:
  w: "{{ piece.width }}"
  h: "{{ piece.height }}"
  u: "{{ [((w * h / 45360) ** 0.5) | round(2), 0.7] | max }}"   # 1 on a poker card
  margin: "{{ 12 * u }}"
  art_share: "{{ card.art_share | default(0.4) | float }}"

  title: "{{ card.title | default('') | string }}"
  cost: "{{ card.cost | default('') | string }}"
  kind: "{{ card.type | default('') | string }}"
  picture: "{{ card.art | default('') }}"
  flavour: "{{ card.flavour | default('') | string }}"
  number: "{{ card.number | default('') | string }}"
  rules: "{{ card.rules | default([]) }}"
  passages: "{{ ([rules] if rules is string else rules) | select | list }}"
  badges: "{{ card.badges | default([]) | select | list }}"
  stats: "{{ card.stats | default([]) | rejectattr('value', 'eq', '') | list }}"
  details: >-
    {% for each in card.details | default([]) if each.value != '' %}<b>{{ each.label }}</b>{{ '\u00a0' }}{{
    each.value }}{{ '' if loop.last else '\u00a0· ' }}{% endfor %}
  # Picks the stand-in art. It comes from the title, so that new rules leave a card's picture alone.
  seed: >-
    {{ 7 * (title or piece.id) | length
    + 3 * 'aeioulnrst13579' | select('in', (title or piece.id) | lower) | list | length }}

  # A guess at the room that the words need. Chinese letters and symbols are twice as wide.
  words: "{{ (passages + [details, flavour]) | select | join('\n') }}"
  broad: "{{ words[:1000] | select('>', '\u2190') | list | length if words and words | max > '\u2190' else 0 }}"
  letters: "{{ words | length * (1.25 if words == words | upper and not broad else 1) + 1.1 * broad }}"
  breaks: "{{ (words | replace('\\\\n', '\n') | replace('%n', '\n') | replace('<br>', '\n')).split('\n') | length }}"
  snug: "{{ [7.5 * u, 6.5] | max }}"   # the art gives way before the type gets smaller than this
  text_area: "{{ 0.66 * snug * snug * letters }}"
  text_slack: "{{ (breaks * 1.1 * snug + 12 * u + (14 * u if badges else 0)) if words or badges else 0 }}"

  # On a landscape card the art stands at the left, and `left` is where the words begin.
  wide: "{{ w > 1.15 * h and text_slack > 0 }}"
  crowded: "{{ text_area / ((0.96 - art_share) * w - 2 * margin) + text_slack > h - 2 * margin - (70 if stats else 40) * u }}"
  left: "{{ margin + (0 if not wide else (art_share - 0.04) * w if not crowded else 0.22 * w if picture else 0) }}"
  span: "{{ w - left - margin }}"

  cost_size: "{{ (17 if cost | length == 1 else 13) * u }}"
  title_room: "{{ span - (44 if cost else 20) * u }}"
  # Smaller type on one line looks better than larger type on two, up to a point.
  title_size: "{{ [13.5 * u, [title_room / (0.56 * title | length or 1), 10 * u] | max] | min }}"
  head: "{{ [25 * u, 8 * (title | length * 4.4 / title_room) | round(0, 'ceil') + 7] | max if title or cost else 0 }}"
  strip: "{{ [12 * u, 7.5 * (kind | length * 4.2 / (span - 34 * u)) | round(0, 'ceil') + 3] | max if kind else 0 }}"
  # Stats share a row evenly, unless a long label needs more.
  needs: "{% for each in stats %}{{ [3.9 * each.label | string | length + 3, 25 * u, 3.9 * each.value | string | length + 7] | max }} {% endfor %}"
  stat_rows: "{{ (needs.split() | map('float') | sum / span) | round(0, 'ceil') }}"
  per_row: "{{ (stats | length / stat_rows) | round(0, 'ceil') | int if stats else 1 }}"
  stats_by_row: "{{ stats | batch(per_row) | list }}"
  is_even: "{{ stats and needs.split() | map('float') | max * per_row <= span }}"
  shares_by_row: "{{ ([1] * stats | length if is_even else needs.split() | map('float')) | batch(per_row) | list }}"
  stat_height: "{{ 21 * u + 7 * [u, 1] | max + 2 }}"
  foot: "{{ stats_by_row | length * stat_height + (7 if number else 0) }}"

  room: "{{ h - 2 * margin - head - strip - foot }}"
  spare: "{{ room - text_slack - text_area / (span - 12 * u) }}"
  is_tight: "{{ spare < 0 }}"
  art_height: >-
    {{ room if not text_slack else 0 if wide else [(art_share + (0.05 if theme == 'modern' else 0.01)) * h + (0 if head else 25 * u) + (0 if strip else 12 * u), 0.76 * room, spare] | min if spare > 0.17 * h
    else 0.15 * h if picture else 0 }}
  has_art: "{{ art_height > 0 or left > margin }}"
  # A card that is only a rank or a value shows it large, in place of an emblem.
  numeral: "{{ title if title | length <= 3 and not (words or picture) else '' }}"
elements:
  - {type: include, template: "themes/{{ theme }}/front.yaml"}
