"""The manual's charts, and the tutorial's cards, are what Cutsheet prints today."""

import pytest

from tests.pictures.likeness import difference
from tests.pictures.manual import PICTURES


@pytest.mark.parametrize("file", PICTURES, ids=lambda file: file.stem)
def test_a_picture_in_the_manual_is_up_to_date(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert not difference(file, PICTURES[file]()), "Renew it: python -m tests.pictures.manual"
