"""Psi's phrases, gathered into a language with one game's names."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import NamedTuple

from generator.games.psi.language.goals import GOAL, GOALS
from generator.games.psi.language.groups import GROUPS
from generator.games.psi.language.lasting import OCCASIONS, TRAITS
from generator.games.psi.language.meanings import REST, Named
from generator.games.psi.language.nouns import FACTS, TARGETS
from generator.games.psi.language.rests import RESTS, resting
from generator.games.psi.language.verbs import ABILITIES, verb_of
from generator.model.game import Keyword
from generator.ruletext import common
from generator.ruletext.language import Language
from generator.ruletext.phrasebook import examples
from generator.ruletext.phrases import SENTENCE, Phrase

_OWN_TOPICS = {each.topic for each in (ABILITIES, GROUPS, TARGETS, TRAITS, OCCASIONS, FACTS, GOALS)}
_TABLES: tuple[Iterable[Phrase], ...] = (
    ABILITIES,
    RESTS,
    GROUPS,
    TARGETS,
    TRAITS,
    common.TRIGGERS,
    OCCASIONS,
    common.SEQUENCES,
    common.CHOICES,
    common.CONDITIONS,
    FACTS,
    GOALS,
    common.NUMBERS,
    [each for each in common.DURATIONS if each.meaning is common.ForTurns],
)


class Ruling(NamedTuple):
    """What a rulebook says of a phrase that its game uses."""

    topic: str
    verb: str
    """Blank unless the phrase is a verb."""
    example: str
    text: str


_ON_TRIGGERS = Ruling(
    common.TRIGGERS.topic,
    "",
    "When",
    "A trigger waits for the ability that set it off to finish, and works even for a waiting "
    "creature. Triggers resolve for the player to move first, then in seat order, and each at "
    "most once for one decision. Its owner makes any choice. An effect with no target is "
    "skipped. A creature that a trigger summons sets off none of its own until the next "
    "decision. Nobody wins or is out until all are resolved.",
)
_ON_SEQUENCES = Ruling(
    common.SEQUENCES.topic,
    "",
    "Then",
    "An ability needs a target for its first part. Do the other parts in order, and skip any "
    "that has none. “It” is the last creature that was a target.",
)


def language_of(
    cards: Iterable[Named], territories: Iterable[Named], keywords: Mapping[str, Keyword]
) -> Language:
    names = {"card": _spellings(cards), "territory": _spellings(territories)}
    return Language(_TABLES, names, keywords, (SENTENCE, GOAL))


def rulings(
    language: Language, used: set[Phrase], verbs: Set[str], chains: bool
) -> Iterator[Ruling]:
    """In the phrasebook's order. A verb's goes by the verb, however it was worded."""
    given = {""}
    for phrase, example in examples(language).items():
        if verb := REST if phrase.meaning is resting else verb_of(phrase.meaning):
            if verb in verbs:
                yield Ruling(ABILITIES.topic, verb, example, phrase.note)
        elif phrase in used and phrase.note not in given and phrase.topic in _OWN_TOPICS:
            given.add(phrase.note)
            yield Ruling(phrase.topic, "", example, phrase.note)
    if chains:
        yield _ON_SEQUENCES
    if any(phrase.meaning is common.When for phrase in used):
        yield _ON_TRIGGERS


def _spellings(things: Iterable[Named]) -> dict[str, object]:
    """Each by its printed name, and by its id if that is another word."""
    things = list(things)
    by_name: dict[str, object] = {each.name: each for each in things}
    taken = {name.casefold() for name in by_name}
    return by_name | {each.id: each for each in things if each.id.casefold() not in taken}
