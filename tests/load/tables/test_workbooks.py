import random
from datetime import date, datetime, time

import openpyxl
import pytest

from generator.core.findings import ContentError
from generator.load.tables.workbooks.number_formats import show_number
from tests.support.tables import (
    cells,
    ods_row,
    problems,
    read,
    replace_part,
    write_ods,
    write_xlsx,
)

SHEET = "xl/worksheets/sheet1.xml"

SHOWN = [
    (3, "3"),
    (0.1 + 0.2, "0.3"),
    (123456789012, "123456789012"),
    (True, "TRUE"),
    ("001", "001"),
    ("a\nb", "a\nb"),
    ((0.25, "0%"), "25%"),
    ((0.125, "0.0%"), "12.5%"),
    ((2.5, "0"), "3"),
    ((7, "000"), "007"),
    ((7, "@"), "7"),
    ((0.5, "#.##"), ".5"),
    ((-1234.5, "#,##0.00"), "-1,234.50"),
    ((-5, "#,##0_);[Red](#,##0)"), "(5)"),
    ((2, "+0;-0;0"), "+2"),
    ((0, '0;-0;"none"'), "none"),
    ((3, '0" coins"'), "3 coins"),
    ((1, '[=1]0" coin";0" coins"'), "1 coin"),
    ((4, "#,##0.00\\ [$€-407]"), "4.00 €"),
    ((4, '_("$"* #,##0_)'), "$4"),
    ((2500000, '0.0,,"M"'), "2.5M"),
    ((12345, "0.00E+00"), "1.23E+04"),
    ((1.5, "# ?/?"), "1 1/2"),
    ((0.5, "?/8"), "4/8"),
    ((1234567, "000-0000"), "123-4567"),
    ((date(2024, 3, 9), "mm-dd-yy"), "2024-03-09"),
    ((date(2024, 3, 9), "dd/mm/yyyy"), "09/03/2024"),
    ((date(2024, 3, 9), "ddd d mmmm yy"), "Sat 9 March 24"),
    ((date(1900, 1, 2), "d-mmm"), "2-Jan"),
    ((time(14, 5), "h:mm AM/PM"), "2:05 PM"),
    ((1.5, "[h]:mm:ss"), "36:00:00"),
]


def test_cells_read_as_the_spreadsheet_shows_them(tmp_path):
    rows = [["name", "value"], *(["card", value] for value, _ in SHOWN)]
    table, _ = read(write_xlsx(tmp_path / "deck.xlsx", Cards=rows))
    assert [row[1] for row in cells(table)] == [shown for _, shown in SHOWN]


def test_dates_count_from_the_workbooks_own_epoch(tmp_path):
    book = openpyxl.Workbook()
    book.epoch = datetime(1904, 1, 1)
    book.active.append(["name"])
    book.active.append([date(2024, 3, 9)])
    book.save(tmp_path / "mac.xlsx")
    assert cells(read(tmp_path / "mac.xlsx")[0]) == [["2024-03-09"]]


def test_a_cell_merged_down_belongs_to_each_row_beside_it(tmp_path):
    expected = [["Bolt", "Spell"], ["Heal", "Spell"], ["Axe", ""]]
    book = openpyxl.Workbook()
    for row in (["My deck"], ["name", "type"], ["Bolt", "Spell"], ["Heal"], [], ["Axe"]):
        book.active.append(row)
    for span in ("A1:B1", "B3:B5", "C3:C6"):
        book.active.merge_cells(span)
    book.save(tmp_path / "deck.xlsx")
    assert cells(read(tmp_path / "deck.xlsx")[0]) == expected

    merged = (
        '<table:table-cell table:number-rows-spanned="3"><text:p>Spell</text:p></table:table-cell>'
    )
    covered = "<table:covered-table-cell/>"
    rows = [("name", "type"), ("Bolt", merged), ("Heal", covered), ("", covered), ("Axe",)]
    path = write_ods(tmp_path / "deck.ods", "".join(ods_row(*row) for row in rows))
    assert cells(read(path)[0]) == expected


def test_failed_and_uncomputed_formulas_name_their_cells(tmp_path):
    rows = [[], ["name", "cost"], ["A", "#REF!"], ["B", "=1+1"]]
    path = write_xlsx(tmp_path / "deck.xlsx", Cards=rows)
    first, second = [each for each in read(path)[1] if each.severity == "error"]
    assert "cell B3" in first.message
    assert "#REF!" in first.message
    assert (second.place.line, "cell B4" in second.message) == (4, True)
    assert problems(read(path, columns=("name",))[1]) == []


def test_the_worksheet_is_guessed_announced_and_can_be_chosen(tmp_path):
    path = write_xlsx(
        tmp_path / "deck.xlsx",
        Notes=[["Read this first"], ["It is a draft"]],
        Spells=[["name"], ["Zap"]],
        Items=[["name"], ["Axe"]],
    )
    table, findings = read(path)
    assert cells(table) == [["Zap"]]
    assert any("'Spells'" in f.message and "--worksheet" in f.hint for f in findings)
    assert cells(read(path, worksheet="items")[0]) == [["Axe"]]
    with pytest.raises(ContentError) as refusal:
        read(path, worksheet="Itmes")
    assert refusal.value.findings[0].hint == "Did you mean 'Items'?"


def test_the_contents_decide_the_format(tmp_path):
    assert cells(read(write_xlsx(tmp_path / "deck.csv", A=[["name"], ["Zap"]]))[0]) == [["Zap"]]


def test_a_cell_in_the_farthest_corner_costs_nothing(tmp_path):
    path = write_xlsx(tmp_path / "deck.xlsx", Cards=[["name"], ["A"]])
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    table, _ = read(replace_part(path, SHEET, lambda xml: xml.replace(b"</sheetData>", far)))
    assert (table.columns, table.pieces[1].place.line) == (("name", "Column XFD"), 1048576)


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        (lambda xml: xml + b" " * 129 * 2**20, "unpacked workbook size"),
        (lambda xml: xml + b" " * 9 * 2**20, "unpacked workbook row"),
        (lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml, "damaged"),
        (lambda xml: b"<a>" * 200 + xml + b"</a>" * 200, "damaged"),
        (lambda xml: xml[:-20], "damaged"),
    ],
)
def test_bombs_and_damage_are_refused(tmp_path, change, refusal):
    path = write_xlsx(tmp_path / "deck.xlsx", Cards=[["name"], ["A"]])
    with pytest.raises(ContentError, match=refusal):
        read(replace_part(path, SHEET, change))


def _ods_deck(path):
    blanks = '<table:table-cell table:number-columns-repeated="16000"/>'
    rows = [
        ods_row(blanks, repeat=2),
        ods_row("name", "a", "b", blanks),
        ods_row(
            'Big<text:s text:c="2"/><text:span>Axe</text:span></text:p><text:p>II',
            '<table:table-cell office:value="0.25" table:number-columns-repeated="2">'
            "<office:annotation><text:p>A comment</text:p></office:annotation>"
            "<text:p>25%</text:p></table:table-cell>",
            repeat=2,
        ),
        ods_row(
            "C", '<table:table-cell table:formula="=X"><text:p>#REF!</text:p></table:table-cell>'
        ),
        ods_row(blanks, repeat=1_048_000),
    ]
    return write_ods(path, "".join(rows))


def test_an_open_document_sheet(tmp_path):
    table, findings = read(_ods_deck(tmp_path / "deck.ods"))
    assert cells(table) == [["Big  Axe\nII", "25%", "25%"]] * 2 + [["C", "#REF!", ""]]
    assert problems(findings) == [("error", "bad-cell", 6)]


def test_endless_repeats_stop_at_the_limit(tmp_path):
    path = write_ods(tmp_path / "deck.ods", ods_row("name") + ods_row("A", repeat=10**12))
    with pytest.raises(ContentError, match="table row limit"):
        read(path)


@pytest.mark.parametrize("part", [SHEET, "xl/styles.xml", "xl/workbook.xml", "content.xml", None])
def test_no_damage_gives_a_traceback(tmp_path, part):
    path = tmp_path / "deck"
    if part == "content.xml":
        whole = _ods_deck(path).read_bytes()
    else:
        whole = write_xlsx(path, A=[["name", "x"], [(1, "0%"), date(2024, 1, 1)]]).read_bytes()
    chance = random.Random(2)

    def damaged(data):
        at = chance.randrange(len(data))
        return data[:at] + chance.choice([b"9", b"-", b"x", b"", b"9" * 30]) + data[at + 1 :]

    refused = 0
    for _ in range(100):
        path.write_bytes(whole if part else damaged(whole))
        try:
            read(replace_part(path, part, damaged) if part else path)
        except ContentError:
            refused += 1
    assert 0 < refused < 100


def test_no_format_code_gives_a_traceback():
    chance = random.Random(3)
    parts = [*'0#?.,%/ ;"\\_*[]@ymdhsE+-2', "AM/PM", "[h]", "[>1]", "General", "E+00"]
    for _ in range(5000):
        code = "".join(chance.choices(parts, k=chance.randrange(9)))
        number = chance.choice([0.0, -1.5, 0.004, 45000.75, 1e300, -1e-300])
        assert isinstance(show_number(number, code, datetime(1899, 12, 30)), str)
