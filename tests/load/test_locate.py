"""A path that is not there is answered with files, and not with the bundled games' names."""

from pathlib import Path

import pytest

from generator.core.findings import BadValue
from generator.load.locate import locate


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("deck.xls", "Did you mean 'deck.xlsx'?"),
        ("scan/", "Did you mean 'scans'?"),
        ("cards.xlsx", "Check its name, and that it is in {here}."),
        ("gone/deck.xlsx", "Check its name, and that it is in {gone}."),
    ],
)
def test_a_missing_path_gets_the_nearest_file_or_where_it_was_sought(
    typed, hint, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path("deck.xlsx").touch()
    Path("scans").mkdir()
    with pytest.raises(BadValue) as refusal:
        locate(typed)
    assert refusal.value.code == "missing-game"
    assert refusal.value.hint == hint.format(here=Path.cwd(), gone=Path.cwd() / "gone")
