"""Turns the creature table into typed creatures."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

from generator.core.findings import BadValue, did_you_mean
from generator.core.limits import PSI_TEXT
from generator.core.words import counted, slug
from generator.games.psi.columns import COLUMNS_IN_SENTENCES, NUMBER_COLUMNS, NumberColumn
from generator.games.psi.language.cells import Holder, RuleCell, read_cell
from generator.games.psi.language.meanings import CARRYING, STUN
from generator.games.psi.language.printed import PrintedSentence, printed_sentences
from generator.games.psi.language.rests import resting
from generator.games.psi.language.traits import Body, BodyTrait
from generator.games.psi.setup import Creature, PsiSettings, Territory
from generator.games.rows import Row
from generator.ruletext.columns import fill_columns
from generator.ruletext.language import Language
from generator.ruletext.reading import as_sentence

CREATURE_COLUMNS = ("territory", "ability"), ("name", *NUMBER_COLUMNS)
"""Those that are required, and those that are not."""

USUAL_SHORT_FORMS = {
    "kill": "**Kill** {targets} enemy within {range} squares.",
    "stun": "**Stun** {targets} enemy within {range} squares for {rounds} turns.",
    "convert": "With {group} of these ready, **convert** an enemy within {range} squares of each.",
    "teleport": "**Teleport** another creature within {range} squares, "
    "sending it up to {distance} squares.",
}
"""What these words mean in a game file that does not declare them."""

_LONE_WORD = re.compile(r"((?:^|(?<=\.))\s*)\**([\w-]+)\**(?:\.|\Z|(?=\n\**[A-Z]))")


def leaves_wording_to_template(row: Row, settings: PsiSettings) -> bool:
    """A game that does not declare a short form has a template that words it."""
    word = slug(row["ability"])
    return word in USUAL_SHORT_FORMS and word not in map(slug, settings.abilities)


def read_creature(
    row: Row, home: Territory | None, settings: PsiSettings, language: Language
) -> Creature | None:
    """`home` is None if the territory is at fault. The rest of the row is still checked."""
    forms = {slug(word): means for word, means in (USUAL_SHORT_FORMS | settings.abilities).items()}
    is_short = slug(row["ability"]) in forms
    text = forms[slug(row["ability"])] if is_short else _spelt_out(row.as_typed("ability"), forms)
    holder: Holder = "water creature" if home and home.water else "land creature"

    # A longer text is refused below.
    quoted = fill_columns(text[: PSI_TEXT.most], dict.fromkeys(NUMBER_COLUMNS, "1")).columns
    columns = NUMBER_COLUMNS if is_short else COLUMNS_IN_SENTENCES
    numbers = _numbers(row, [name for name in columns if name in quoted], columns)
    if row.faulty:
        _numbers(row, ["rest", "speed"])
        return None
    cells = {name: str(NUMBER_COLUMNS[name].printed(n)) for name, n in numbers.items()}
    fields = {**row.piece.fields, **cells}
    if (cell := row.read("ability", lambda _: read_cell(language, text, fields, holder))) is None:
        return None
    words = [*forms, *language.keywords]
    if not is_short and row.read("ability", lambda word: _known(word, cell, words)) is None:
        _numbers(row, [name for name in NUMBER_COLUMNS if row[name]])
        return None

    swims = holder == "water creature"
    body = reduce(Body.given, cell.traits, Body(swims, roams=swims, cost=settings.spawn_cost))
    applied = _numbers(row, _columns_that_apply(cell, body))
    if not cell.reading.unread:
        _warn_of_the_unused(row, {*numbers, *applied}, body, is_short)
    if row.faulty or not home:
        return None
    if "speed" in applied:
        body = body.given(BodyTrait("speed", applied["speed"]))
    sentences = printed_sentences(language, cell, holder)
    if rest := applied.get("rest"):
        _add_rest(cell, sentences, rest)
    if ("speed" in applied and row["speed"]) or (is_short and not _gives_speed(cell)):
        sentences.append(PrintedSentence(as_sentence(body.movement), "trait", "speed", True))
    return Creature(
        row.piece.id,
        row.name,
        row.piece.copies,
        home,
        body,
        tuple(cell.abilities),
        tuple(cell.reactions),
        tuple(cell.auras),
        cell.reading,
        tuple(sentences),
        numbers | applied if is_short else _figures(cell, body),
        row.piece.place,
    )


def _spelt_out(text: str, forms: Mapping[str, str]) -> str:
    """With each short form that stands as a sentence among others, as in “kill. Flies.”"""

    def meaning(word: re.Match[str]) -> str:
        means = forms.get(slug(word[2]))
        return word[0] if means is None else f"{word[1]}{means.rstrip('. ')}."

    return _LONE_WORD.sub(meaning, text)


def _numbers(
    row: Row, names: list[str], columns: Mapping[str, NumberColumn] = NUMBER_COLUMNS
) -> dict[str, int]:
    found = {name: row.read(name, columns[name].parse, columns[name].blank) for name in names}
    return {name: number for name, number in found.items() if number is not None}


def _known(text: str, cell: RuleCell, words: list[str]) -> str:
    """A sentence that is not understood can be tried on paper, but one word is a slip."""
    if not text:
        raise BadValue("is blank", "Write what the creature does.", "unknown-ability")
    if " " not in text and not cell.reading.sentences and slug(text) not in map(slug, words):
        hint = f"{did_you_mean(text, words)} Or write a sentence: see `cutsheet phrases`."
        raise BadValue(f"{text!r} is not an ability", hint, "unknown-ability")
    return text


def _gives_speed(cell: RuleCell) -> bool:
    return any(trait.name in ("speed", "roams") for trait in cell.traits)


def _columns_that_apply(cell: RuleCell, body: Body) -> list[str]:
    """`rest` and `speed` apply unless the text gives its own."""
    is_given = {
        "rest": all(ability.has_rest for ability in cell.abilities),
        "speed": body.roams or _gives_speed(cell),
    }
    return [column for column in is_given if not is_given[column]]


def _warn_of_the_unused(row: Row, used: set[str], body: Body, is_short: bool) -> None:
    for column in NUMBER_COLUMNS:
        if row[column] and column not in used:
            reason = f"{slug(row['ability']) if is_short else 'its text'} does not use it"
            if column == "speed" and body.roams:
                reason = "a water creature goes to any free water tile"
            hint = f"Leave {column} blank" + (
                "." if is_short else f", or write {{{column}}} in the text."
            )
            row.warn("ignored-field", f"{column} {row[column]!r} has no effect: {reason}", hint)


def _add_rest(cell: RuleCell, sentences: list[PrintedSentence], turns: int) -> None:
    """To each ability that has none of its own, in play and in print."""
    rested = [ability for ability in cell.abilities if not ability.has_rest]
    cell.abilities = [
        replace(ability, then=(*ability.then, resting(turns))) if ability in rested else ability
        for ability in cell.abilities
    ]
    wait = f"for {counted(turns, 'turn')}."
    if len(cell.abilities) == 1 and sentences[-1].kind == "ability":
        who = "each rests" if rested[0].group > 1 else "rest"
        typed = sentences[-1].text
        stop = "" if typed.rstrip("*_)").endswith((".", "!")) else "."
        sentences[-1] = sentences[-1]._replace(text=f"{typed}{stop} Then {who} {wait}")
    else:
        which = "an ability" if len(rested) == len(cell.abilities) else "any other ability"
        sentences.append(PrintedSentence(f"After {which}, rest {wait}", "trait", "rest", True))


def _figures(cell: RuleCell, body: Body) -> dict[str, int]:
    """A lone ability's numbers, under the columns that would hold them."""
    figures = {}
    if len(cell.abilities) == 1:
        (ability,) = cell.abilities
        deed = ability.deed
        if deed.target.whose != "this":
            figures["range"] = deed.target.range
        if not deed.per and (deed.verb in CARRYING or deed.verb == STUN):
            figures["rounds" if deed.verb == STUN else "distance"] = deed.amount
        if ability.group > 1:
            figures["group"] = ability.group
        figures["rest"] = ability.rest
    return figures if body.roams else figures | {"speed": body.speed}
