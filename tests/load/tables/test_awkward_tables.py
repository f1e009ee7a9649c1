import pytest

from tests.support.tables import cells, problems, read


@pytest.fixture
def deck(tmp_path):
    def write_and_read(text, **options):
        (tmp_path / "deck.csv").write_text(text, "utf-8")
        return read(tmp_path / "deck.csv", **options)

    return write_and_read


@pytest.mark.parametrize(
    "header",
    [
        "Ilość w talii",
        "Copies (total)",
        "Copies to print",
        "Anzahl im Deck",
        "Nombre d'exemplaires",
        "DeckQty",
        "Количество карт",
        "卡牌数量",
        "张数",
        "Adet",
        "العدد",
        "Số lượng",
    ],
)
def test_copies_in_any_language_and_inside_a_longer_header(deck, header):
    assert deck(f"name,{header}\nA,3\nB,2\n")[0].copies_column == header


@pytest.mark.parametrize("header", ["Player count", "Ilość życia", "Gold quantity", "Zork"])
def test_what_may_count_something_else_is_only_suggested(deck, header):
    table, findings = deck(f"name,cost,{header}\nA,1,3\nB,2,2\n")
    assert table.copies_column is None
    assert any(f"is it {header!r}?" in finding.message for finding in findings)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("种族,牌名\n甲,乙\n丙,\n丁,\n", "牌名"),
        ("Rarity,Nazwa karty\nRare,Kot\nCommon,Pies\n", "Nazwa karty"),
        ("Code,Monster Name,HP\nM1,Imp,1\nM2,Orc,2\n", "Monster Name"),
        ("Hero,Ability Name,HP\nAnn,Fly,1\nBo,Dig,2\n", "Hero"),
        ("Text,Option1,Option2\nGo?,Run,Hide\nEat?,Yes,Later\n", None),
    ],
)
def test_titles_in_any_language_and_inside_a_longer_header(deck, text, title):
    assert deck(text)[0].title_column == title


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (
            "2,Hut,1,\n2,Barn,3,Each round|gain a sheep|or a pig\n1,Mill,2,Grind|flour\n",
            ["2", "Hut", "1", ""],
        ),
        ("Hut;1,5\nBarn;2,5\n", ["Hut", "1,5"]),
        (
            "What is the capital of France?,Paris\nWho wrote the Odyssey?,Homer\n",
            ["What is the capital of France?", "Paris"],
        ),
        (
            "1,Smith,Mend,Repair an item\n2,Cook,Stew,Heal\n",
            ["1", "Smith", "Mend", "Repair an item"],
        ),
        ("Imp,Unit\nOrc,Unit\nZap,Spell\nElf,Unit\n", ["Imp", "Unit"]),
        ("My deck\nImp,1\nOrc,2\nElf,3\n", ["Imp", "1"]),
    ],
)
@pytest.mark.parametrize("lone", [True, False])
def test_a_first_row_like_the_rest_is_a_card(deck, text, first, lone):
    table, findings = deck(text, lone=lone)
    assert (cells(table)[0], problems(findings)) == (first, [])
    assert any("there is no header" in finding.message for finding in findings)


@pytest.mark.parametrize("text", ["Cat,Gato\nDog,Perro\n", "Hero,1,2,3\nAnn,4,6,9\n"])
def test_a_header_in_doubt_is_a_warning(deck, text):
    table, findings = deck(text)
    assert (len(table.pieces), problems(findings)) == (1, [("warning", "guess", 1)])


def test_a_header_that_a_template_uses_stays_the_header(deck):
    table, _ = deck("Land,2020\nPeru,33\nChad,17\n", lone=False, is_templated=True)
    assert table.columns == ("Land", "2020")


def test_naming_a_column_says_that_there_is_a_header(deck):
    assert deck("Land,2020\nPeru,33\nChad,17\n", title_column="Land")[0].columns == ("Land", "2020")


def test_a_separator_in_doubt_is_announced(deck):
    _, findings = deck("a,b|1\nc,d|2\n", header=False)
    assert any("sep=|" in finding.hint for finding in findings if finding.severity == "warning")


@pytest.mark.parametrize(
    ("text", "columns", "rows"),
    [
        (
            "Name,Level\nScout,1\nName,Damage\nWolf,2\n",
            ("Name", "Level", "Damage"),
            [["Scout", "1", ""], ["Wolf", "", "2"]],
        ),
        (
            "Name,Qty\nScout,1\n\nFOES\nCount,Text,Title\n2,Bite,Wolf\n",
            ("Name", "Qty", "Text"),
            [["Scout", "1", ""], ["Wolf", "2", "Bite"]],
        ),
        (
            "Unit,Name,Cost\nUnit,Imp,1\nUnit,Orc,X\nUnit,Elf,2\n",
            ("Unit", "Name", "Cost"),
            [["Unit", "Imp", "1"], ["Unit", "Orc", "X"], ["Unit", "Elf", "2"]],
        ),
    ],
)
def test_stacked_tables_keep_their_own_headers(deck, text, columns, rows):
    table, findings = deck(text)
    assert (table.columns, cells(table), problems(findings)) == (columns, rows, [])


def test_a_header_in_two_rows_renames_nothing_that_a_template_uses(deck):
    text = ",Gives,,Needs\nName,Wood,Stone,Wood\nCamp,1,2,3\n"
    joined = ("Name", "Gives Wood", "Gives Stone", "Needs Wood")
    assert deck(text)[0].columns == joined
    assert deck(text, lone=False)[0].columns == joined
    assert deck(text, lone=False, is_templated=True, header_rows=2)[0].columns == joined
    table, findings = deck(text, lone=False, is_templated=True)
    assert table.columns[:3] == ("Name", "Wood", "Stone")
    assert any("header_rows: 2" in finding.hint for finding in findings)


def test_rows_kept_for_later_are_not_cards(deck):
    text = "Name,Cost,Text,Type\nImp,1,Zap,B\n,,,Equipment - Weapon\n,2,A rule with no name yet,B\n"
    table, findings = deck(text)
    assert [piece.place.line for piece in table.pieces] == [2, 4]
    assert [f.place.line for f in findings if f.code == "skipped-row"] == [3]
    assert len(deck(text, lone=False)[0].pieces) == 3
