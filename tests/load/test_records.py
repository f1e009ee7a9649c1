import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core import limits
from generator.core.findings import ContentError
from generator.load.records import read_record

RECORD = "# Café night\nroll 3\n\n  # aside\nwalk à b | 2\n"


@pytest.mark.parametrize(
    "data",
    [
        RECORD.encode(),
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        ("\ufeff" + RECORD).encode("utf-16-be"),
        RECORD.encode("cp1252"),
        RECORD.replace("\n", "\r\n").encode(),
        RECORD.replace("\n", "\r").encode(),
        RECORD.rstrip().encode(),
        RECORD.replace(" ", "\u00a0\t ").encode(),
        RECORD.replace("\n", "\n\ufeff\u200b").encode(),
        RECORD.replace("à", "a\u0300").encode(),
        RECORD.replace("aside", "a\u2028side\x0c").encode() + b"\x1a",
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "game.txt").write_bytes(data)
    lines = read_record(tmp_path / "game.txt")
    assert [(text, place.line) for text, place in lines] == [("roll 3", 2), ("walk à b | 2", 5)]


@pytest.mark.parametrize(
    ("data", "said", "line"),
    [
        (None, "there is no file", None),
        (b"\x89PNG\0\0", "not a text file", None),
        (b"\n" * (limits.RECORD_SIZE.most + 1), "record size limit", None),
        (b"pass\n" * 60_000, "record length limit", 50_001),
        (b"pass\n" + b"x" * 20_000, "length limit", 2),
    ],
    ids=["missing", "binary", "huge", "long", "wide"],
)
def test_what_cannot_be_read_is_named(tmp_path, data, said, line):
    if data is not None:
        (tmp_path / "game.txt").write_bytes(data)
    with pytest.raises(ContentError, match=said) as failure:
        read_record(tmp_path / "game.txt")
    (finding,) = failure.value.findings
    assert finding.place.file.endswith("game.txt")
    assert finding.place.line == line


@given(st.binary() | st.text().map(lambda text: text.encode("utf-16")))
def test_any_bytes_give_tidy_lines_or_a_finding(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed.txt"
    path.write_bytes(data)
    try:
        lines = read_record(path)
    except ContentError as failure:
        assert failure.findings[0].code == "unreadable"
    else:
        assert all(text == text.strip() != "" and text[0] != "#" for text, _ in lines)
