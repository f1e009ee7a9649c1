"""Where a report opens the game behind a finding."""

import pytest

from generator.core.findings import NOWHERE, Finding
from generator.simulate.picture import Picture, Pile, PileCard, PrintedFace, Readout
from generator.simulate.replay import Moment
from generator.simulate.report.films import opening_of


def moment(score, holder):
    siren = PileCard("Siren", PrintedFace("cards", "siren"))
    return Moment(1, 0, Picture(piles=[Pile("", [siren], holder)], readouts=[Readout("", score)]))


@pytest.mark.parametrize(
    ("code", "subject", "step"),
    [
        ("unfinished-games", "", 3),
        ("unused-ability", "siren", 2),
        ("unused-ability", "never-dealt", 5),
        ("seat-advantage", "seat-1", 5),
    ],
)
def test_a_game_opens_at_the_moment_that_shows_its_finding(code, subject, step):
    moments = list(map(moment, [0, 1, 1, 2, 2, 2], [None, None, 0, 0, None, None]))
    finding = Finding("warning", code, "", "", NOWHERE, (subject,))
    assert opening_of(moments, finding).step == step
