"""Small inputs that would take minutes or gigabytes to read in full."""

import pytest
from PIL import Image

import cutsheet
from generator.core.findings import BadValue
from generator.core.limits import CELLS, JSON_VALUES
from generator.load.json_text import enforce_values
from generator.load.sources import components
from generator.load.tables import grid
from tests.support.cli import write_deck, write_game
from tests.support.tables import ods_row, write_ods, write_xlsx

OWN_COLUMNS = ", ".join(f"{{c{number}: x}}" for number in range(501))
LONG_ALIASES = f"data: {{a: &a {'x' * 100_000}, b: [{'*a, ' * 200}]}}"
WORDY_GRID = f"type: grid, map: {['a' * 40] * 40}, legend: {{a: {{text: {'ab ' * 300}}}}}"


def refusal(source, **options):
    with pytest.raises(cutsheet.CutsheetError) as refused:
        cutsheet.build(source, out=source.parent / "out", **options)
    [error] = [each for each in refused.value.findings if each.severity == "error"]
    assert error.code == "limit-exceeded"
    return error.message


@pytest.mark.parametrize(
    ("game", "limit"),
    [
        (f"components: {{a: {{pieces: [{OWN_COLUMNS}]}}}}", "table column"),
        (f"components: {{a: {{combine: {{b: [{'x' * 10_001}]}}}}}}", "cell length"),
        (f"components: {{a: {{}}}}\n{LONG_ALIASES}", "YAML value"),
        ("components: {a: {front: grid.yaml}}", "template work"),
    ],
    ids=["columns", "combine", "aliases", "grid"],
)
def test_a_game_file_is_held_to_the_limits(tmp_path, game, limit):
    files = {"game.yaml": game, "grid.yaml": f"elements: [{{{WORDY_GRID}}}]"}
    assert f"{limit} limit" in refusal(write_game(tmp_path / "game", files))


def test_a_game_s_components_share_the_limit_on_cells(tmp_path, monkeypatch):
    monkeypatch.setattr(components, "CELLS", CELLS._replace(most=50))
    listed = ", ".join(f"c{number}: {{combine: {{a: [1, 2, 3]}}}}" for number in range(9))
    game = write_game(tmp_path / "game", {"game.yaml": f"components: {{{listed}}}"})
    assert "with all its tables" in refusal(game)


@pytest.mark.parametrize("worksheet", ["A,B", "all"])
def test_a_workbook_s_worksheets_share_it_too(tmp_path, monkeypatch, worksheet):
    monkeypatch.setattr(grid, "CELLS", CELLS._replace(most=5))
    rows = [["name", "cost"], ["Ant", 1]]
    book = write_xlsx(tmp_path / "a.xlsx", A=rows, B=rows)
    assert "table cell limit" in refusal(book, worksheet=worksheet)


def test_a_long_cell_that_repeats_counts_each_time(tmp_path):
    book = write_ods(tmp_path / "a.ods", ods_row("name") + ods_row("x" * 9000, repeat=20_000))
    assert "table text limit" in refusal(book)


@pytest.mark.parametrize("key", ["columns-spanned", "rows-spanned", "columns-repeated"])
def test_an_absurd_count_in_an_open_document_is_harmless(tmp_path, key):
    text = "" if key == "columns-repeated" else "<text:p>Note</text:p>"
    odd = f'<table:table-cell table:number-{key}="{"9" * 4000}">{text}</table:table-cell>'
    book = write_ods(tmp_path / "a.ods", ods_row("name") + ods_row("Ant", odd, "x"))
    [cards] = cutsheet.show(book).components
    assert [piece.id for piece in cards.pieces] == ["ant"]


def test_json_is_counted_by_its_values_and_not_by_the_commas_in_its_texts():
    limit = JSON_VALUES._replace(most=10)
    enforce_values('["' + '\\",[{' * 99 + '", 1, 2]', limit, "a.json")
    with pytest.raises(BadValue, match="JSON value limit"):
        enforce_values(str([0] * 11), limit, "a.json")


def test_a_webp_has_a_lower_limit_than_other_pictures(tmp_path):
    game = write_deck(tmp_path / "game", "elements: [{type: image, file: a.webp}]")
    Image.new("RGB", (1, 1)).save(game / "a.webp", lossless=True)
    data = bytearray((game / "a.webp").read_bytes())
    data[21:25] = (6999 | 6999 << 14).to_bytes(4, "little")  # Its sides, less one.
    (game / "a.webp").write_bytes(data)
    assert "WebP size limit" in refusal(game)
