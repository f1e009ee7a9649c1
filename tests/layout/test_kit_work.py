"""The limit on a whole kit's template work."""

import pytest

from generator.core.findings import BadValue
from generator.layout.jinja.budget import KitBudget
from tests.support.cli import findings_of, run, write_deck

# About 90,000 steps, which is within the limit for one face.
HEAVY = "{% for n in range(90) %}{{ '' if ('x' * 99000) else '' }}{% endfor %}"
PLAIN = "elements: [{type: text, text: '{{ name }}', inset: 5mm}]"
ROWS = "name\n" + "".join(f"Card {n}\n" for n in range(500))


def spend_on_each(steps):
    """How many pieces were begun."""
    budget, begun = KitBudget(), []
    try:
        for each in budget.paced(steps):
            begun.append(each)
            budget.for_one().spend(each)
    except BadValue as refusal:
        assert "kit template work limit" in refusal.message
    return len(begun)


@pytest.mark.parametrize(
    ("steps", "begun"),
    [
        ([2_000] * 50_000, 50_000),
        ([22_000] * 100, 100),
        ([22_001] * 100, 50),
        ([8_000] * 60 + [50] * 440, 500),
        ([100_000] * 2 + [500] * 5_000, 5_002),
        ([500] * 5_000 + [100_000] * 30, 5_021),
    ],
)
def test_only_unusual_work_counts_and_its_pace_is_judged_early(steps, begun):
    assert spend_on_each(steps) == begun


@pytest.mark.parametrize(
    ("template", "table", "more"),
    [
        (f'elements: [{{type: text, text: "{HEAVY}"}}]', ROWS, ""),
        (
            f'elements: [{{type: text, text: "{HEAVY}{{{{ piece.copy }}}}", inset: 5mm}}]',
            "name,copies\nAce,500\n",
            "",
        ),
        (f'elements: [{{type: text, text: "{HEAVY}x", same_size: true}}]', ROWS, ""),
        (PLAIN, ROWS, f'    where: "{HEAVY}{{% if name %}}true{{% endif %}}"\n'),
        (PLAIN, ROWS, f'    back: "{HEAVY}card.yaml"\n'),
        (PLAIN, ROWS, "    wording: wording.j2\n"),
        (PLAIN, ROWS, f'    expect: {{each: ["{HEAVY}true"]}}\n'),
    ],
    ids=["rows", "copies", "same_size", "where", "template name", "wording", "expect"],
)
def test_each_use_of_a_template_is_held_to_the_limit(tmp_path, template, table, more):
    deck = write_deck(tmp_path, template, table, more)
    (deck / "wording.j2").write_text(HEAVY)
    (refusal,) = (each for each in findings_of(deck) if "kit template work" in each["message"])
    assert refusal["file"].endswith("game.yaml")
    assert refusal["line"]


def test_a_few_elaborate_faces_are_built(tmp_path):
    template = f'elements: [{{type: text, text: "{HEAVY}{{{{ name }}}}", inset: 5mm}}]'
    deck = write_deck(tmp_path / "deck", template, "name\nA\nB\nC\nD\nE\n")
    assert run("build", deck, "--out", tmp_path / "out").exit_code == 0
