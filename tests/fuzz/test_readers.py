"""No spoilt input gives a traceback. `python -m tests.fuzz` tries many more."""

import pytest

from tests.fuzz.trials import TRIALS, attempt


@pytest.mark.parametrize("reader", TRIALS)
def test_a_spoilt_input_is_read_or_refused(tmp_path, monkeypatch, reader):
    accepted = False
    for seed in range(100):
        (tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(tmp_path / str(seed))
        accepted |= attempt(reader, seed)
        if accepted and seed >= 5:
            break
    assert accepted, "no input reached the code behind the parser"
