"""Workbooks as LibreOffice and XlsxWriter saved them."""

import io
import random
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from generator.core.findings import ContentError
from generator.core.numbers import read_number
from tests.support.tables import cells, problems, read, replace_part, write_xlsx

FILES = Path(__file__).parent / "files"
every_format = pytest.mark.parametrize(
    "book", [FILES / f"libreoffice.{suffix}" for suffix in ("xlsx", "xls", "ods")], ids=str
)


@every_format
def test_cells_read_as_libreoffice_shows_them(book):
    shown = {row[0]: row[2] for row in cells(read(book, worksheet="Fmt")[0])}
    assert shown["rich"] == "Gain <b>Flying</b> and <s>3</s>2 life, 10<sup>3</sup>"
    wanted = ["25%", "1,234.50 €", "007", "9. März 2024", "5 gold", "TRUE", "merged"]
    assert [shown[name] for name in ("f1", "f4", "f8", "f14", "f18", "g31", "m2")] == wanted


@every_format
def test_a_heading_merged_across_the_table_is_skipped(book):
    table, findings = read(book, worksheet="Sect", lone=False)
    assert [piece.id for piece in table.pieces] == ["imp", "bolt"]
    assert [(f.severity, f.place.line) for f in findings] == [("note", 2), ("note", 4)]


@pytest.mark.parametrize(
    ("name", "worksheet"),
    [
        *((f"libreoffice.{suffix}", "Pics") for suffix in ("xlsx", "xls", "ods")),
        *((f"picture-{where}-cell.xlsx", None) for where in ("in", "over")),
    ],
)
def test_each_row_gets_its_picture(name, worksheet):
    table, findings = read(FILES / name, worksheet=worksheet)
    pictures = [table.pictures[piece.fields["Image"]] for piece in table.pieces]
    assert [Image.open(io.BytesIO(data)).convert("RGB").height for data in pictures] == [400] * 2
    assert problems(findings) == []


def test_a_picture_beside_the_table_gets_a_column_and_a_stray_one_is_named(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name"], ["Imp"], ["Orc"]):
        book.active.append(row)
    Image.new("RGB", (4, 4)).save(tmp_path / "p.png")
    for anchor in ("A1", "D3", "D9"):
        book.active.add_image(openpyxl.drawing.image.Image(tmp_path / "p.png"), anchor)
    book.save(tmp_path / "deck.xlsx")
    table, findings = read(tmp_path / "deck.xlsx")
    assert [bool(piece.fields["Picture"]) for piece in table.pieces] == [False, True]
    assert problems(findings) == [("warning", "skipped-picture", 9)]


def test_number_formats_with_conditions_text_and_escapes():
    shown = [row[1] for row in cells(read(FILES / "number-formats.xlsx")[0])]
    assert shown[23:26] == ["-1", "▼1", "9. März 2024"]
    assert shown[27:31] == ["0.00005", "3", "3", "3"]
    assert shown[-3:] == ["Lv. Orc", "Gain 💎", "one\ntwo"]


def test_a_blank_style_number_is_no_style(tmp_path):
    path = write_xlsx(tmp_path / "deck.xlsx", Cards=[["name"], [7]])
    replace_part(path, "xl/worksheets/sheet1.xml", lambda x: x.replace(b'r="A2"', b'r="A2" s=""'))
    assert cells(read(path)[0]) == [["7"]]


def test_a_workbook_knows_what_its_commas_mean(tmp_path):
    path = write_xlsx(tmp_path / "deck.xlsx", Cards=[["name", "gold"], ["A", (1500, "#,##0")]])
    gold = read(path)[0].pieces[0].fields["gold"]
    assert (gold, read_number(gold)) == ("1,500", 1500)


def test_only_striking_out_is_taken_from_a_whole_cell(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Text"], ["Imp", "Zap"]):
        book.active.append(row)
    for cell, style in {"A1": "strike", "A2": "bold", "B2": "strike"}.items():
        book.active[cell].font = openpyxl.styles.Font(**{style: True})
    book.save(tmp_path / "deck.xlsx")
    assert read(tmp_path / "deck.xlsx")[0].pieces[0].fields == {"Name": "Imp", "Text": "<s>Zap</s>"}


def test_both_rows_of_a_header_make_the_label():
    columns = read(FILES / "two-row-header.xlsx")[0].columns
    assert columns == ("Name", "Gives Wood", "Gives Stone", "Needs Food", "Needs Water")


def test_cards_on_other_worksheets_are_counted():
    [warning] = [f for f in read(FILES / "two-worksheets.xlsx")[1] if f.severity == "warning"]
    assert "3 cards on the worksheet Blue" in warning.message
    assert "--worksheet all" in warning.hint
    assert problems(read(FILES / "two-worksheets.xlsx", worksheet="Red")[1]) == []
    assert problems(read(FILES / "two-worksheets.xlsx", lone=False)[1]) == []


@pytest.mark.parametrize("worksheet", ["all", "red, Blue", "1,2"])
def test_several_worksheets_make_one_deck(worksheet):
    table, findings = read(FILES / "two-worksheets.xlsx", worksheet=worksheet)
    deck = [(piece.id, piece.copies, piece.fields["Worksheet"]) for piece in table.pieces]
    assert (deck, problems(findings)) == ([("spark", 2, "Red"), ("wave", 3, "Blue")], [])
    assert str(table.pieces[1].place).endswith("two-worksheets.xlsx[Blue]:2")


def test_all_leaves_out_notes_and_joins_unlike_headers(tmp_path):
    path = write_xlsx(
        tmp_path / "deck.xlsx",
        Notes=[["Read this", "first"], ["It is", "a draft"]],
        Foes=[["Name", "HP"], ["Imp", 1]],
        Loot=[["Qty", "Title", "hp"], [2, "Axe", 3]],
    )
    table, findings = read(path, worksheet="all")
    assert table.columns == ("Name", "HP", "Worksheet", "Qty")
    assert cells(table) == [["Imp", "1", "Foes", ""], ["Axe", "3", "Loot", "2"]]
    assert any("(but not Notes)" in finding.message for finding in findings)


@pytest.mark.parametrize("lone", [True, False])
def test_a_stale_first_worksheet_gives_way(lone):
    table, findings = read(FILES / "stale-first-worksheet.xlsx", lone=lone)
    assert (cells(table), problems(findings)) == ([["Spark", "2", "Deal one damage"]], [])


@pytest.mark.parametrize("name", ["libreoffice.xls", "picture-in-cell.xlsx"])
def test_no_damage_gives_a_traceback(tmp_path, name):
    chance, path, refused = random.Random(4), tmp_path / name, 0
    parts = ["xl/metadata.xml", "xl/richData/rdrichvalue.xml", "xl/richData/richValueRel.xml"]

    def damaged(data):
        data = bytearray(data)
        for _ in range(1 + len(data) // 500):
            data[chance.randrange(len(data))] = chance.choice(b"09\0\xff")
        return bytes(data)

    for _ in range(60):
        shutil.copyfile(FILES / name, path)
        if name.endswith(".xls"):
            path.write_bytes(damaged(path.read_bytes()))
        else:
            replace_part(path, chance.choice(parts), damaged)
        try:
            read(path, worksheet="all")
        except ContentError:
            refused += 1
    assert refused


@pytest.mark.parametrize(("times", "severity"), [(1, "error"), (5, "warning")])
def test_a_look_up_that_often_finds_nothing_is_blank(tmp_path, times, severity):
    rows = [["name", "hp"], ["Imp", 1], *[["Zap", "#N/A"]] * times]
    table, findings = read(write_xlsx(tmp_path / "deck.xlsx", Cards=rows))
    assert [each[:2] for each in problems(findings)] == [(severity, "bad-cell")]
    assert table.pieces[1].fields["hp"] == ("" if times > 1 else "#N/A")
