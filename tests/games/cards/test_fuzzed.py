"""Games made or spoilt at random. Each is played, or is refused with a place."""

from random import Random

import pytest

from tests.games.cards import fuzzing


@pytest.mark.parametrize("seed", range(5))
def test_composed_cards_keep_every_card_and_every_secret(tmp_path, seed):
    assert fuzzing.fuzz_composed(tmp_path, Random(seed))


@pytest.mark.parametrize("seed", range(3))
def test_spoilt_sentences_leave_a_game_that_can_be_played(tmp_path, seed):
    assert fuzzing.fuzz_sentences(tmp_path, Random(seed))


@pytest.mark.parametrize(
    ("fuzz", "tries"),
    [(fuzzing.fuzz_play_section, 15), (fuzzing.fuzz_table, 8), (fuzzing.fuzz_record, 20)],
)
def test_a_spoilt_file_is_played_or_refused(tmp_path, fuzz, tries):
    assert {fuzz(tmp_path, Random(seed)) for seed in range(tries)} == {True, False}
