"""Each picture in the manual is what its example prints."""

import pytest

from tests.pictures.examples import PICTURES, examples
from tests.pictures.likeness import difference


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.name)
def test_an_example_prints_its_picture(example, tmp_path):
    assert not difference(example.file, example.draw(tmp_path))


def test_every_picture_has_one_example():
    assert sorted(example.file for example in examples()) == sorted(PICTURES.glob("*.png"))
