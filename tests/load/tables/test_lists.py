from itertools import repeat

import pytest

from generator.core.findings import ContentError, Findings
from generator.load.tables import read_rows
from generator.model.table import TableOptions
from tests.support.tables import cells


def test_rows_in_memory():
    rows = [{"name": "Ant", "copies": 2}, {"name": "Bee", "stats": {"hit": 1.5}, "tags": ["a", 2]}]
    table = read_rows(rows, TableOptions(), Findings())
    assert table.columns == ("name", "copies", "stats hit", "tags")
    assert cells(table) == [["Ant", "2", "", ""], ["Bee", "", "1.5", "a, 2"]]
    assert [(p.copies, str(p.place)) for p in table.pieces] == [(2, "rows:1"), (1, "rows:2")]


@pytest.mark.parametrize(
    ("rows", "refusal"), [(repeat({}), "row limit"), ([], "no rows"), ([7], "item 1 is not a card")]
)
def test_rows_that_are_no_deck(rows, refusal):
    with pytest.raises(ContentError, match=refusal):
        read_rows(rows, TableOptions(), Findings())
