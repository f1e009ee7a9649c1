"""What must hold for any engine's phrases. Call both from the engine's own tests."""

import re
from random import Random

from generator.ruletext.phrasebook import examples
from generator.ruletext.words import stem, stems

WEIGHTY = {"not", "no", "other", "another", "unless", "if", "up", "may", "every", "random"}


def assert_every_example_reads(language):
    """Each example has one reading, which uses its phrase and can be put in plain words."""
    filled = examples(language)
    usable = language.grammar.usable(language.kinds)
    unfilled = [p.example for p in language.phrases if p.example and p in usable - {*filled}]
    assert not unfilled, f"the game has nothing to fill {unfilled} with"
    for phrase, example in filled.items():
        found = language.grammar.readings(example.rstrip("."), phrase.kind)
        assert len(found) == 1, f"{example!r} reads as {[str(each.meaning) for each in found]}"
        assert phrase in found[0].phrases, f"{example!r} does not use {phrase.wordings}"
        assert not re.search(r"\w\(\w+=|<", str(found[0].meaning)), f"{example!r} needs a __str__"


def assert_never_half_read(language, sentences, kind="", seed=0, tries=2):
    """Spoils each valid sentence. What comes of it is read as it is written, or is reported."""
    chance = Random(seed)
    known = language.explainer.vocabulary
    for sentence in sentences:
        meant = language.read(sentence, kind=kind)
        assert meant.sentences and not meant.unread, (sentence, meant.unread)
        words = sentence.rstrip(".").split()
        for _ in range(tries):
            at = chance.randrange(len(words))
            for spoilt in (_misspelt(words, at, chance, known), _with(words, at, "wibble")):
                assert language.read(" ".join(spoilt), kind=kind).unread, spoilt
            for spoilt in (_with(words, at, "not"), [*words, "unless", "it", "rains"]):
                read = language.read(" ".join(spoilt), kind=kind)
                assert read.unread or read.meanings != meant.meanings, spoilt
            for spoilt in (words[:at], words[at + 1 :], _swapped(words, at)):
                read = language.read(" ".join(spoilt), kind=kind)
                if spoilt and not read.unread:
                    _assert_read_as_written(words, spoilt, read, meant)


def _assert_read_as_written(words, spoilt, read, meant):
    kept = stems(" ".join(spoilt))
    numbers = {each for each in kept if each.isdigit() and int(each) > 1}
    assert numbers <= {*stems(read.plain)}, (spoilt, read.plain)
    if {*stems(" ".join(words))}.difference(kept) & {*map(stem, WEIGHTY)}:
        assert read.meanings != meant.meanings, (words, spoilt)


def _with(words, at, word):
    return [*words[:at], word, *words[at:]]


def _swapped(words, at):
    return [*words[:at], *reversed(words[at : at + 2]), *words[at + 2 :]]


def _misspelt(words, at, chance, known):
    """With a letter added, dropped or changed, so as to make a word that is not known."""
    while True:
        letters = list(words[at])
        place = chance.randrange(len(letters))
        letters[place : place + chance.randrange(2)] = chance.choice(["", *"aeioqtz"])
        if any(each.isalpha() and each not in known for each in stems("".join(letters))):
            return [*words[:at], "".join(letters), *words[at + 1 :]]
