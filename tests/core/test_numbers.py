import pickle
import random

import pytest

from generator.core.findings import BadValue, Findings
from generator.core.numbers import read_number, settle
from generator.layout.jinja.evaluate import evaluate
from generator.load.tables import read_table
from generator.model.table import TableOptions


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, 1.5) for text in ("1.5", "1,5", "1,50", "1.500", " +1.5 ", "15e-1", "１.５")],
        *[(text, 1234.5) for text in ("1,234.5", "1.234,5", "1 234,5", "1'234.5", "1234,500")],
        ("−1", -1),
        ("0,500", 0.5),
        (".5", 0.5),
        ("1,234,567", 1234567),
        ("1.234.567", 1234567),
        *[(text, None) for text in ("", "x", "1,2,3", "25%", "nan", "inf", "1 2", "1,234,5")],
    ],
)
def test_numbers_are_read_as_people_write_them(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    ("column", "first"),
    [
        (["1,500", "200"], 1500),
        (["1,500", "2.5"], 1500),
        (["1,500", "1,000,000"], 1500),
        (["1,500", "2,5", "200"], 1.5),
        (["1,500", "0,125"], 1.5),
        (["1.500", "2,5"], 1500),
        (["1.500", "200"], 1.5),
    ],
)
def test_a_column_settles_a_number_in_doubt(column, first):
    settled = pickle.loads(pickle.dumps(settle(column)))
    assert settled == column
    assert read_number(settled[0]) == first


@pytest.mark.parametrize("others", [[], ["2", "X"], ["2,500"], ["2,5", "2.5"]])
def test_a_number_that_nothing_settles_is_refused_by_name(others):
    with pytest.raises(BadValue, match=r"'1,500' could be 1500 or 1\.5"):
        read_number(settle(["1,500", *others])[0])


def test_either_convention_reads_back():
    chance = random.Random(1)
    for marks in (",.", ".,"):
        numbers = [chance.randrange(-(10**digits), 10**digits) for digits in [4, 5, 6, 9] * 20]
        numbers.append(2.25)
        texts = [f"{number:,}".translate(str.maketrans(",.", marks)) for number in numbers]
        assert list(map(read_number, settle(texts))) == numbers


def test_templates_use_what_the_column_settled(tmp_path):
    (tmp_path / "t.csv").write_text('name,gold,mass\nA,"1,500","1,500"\nB,200,2\n')
    a, b = (p.fields for p in read_table(tmp_path / "t.csv", TableOptions(), Findings()).pieces)

    def value(expression):
        return evaluate("{{ " + expression + " }}", {"a": a, "b": b})

    assert value("[a, b] | sum('gold')") == 1700
    assert value("a.gold > b.gold and a.gold | int == 1500 and [b.gold, a.gold] | max == '1,500'")
    assert value("a.mass > 1 and a.mass != 3")  # True whichever is meant.
    for expression in ("a.mass > b.mass", "a.mass | int", "[a.mass, b.mass] | sort"):
        with pytest.raises(BadValue, match="could be 1500"):
            value(expression)
