import csv
import io
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.core.bundled import BUNDLED_CONTENT
from generator.core.findings import ContentError, Findings, Place
from generator.load.tables import table_from_rows
from tests.support.tables import cells, problems, read


@pytest.fixture
def deck(tmp_path):
    def write_and_read(content, name="deck.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read(path, **options)

    return write_and_read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_gives_the_same_text(deck, encoding):
    table, _ = deck("name,text\r\nCafé,Très bon\r\n".encode(encoding))
    assert (table.columns, cells(table)) == (("name", "text"), [["Café", "Très bon"]])


def test_a_guessed_code_page_is_a_warning_with_a_sample_and_the_flag(deck):
    _, findings = deck("name\nCafé\n".encode("cp1252"))
    [warning] = [each for each in findings if each.severity == "warning"]
    assert "'Café'" in warning.message
    assert "--encoding" in warning.hint


def test_a_named_code_page_is_obeyed(deck):
    table, findings = deck("name\nCafé\n".encode("cp850"), encoding="cp850")
    assert (cells(table), problems(findings)) == ([["Café"]], [])


@pytest.mark.parametrize("encoding", ["klingon", "zlib", "rot13", "unicode_escape", "utf-8"])
def test_a_wrong_encoding_is_refused(deck, encoding):
    with pytest.raises(ContentError, match=encoding):
        deck(b"name\nCaf\xe9\n", encoding=encoding)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("name,text\nSift,Draw; discard", [["Sift", "Draw; discard"]]),
        ("name;text\nSift;Draw, discard", [["Sift", "Draw, discard"]]),
        ("name\ttext\nSift\tDraw, then; go", [["Sift", "Draw, then; go"]]),
        ("sep=|\nname|text\nSift|a,b", [["Sift", "a,b"]]),
        ("Deck, v2\nname;text\nSift;Draw, discard", [["Sift", "Draw, discard"]]),
        ("name\nHello, world\nWell, well\nOh, no", [["Hello, world"], ["Well, well"], ["Oh, no"]]),
        ('name,text\nA,"x\r\ny"\nB,"z\n""w"""', [["A", "x\ny"], ["B", 'z\n"w"']]),
        ('name, text\nA, "x, y" ', [["A", "x, y"]]),
        (
            'name\ttext\nA\t"Run!" she said\nB\t5" wide',
            [["A", '"Run!" she said'], ["B", '5" wide']],
        ),
        ("name,code\rA,001\rB,a\\nb%nc", [["A", "001"], ["B", "a\\nb%nc"]]),
        (",name,text,,\n,A,x,,\n", [["A", "x"]]),
        ("name,text\nSift,\nCount,Draw\n", [["Sift", ""], ["Count", "Draw"]]),
        ("Deck\nWho,Does,Pays\nA,x,1\nB,y,2", [["A", "x", "1"], ["B", "y", "2"]]),
        ("Hero,Text\nAnn,Fly\nName,Count\n", [["Ann", "Fly"], ["Name", "Count"]]),
    ],
)
def test_cells_are_read_as_typed(deck, text, rows):
    table, findings = deck(text)
    assert (cells(table), problems(findings)) == (rows, [])


def test_clutter_round_the_table_changes_no_card(deck):
    table, findings = deck(
        'My deck,,\n\n NAME , Text ,QTY \nA,"x\ny",3\n,,\nB,z,0\n' + ",,\n" * 974
    )
    assert [(p.id, p.copies, p.place.line) for p in table.pieces] == [("a", 3, 4), ("b", 0, 7)]
    assert table.columns == ("NAME", "Text", "QTY")
    assert any("row 3 is the header" in f.message and "--no-header" in f.hint for f in findings)


@pytest.mark.parametrize(
    "header", ["Qty", "Quantity", "Count", "Copies", "card-count", "Quantité", "Anzahl", "Cantidad"]
)
def test_the_copies_column_is_found_and_announced(deck, header):
    table, findings = deck(f"name,{header}\nA,3\n")
    assert table.pieces[0].copies == 3
    assert any(header in f.message and "--copies-column" in f.hint for f in findings)


def test_the_lack_of_a_copies_column_is_announced(deck):
    assert any("no copies column" in f.message for f in deck("name,cost\nA,3\n")[1])


def test_a_game_folder_hears_only_what_is_not_obvious(deck):
    assert deck("name,copies\nA,3\n", lone=False)[1] == []
    [note] = deck("name,qty\nA,3\n", lone=False)[1]
    assert "copies_column" in note.hint


def test_every_bad_count_is_an_error_naming_row_and_column(deck):
    _, findings = deck(f"name;qty\nA;two\nB;-1\nC;2.5\nD;2,0\nE;1.000\nF;{'9' * 5000}\n")
    errors = [each for each in findings if each.severity == "error"]
    assert [each.place.line for each in errors] == [2, 3, 4, 6, 7]
    assert "row 2, column 'qty'" in errors[0].message
    assert errors[0].place.file.endswith("deck.csv")


def test_rows_without_copies(deck):
    table, findings = deck("name,text,qty\nSpells,,\nA,x,\nname,text,qty\nB,y,2\n")
    assert [(piece.id, piece.copies) for piece in table.pieces] == [("a", 1), ("b", 2)]
    assert [f.place.line for f in findings if f.code == "skipped-row"] == [2, 4]
    assert problems(findings) == [("warning", "missing-copies", 3)]


@pytest.mark.parametrize(("last", "cards"), [("Total,5", 5), (",5", 5), (",4", 9), ("C,5", 10)])
def test_a_sum_under_the_table_is_not_a_card(deck, last, cards):
    table, _ = deck(f"name,qty\nA,2\nB,3\n{last}\n")
    assert sum(piece.copies for piece in table.pieces) == cards


def test_a_total_row_may_sum_other_columns_too(deck):
    table, findings = deck("name,cost,qty\nA,1,2\nB,4,3\nTotal,5,5\n")
    assert (len(table.pieces), problems(findings)) == (2, [("warning", "skipped-row", 4)])


def test_subtotals_and_a_total_above_a_remark_are_not_cards(deck):
    rows = "A,2\nB,3\nSubtotal,5\nC,1\nD,1\nSubtotal,2\nTotal:,7\nAsk Sam about C\n"
    table, findings = deck(f"name,qty\n{rows}")
    assert [piece.id for piece in table.pieces] == ["a", "b", "c", "d"]
    assert problems(findings) == [("warning", "skipped-row", line) for line in (4, 7, 8)]


@pytest.mark.parametrize("header", ["# of Copies", "Qty (in deck)", "No. of cards", "How many?"])
def test_wordy_headers_for_copies(deck, header):
    assert deck(f"name,{header}\nA,2\n")[0].pieces[0].copies == 2


@pytest.mark.parametrize("header", ["Amount", "#"])
def test_a_column_that_may_be_copies_is_suggested_but_not_used(deck, header):
    table, findings = deck(f"name,{header}\nA,2\n")
    assert table.pieces[0].copies == 1
    assert any(f"is it {header!r}?" in finding.message for finding in findings)


def test_a_well_known_stat_is_not_suggested_as_the_copies(deck):
    _, findings = deck("name,Attack,VP,Stock\nA,2,1,3\nB,4,1,2\n")
    assert "no copies column: one of each (or is it 'Stock'?)" in [f.message for f in findings]


def test_a_stray_nul_is_named_and_not_taken_for_utf_16(deck):
    with pytest.raises(ContentError, match="NUL"):
        deck("name,text\nSift,Draw\0 two\n")


def test_ids_are_unique_and_a_given_id_is_never_taken(deck):
    table, _ = deck("id,name\n,Sift\n,Sift\nsift-2,Other\n,<b>Café</b>%nNoir\n,💡\n")
    assert [piece.id for piece in table.pieces] == ["sift", "sift-3", "sift-2", "cafe-noir", "card"]


@pytest.mark.parametrize(("lone", "severity"), [(True, "warning"), (False, "error")])
def test_a_repeated_id(deck, lone, severity):
    table, findings = deck("id,name\na,One\na,Two\n", lone=lone)
    assert [piece.id for piece in table.pieces] == ["a", "a-2"]
    assert problems(findings) == [(severity, "duplicate-id", 3)]


def test_no_text_is_lost_to_a_missing_or_repeated_header(deck):
    table, findings = deck("name,text,Text\nA,x,y,z\n")
    assert table.pieces[0].fields == {"name": "A", "text": "x", "Text 2": "y", "Column D": "z"}
    assert [code for _, code, _ in problems(findings)] == ["duplicate-column", "unnamed-column"]


def test_an_unclosed_quote_is_an_error_and_swallows_nothing(deck):
    table, findings = deck('name,text\nA,"Draw\nB,"Go, now"\n')
    assert problems(findings) == [("error", "bad-cell", 2)]
    assert cells(table)[1] == ["B", "Go, now"]


def test_a_table_without_a_header(deck):
    text = "3;Sift;Draw, discard\n4;Dig;Go\n"
    table, _ = deck(text, header=False, copies_column="A")
    assert [(piece.id, piece.copies) for piece in table.pieces] == [("sift", 3), ("dig", 4)]
    named, _ = deck(text, header=False, columns=("qty", "name", "text"))
    assert named.pieces[1].fields == {"qty": "4", "name": "Dig", "text": "Go"}


def test_columns_are_chosen_and_ordered_by_any_spelling(deck):
    table, _ = deck("Name,Cost,Notes,Card Text,Qty\nA,1,x,y,2\n", columns=("card_text", "cost"))
    assert table.columns == ("Card Text", "Cost", "Name", "Qty")


def test_every_misspelt_column_gets_the_nearest_name(deck):
    with pytest.raises(ContentError) as refusal:
        deck("name,cost\nA,1\n", title_column="nmae", columns=("cots",))
    hints = [each.hint for each in refusal.value.findings]
    assert hints == ["Did you mean 'cost'?", "Did you mean 'name'?"]


def test_a_guess_can_be_turned_off(deck):
    table, _ = deck("name,count\nA,many\n", copies_column="none")
    assert (table.copies_column, table.pieces[0].copies) == (None, 1)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("name\n" + "a\n" * 50_001, "table row"),
        ("a," * 501, "table column"),
        ("name\n" + "a" * 10_001, "cell length"),
    ],
    ids=["rows", "columns", "cell"],
)
def test_limits_are_named(deck, text, limit):
    with pytest.raises(ContentError, match=limit):
        deck(text)


@pytest.mark.parametrize("content", [b"", b"\n,,\n", b"name,text\n", b"\x89PNG\0\0\0\0", b"PK\3\4"])
def test_what_holds_no_cards_is_refused(deck, content):
    with pytest.raises(ContentError):
        deck(content)


@pytest.mark.parametrize(
    ("separator", "encoding"), [(";", "cp1252"), (";", "utf-8-sig"), ("\t", "utf-16")]
)
def test_the_creature_table_survives_excel_in_any_locale(deck, separator, encoding):
    original = BUNDLED_CONTENT / "psi" / "creatures.csv"
    rows = list(csv.reader(original.read_text("utf-8").splitlines()))
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([*row, "", ""] for row in [*rows, [], []])
    table, findings = deck(saved.getvalue().encode(encoding), lone=False)
    assert ([list(table.columns), *cells(table)], findings) == (rows, [])


def test_inline_rows_share_their_columns():
    findings = Findings()
    rows = [({"id": "a", "copies": "2"}, Place("f", 1)), ({"name": "Big B"}, Place("f", 2))]
    table = table_from_rows(rows, findings)
    assert [(piece.id, piece.copies) for piece in table.pieces] == [("a", 2), ("big-b", 1)]
    assert (cells(table), list(findings)) == ([["a", "2", ""], ["", "", "Big B"]], [])


_TEXT = st.text('ab1é漢,;|\t"\n ', min_size=1, max_size=8).map(str.strip).filter(bool)


@settings(max_examples=150)
@given(st.lists(st.lists(_TEXT, min_size=3, max_size=3), min_size=1), st.sampled_from(",;\t"))
def test_whatever_the_csv_module_writes_comes_back(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([["name", "text", "x"], *rows])
    assert cells(read(path)[0]) == rows


def test_no_text_gives_a_traceback(deck):
    chance = random.Random(1)
    parts = [b"name", b"qty", b"id", b",", b";", b"\t", b'"', b"\n", b"\r", b"2", b" ", b"\xe9"]
    parts += [b"\x81", b"\xff\xfe", b"sep=", b"\\", b"]", b"#REF!", b"\xc2\xa0"]
    outcomes = set()
    for _ in range(1500):
        content = b"".join(chance.choices(parts, k=chance.randrange(25)))
        try:
            table, _ = deck(content, header=chance.random() < 0.7)
        except ContentError:
            outcomes.add("refused")
        else:
            assert len({piece.id for piece in table.pieces}) == len(table.pieces)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
