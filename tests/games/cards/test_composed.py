"""Games of sentences composed at random from the phrase tables. None may break the engine."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import pytest

from generator.games.cards.language import card_language
from generator.pipeline import playable_rules
from generator.ruletext.phrases import SLOT, Unfit, written_out
from generator.simulate.chance import Chance
from generator.simulate.state import EndlessTurn
from tests.games.cards.support import CARDS, ZONES, opened

PARTS = {
    "players": 3,
    "zones": {
        **ZONES,
        "deck": {**ZONES["deck"], "refill_from": "discard"},
        "discard": {"seen_by": "top"},
    },
    "setup": ["Shuffle the deck.", "Each player draws 3 cards."],
    "turn": ["Draw a card.", "Play a card to your field.", "You may attack with a card."],
    "end": ["The game ends after 5 rounds.", "A player with 0 life is out."],
}
DECK = [
    {**card, "copies": 3, "suit": "Sun" if number % 2 else "Moon", "rank": number}
    for number, card in enumerate(CARDS)
]


class Composer:
    def __init__(self):
        game, _ = opened(cards=DECK, **PARTS)
        self.language = card_language(game.setup.script.materials, {})
        self.wordings = defaultdict(list, digits=[["0"], ["1"], ["2"], ["3"]])
        for kind, names in self.language.names.items():
            self.wordings[kind] += [[name] for name in names]
        usable = self.language.grammar.usable(["sentence"])
        for phrase in (each for each in self.language.phrases if each in usable):
            self.wordings[phrase.kind].append([t for w in phrase.wordings for t in written_out(w)])

    def text(self, kind, random, depth=0):
        if depth > 9 or not self.wordings[kind]:
            raise RecursionError
        wording = random.choice(random.choice(self.wordings[kind]))
        return SLOT.sub(lambda slot: self.text(slot[2], random, depth + 1), wording)

    def sentence(self, random):
        while True:
            with suppress(RecursionError, Unfit):
                text = self.text(random.choice(["deed", "deed", "sentence"]), random)
                if (
                    len(text.split()) < 20
                    and len(self.language.grammar.readings(text, "sentence")) == 1
                ):
                    return text


@pytest.fixture(scope="module")
def composer():
    return Composer()


@pytest.mark.parametrize("seed", range(6))
def test_composed_cards_keep_every_card_and_every_secret(composer, seed):
    random = Random(seed)
    texts = {
        card["name"]: f"{composer.sentence(random)}. {composer.sentence(random)}." for card in DECK
    }
    rules = playable_rules(*opened(cards=DECK, texts=texts, **PARTS))
    for _ in range(3):
        with suppress(EndlessTurn):
            state = rules.start(Chance(random))
            for _ in range(60):
                if state.outcome:
                    break
                twin = state.redealt(state.player, random)
                assert twin.view(state.player) == state.view(state.player), texts
                state = random.choice([state, twin])
                legal = state.legal()
                assert len(set(map(state.write, legal))) == len(legal), texts
                state.play(random.choice(legal), Chance(random))
                names = Counter(state.card_name(card) for pile in state.piles for card in pile)
                assert names == dict.fromkeys(texts, 3), texts
