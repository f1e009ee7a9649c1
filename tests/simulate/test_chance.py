from random import Random

import pytest

from generator.core.findings import Place
from generator.load.records import RecordLine
from generator.simulate.chance import ReadChance, WrittenChance
from generator.simulate.replay import follow_record
from tests.support.poker import poker


def followed(*lines):
    numbered = [RecordLine(text, Place("game.txt", n)) for n, text in enumerate(lines, 1)]
    return follow_record(poker(), numbered)


@pytest.mark.parametrize("seed", range(10))
def test_what_chance_wrote_is_what_it_reads(seed):
    random, lines = Random(seed), []
    deck = random.choices(["Ace", "a | b", "#1", "Two  words", "", "É"], k=random.randrange(70))

    def deal(chance):
        cards = deck.copy()
        chance.shuffle(cards)
        return cards, chance.pick(range(1, 7))

    dealt = deal(WrittenChance(random, lines))
    read = ReadChance(lines)
    assert deal(read) == dealt
    read.expect_no_more()


def test_a_record_gives_the_deal():
    replayed = followed("Chance: jack|KING | queen", "Bet", "bet")
    assert replayed.position.outcome.scores == (-2, 2)
    assert [(step.action, step.line) for step in replayed.steps] == [("bet", 2), ("bet", 3)]


@pytest.mark.parametrize(
    ("lines", "line", "said"),
    [
        (["bet"], 1, "does not say all that chance decided"),
        (["chance: jack | king"], 1, "does not say all that chance decided"),
        (["chance: jack | jack | king"], 1, "cannot give 'jack'"),
        (["chance: jack | king | queen | ace"], 1, "'ace', but it is not due"),
        (["chance: jack | king | queen", "bet", "chance: 4"], 2, "'4', but it is not due"),
        (["chance: jack | king | queen", "raise"], 2, "not a legal move"),
        (["chance: jack | king | queen", "bet", "pass", "bet"], 4, "already over"),
    ],
)
def test_a_record_that_does_not_fit_is_refused(lines, line, said):
    fault = followed(*lines).fault
    assert (fault.code, fault.place.line) == ("illegal-line", line)
    assert said in fault.message
