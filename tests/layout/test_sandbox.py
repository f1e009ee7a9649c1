import random

import pytest

from generator.core.findings import BadValue, ContentError
from generator.layout.jinja.budget import Budget
from generator.layout.jinja.evaluate import evaluate
from generator.layout.jinja.markdown import MARKDOWN
from generator.layout.jinja.rendering import render_text
from generator.model.template import TextTemplate


def value(source, **names):
    return evaluate(source, names)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ cost | int + 1 }}", 3),
        ("{{ cost | counted('square') }} or {{ 1 | counted('square') }}", "2 squares or 1 square"),
        ("{{ ['a', 'b', 'c'] | listed('or') }}", "a, b or c"),
        ("{{ '#000' | lighter(0.5) | string }}", "#808080"),
        ("{{ '#663311' | vivid | string }}{{ 'black' | vivid }}", "#ff802a#ffffff"),
        ("{{ 'yellow' | readable | string }}{{ 'navy' | readable }}", "#000000#ffffff"),
        ("{{ '1in' | points }}", 72),
        ("{{ 'x' if cost == '3' }}", ""),
        ("{{ art | default('none') }}", "none"),
        ("{{ row.items }}", "rope"),
        ("{{ [row, row] | map(attribute='n') | sum }}", 8),
        ("{{ 'n' ~ cost ~ '%02d' % 7 }}", "n207"),
        ("{% for n in range(3) if n %}{{ n }}{{ ',' if not loop.last }}{% endfor %}", "1,2"),
    ],
)
def test_expressions(source, expected):
    assert value(source, cost="2", row={"items": "rope", "n": "4"}) == expected


@pytest.mark.parametrize("source", ["{{ cost * 2 }}", "{{ 2 * cost }}", "{{ cost + cost }}"])
def test_a_sum_on_a_cell_is_refused_and_not_printed_as_33(source):
    with pytest.raises(BadValue, match="would treat a number as text"):
        value(source, cost="3")
    assert value("{{ ':coin:' * (cost | int) + cost }}", cost="2") == ":coin::coin:2"


@pytest.mark.parametrize(
    "condition",
    [
        "cost == 10",
        "not cost != 10",
        "cost > attack",
        "8 < attack <= 9.5",
        "cost in [1, 10] and attack not in [1, 10] and attack in range(10)",
        "cost != '010' and 'X' != 0 and 'b' > 'a' and '1' in cost",
        "[cost, attack] | max == '10' and [cost, attack] | min == '9'",
        "[cost, attack, '−1'] | sort | join(' ') == '−1 9 10'",
        "([{'n': attack}, {'n': cost}] | sort(true, attribute='n') | first).n == 10",
        "[cost, attack] | select('gt', 9) | list == ['10']",
        "'−1' | int == -1 and '1,5' | float == 1.5 and 'X' | int == 0",
    ],
)
def test_cells_that_hold_numbers_compare_as_numbers(condition):
    assert value(f"{{{{ {condition} }}}}", cost="10", attack="9") is True


@pytest.mark.parametrize("cell", ["1,200", "25%"])
def test_a_number_that_could_be_read_two_ways_is_never_0(cell):
    with pytest.raises(BadValue, match=r"not a plain number|could be 1200 or"):
        value("{{ cost | int }}", cost=cell)


@pytest.mark.parametrize(
    "source",
    ["Range {{ range }}", "{{ name.upper }}", "{{ 'a' ~ name['title'] }}", "{{ row.keys }}"],
)
def test_a_function_is_never_printed(source):
    with pytest.raises(BadValue):
        value(source, name="Ace", row={})


def test_a_column_may_be_called_range():
    assert value("{{ range }}: {{ range(range | int) | join }}", range="3") == "3: 012"


@pytest.mark.parametrize("typed", ["Card Name", "card-name"])
def test_a_header_written_as_typed_gets_its_name(typed):
    with pytest.raises(BadValue) as refusal:
        value(f"{{{{ {typed} }}}}", card_name="Ace", on_card=False)
    assert refusal.value.hint == "Did you mean 'card_name'?"


def test_spaces_after_a_tag_add_no_blank_line():
    source = "{% for n in range(2) %} \t\n| {{ n }} |\n{% endfor %} \nend"
    assert render_text(TextTemplate(source, "rules.md"), {}) == "| 0 |\n| 1 |\nend"


def test_a_cell_is_never_read_as_a_template():
    assert value("{{ cell }}!", cell="{{ 7*7 }}") == "{{ 7*7 }}!"


@pytest.mark.parametrize(
    "source", ["{{ cots }}", "{{ cots | int }}", "a {{ cots }}", "{{ row.cots }}"]
)
def test_a_misspelt_name_gets_the_nearest(source):
    with pytest.raises(BadValue) as refusal:
        value(source, cost="1", row={"cost": "1"})
    assert refusal.value.hint == "Did you mean 'cost'?"


@pytest.mark.parametrize(
    "source",
    [
        "{{ name.__class__ }}",
        "{{ range.__globals__ }}",
        "{{ name['__class__'].__mro__ }}",
        "{{ [name] | map(attribute='__class__') | join }}",
        "{{ '{0.__class__}'.format(name) }}",
        "{{ name.ljust(9) }}",
        "{{ row.clear() }}",
        "{% include 'game.yaml' %}",
        "{{ lipsum(5) }}",
    ],
)
def test_a_template_cannot_reach_python(source):
    with pytest.raises(BadValue):
        value(source, name="Ace", row={"a": "b"})


@pytest.mark.parametrize(
    "source",
    [
        "{{ 9 ** (9 ** 9) }}",
        "{{ 1 < 1e999 }}",
        "{{ 'x' * 10 ** 10 }}",
        "{{ [[0] * 9999] * 9999 }}",
        "{{ '%999999999d' % 1 }}",
        "{{ '%*d' | format(999999999, 1) }}",
        "{{ range(10 ** 9) | list }}",
        "{{ range(9999) | join('x' * 99999) }}",
        "{{ ('x' * 9999) | replace('x', 'y' * 99999) }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% for a in range(9999) %}" + "x" * 999 + "{% endfor %}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 40,
        "{% set a = 1 %}" + "{% set a = [a, a] %}" * 60 + "{{ a | string }}",
        "{% set a = 'x' * 99999 %}{% for n in range(9999) %}{% set b = a[1:] %}{% endfor %}",
        "{{ 1 }}" * 30_000,
        "{% set a = 9 %}" + "{% set a = a * a %}" * 40,
        "{% macro f(n) %}{{ f(n - 1) ~ f(n - 1) if n }}{% endmacro %}{{ f(40) }}",
    ],
    ids=lambda source: source[:40],
)
def test_runaway_work_is_refused_by_the_name_of_its_limit(source):
    with pytest.raises(BadValue, match=r"template (work|output|length) limit"):
        value(source)


@pytest.mark.parametrize(
    "fault", ["{{ nothing }}", "{% if %}", "{{ 1 / 0 }}", "{{ 1 | nofilter }}"]
)
def test_a_fault_in_a_text_template_names_its_line(fault):
    with pytest.raises(ContentError) as failure:
        render_text(TextTemplate(f"one\ntwo\n{fault}\nfour", "rules.j2"), {})
    assert str(failure.value.findings[0].place) == "rules.j2:3"


def test_a_value_in_a_rulebook_keeps_its_emphasis_and_is_otherwise_text():
    template = TextTemplate("{% macro m() %}# {{ x }}{% endmacro %}{{ m() }}", "")
    written = render_text(template, {"x": "**a**|![b](c)\n2*3 :coin:"}, MARKDOWN)
    assert written == r"# **a**\|\!\[b\]\(c\) 2\*3 :coin:"


def test_any_expression_gives_a_value_or_a_refusal_with_a_hint():
    chance = random.Random(0)
    atoms = ["1", "0", "-3", "2.5", "'a'", "name", "row", "[1, 'b']", "none", "missing", "range(3)"]
    joints = [" + ", " * ", " / ", " % ", " ** ", " ~ ", " in ", " < ", " if ", " and "]
    filters = ["join", "sum", "int", "sort", "round", "batch(0)", "lighter(1)", "dictsort", "first"]
    refusals = 0
    for _ in range(500):
        left, right = chance.choices(atoms, k=2)
        source = f"{{{{ ({left}{chance.choice(joints)}{right}) | {chance.choice(filters)} }}}}"
        try:
            value(source, name="Ace", row={"a": "b"})
        except BadValue as refusal:
            refusals += bool(refusal.hint)
            assert refusal.hint, source
    assert 0 < refusals < 500


def test_an_unknown_filter_in_a_branch_fails_only_when_that_is_taken():
    source = "{{ name | shout if loud else name }}"
    assert value(source, name="Ace", loud=False) == "Ace"
    with pytest.raises(BadValue, match="No filter named 'shout'"):
        value(source, name="Ace", loud=True)


def test_formulas_share_the_budget_that_they_are_handed_and_no_other():
    source, shared = "{% for n in range(60000) %}{% endfor %}ok", Budget()
    assert [evaluate(source, {}), evaluate(source, {}), evaluate(source, {}, shared)] == ["ok"] * 3
    with pytest.raises(BadValue, match="template work"):
        evaluate(source, {}, shared)


def test_text_up_to_the_stated_limit_is_allowed():
    assert len(value("{{ 'x' * 200000 }}")) == 200_000
    with pytest.raises(BadValue, match="template output"):
        value("{{ 'x' * 200001 }}")
