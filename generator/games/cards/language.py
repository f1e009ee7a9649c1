"""The card engine's phrases, with one game's names."""

from collections.abc import Iterable, Mapping

from generator.games.cards.materials import KEYWORD, NAME, Materials
from generator.games.cards.phrases import (
    amounts,
    arithmetic,
    blocks,
    choices,
    combat,
    comparing,
    counters,
    damage,
    descriptions,
    endings,
    facts,
    history,
    lasting,
    marks,
    moving,
    others,
    picks,
    places,
    players,
    prices,
    rearranging,
    repeating,
    restraints,
    selections,
    subjects,
    tricks,
    triggers,
    turns,
    wishes,
)
from generator.model.game import Keyword
from generator.ruletext import common
from generator.ruletext.language import Language
from generator.ruletext.phrases import SENTENCE
from generator.ruletext.words import stems

HEADING = "heading"

_EXAMPLE_ZONES = {"discard": -2, "deck": -1}
"""Examples take the zones in this order, lowest first."""

_TABLES = (
    moving.MOVING,
    rearranging.REARRANGING,
    counters.COUNTERS,
    prices.PRICES,
    choices.CHOICES,
    combat.COMBAT,
    damage.DAMAGES,
    tricks.TRICKS,
    restraints.RESTRAINTS,
    marks.MARKS,
    lasting.LASTING,
    turns.TURNS,
    subjects.SUBJECTS,
    repeating.REPEATING,
    blocks.HEADINGS,
    common.SEQUENCES,
    common.CHOICES,
    common.CONDITIONS,
    facts.FACTS,
    common.TRIGGERS,
    triggers.TRIGGERS,
    common.DURATIONS,
    players.PLAYERS,
    others.OTHERS,
    places.PLACES,
    selections.SELECTIONS,
    picks.PICKS,
    descriptions.DESCRIPTIONS,
    comparing.COMPARING,
    common.NUMBERS,
    amounts.AMOUNTS,
    arithmetic.ARITHMETIC,
    history.HISTORY,
    endings.ENDINGS,
    wishes.WISHES,
)


def card_language(
    materials: Materials, keywords: Mapping[str, Keyword], phases: Iterable[str] = ()
) -> Language:
    # Types before titles, since they make the better examples.
    columns = sorted(materials.word_columns, key=lambda column: column in (NAME, KEYWORD))
    values = [value for column in columns for value in materials.values(column)]
    values += (word for word, keyword in keywords.items() if keyword.means)
    counter_names = _named([*materials.counters, *materials.shared_counters])
    if materials.score in counter_names and not {stems("point")} & set(map(stems, counter_names)):
        counter_names["points"] = "score"
    counter_names["score"] = counter_names[materials.score] = "score"
    features = [column for kind in materials.kinds for column in kind.words]
    names = {
        "zone": _named(sorted(materials.zones, key=lambda zone: _EXAMPLE_ZONES.get(zone, 0))),
        "counter": counter_names,
        "column": _named(materials.columns),
        "feature": _named([*columns, *features]),
        "value": _named(values),
        "mark": _named(materials.marks),
        "phase": _named(phases),
    }
    return Language(_TABLES, names, keywords, (SENTENCE, endings.ENDING, HEADING, wishes.WISH))


def _named(names: Iterable[str]) -> dict[str, object]:
    """Of names that read alike, such as `Coin` and `coins`, the first stands for all."""
    first: dict[tuple[str, ...], str] = {}
    for name in names:
        first.setdefault(stems(name), name)
    return {name.replace("_", " "): name for name in first.values()}
