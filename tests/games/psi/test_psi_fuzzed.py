"""Whatever the phrases can be made to say, bots play it and its records are read."""

import pickle
from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest

from generator.core.findings import BadValue, Findings
from generator.games.psi import plugin
from generator.games.psi.language.cells import read_cell
from generator.games.psi.language.meanings import VERBS
from generator.games.psi.prepare import language_for
from generator.ruletext.phrases import SLOT, written_out
from tests.games.psi.composer import CARDS, GROUNDS
from tests.support.psi import as_read

ODD_WORDS = [
    "",
    "all",
    "(2)",
    "(9)",
    "siren",
    "field",
    "-0,0",
    "9" * 12 + ",1",
    "²",
    *sorted(VERBS),
]


class Babbler:
    """Writes sentences by choosing wordings at random."""

    def __init__(self, random):
        self.random, self.language = random, language_for(as_read())
        self.phrases = defaultdict(list, digits=[["1"], ["2"], ["0", "3", "999"]])
        for kind, names in self.language.names.items():
            self.phrases[kind].append(list(names))
        usable = self.language.grammar.usable(self.language.kinds)
        for phrase in (each for each in self.language.phrases if each in usable):
            self.phrases[phrase.kind].append([t for w in phrase.wordings for t in written_out(w)])

    def text(self, kind, depth=0):
        if depth > 9:
            raise RecursionError
        wording = self.random.choice(self.random.choice(self.phrases[kind]))
        return SLOT.sub(lambda slot: self.text(slot[2], depth + 1), wording)

    def understood(self, holder):
        while True:
            with suppress(RecursionError):
                text = self.text(self.random.choice(["sentence", "effect"]))
                is_short = len(text.split()) < 20
                if is_short and read_cell(self.language, text, {}, holder).reading.sentences:
                    return f"{text}. "


@pytest.mark.parametrize("seed", range(6))
def test_a_game_of_random_sentences_is_reviewed_played_and_recorded(seed):
    babbler = Babbler(random := Random(seed))
    settings = [f"rules.players={2 + seed % 3}", "rules.spawn_cost=0"]
    settings.append(f"territories.{random.choice(GROUNDS)}.effect={babbler.understood('tile')}")
    for card in random.sample(CARDS, 5):
        text = "".join(babbler.understood("land creature") for _ in range(2))
        settings.append(f"{card}.ability={text}")
    game = plugin.prepare(as_read(*settings), findings := Findings())
    plugin.review(game, findings)
    rules = pickle.loads(pickle.dumps(plugin.rules(game)))
    bots = [rules.bot(name, random) for name in ("random", *random.sample(sorted(rules.bots), 3))]
    state = rules.start(None)
    while not state.outcome and state.round <= 12:
        decision = state.settle(bots[state.player].choose(state), random)
        line = state.write(decision)
        assert state.write(state.read(line)) == line
        assert state.describe(decision) and state.picture().squares
        words = line.split()
        words[random.randrange(len(words))] = random.choice(ODD_WORDS)
        with suppress(BadValue):
            state.read(" ".join(words))
        state.play(decision, None)
