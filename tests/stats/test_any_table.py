"""Whatever a table holds, the checks and the statistics finish, and lose no copy."""

import random

import pytest

import cutsheet
from generator.check.review import review_content
from generator.starter.expectations import starting_rules

HEADERS = ["Type", "Cost", "Attack", "Text", "Tags", "Art", "💰", "no", "Points"]
CELLS = [
    *["", "", "0", "1", "2", "2.0", "-3", "+4", "900", "1e99", "0.001", "1,500", "25%", "X", "-"],
    *["Fire", "fire", "Fier", "火", "a.png", "**", "** **", "“”", ":coin:", "A, B", "**Card 1**."],
]


@pytest.mark.parametrize("seed", range(40))
def test_a_table_of_odd_cells(seed):
    chance = random.Random(seed)
    pools = {each: chance.sample(CELLS, chance.randint(1, 6)) for each in chance.sample(HEADERS, 4)}
    pools["Cost"] = [*pools.get("Cost", []), *range(chance.choice([1, 9, 60]))]
    rows = [
        {"name": f"Card {number}", "copies": chance.choice([0, 1, 1, 3])}
        | {header: chance.choice(pool) for header, pool in pools.items()}
        for number in range(chance.choice([1, 2, 9, 70]))
    ]
    stats = cutsheet.stats(rows=rows, by=chance.choice(list(pools)), set={"cards.card-0.copies": 2})
    [cards] = stats.as_json()["components"]
    assert cards["total"] == 2 + sum(row["copies"] for row in rows[1:])
    for column in cards["columns"].values():
        assert sum(column["counts"].values()) + column["blank"] == cards["total"]
    assert f"{cards['total']} copies" in stats.summary
    assert f"{cards['total']} copies" in stats.as_html()
    assert starting_rules(stats.game.components[0])[1] == f"  total: {cards['total']}"
    ids = {piece.id for _, piece in stats.game.pieces()}
    assert all(set(each.subjects) <= ids for each in review_content(stats.game, {}, list))
