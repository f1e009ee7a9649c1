import csv
import json
from collections import Counter

import pytest
from PIL import Image

from tests.support.cli import run, run_json, write_game
from tests.support.pages import contents
from tests.support.readback import pdf_text


@pytest.fixture
def table(tmp_path):
    rows = "name,text,copies\nSift,Draw one.,3\nSift,Draw two.,1\n=1+1,Sums.,2\n"
    return write_game(tmp_path, {"deck.csv": rows}) / "deck.csv"


def exported(game, target, out, *more):
    result = run("export", game, "--to", target, "--out", out, *more)
    assert result.exit_code == 0, result.output
    (folder,) = out.glob(f"*-{target}")
    return folder


def quantities(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def leaves(objects):
    for each in objects:
        yield from leaves(each["ContainedObjects"]) if "ContainedObjects" in each else [each]


@pytest.mark.parametrize("game", ["psi", "board"])
def test_every_piece_of_a_bundled_game_is_exported(game, tmp_path):
    shown = [each for each in run_json("show", game)["components"] if not each["optional"]]
    copies = {(c["id"], piece["id"]): piece["copies"] for c in shown for piece in c["pieces"]}
    ordered = Counter()
    for row in quantities(exported(game, "printshop", tmp_path)):
        ordered[row["component"], row["id"]] += int(row["quantity"])
    assert ordered == Counter(copies)
    saved = json.loads((exported(game, "tts", tmp_path) / f"{game}.json").read_text())
    kinds = Counter(each["Name"] for each in leaves(saved["ObjectStates"]))
    assert kinds.pop("Custom_PDF") == 1
    assert kinds.total() == sum(copies.values())


@pytest.mark.parametrize(
    ("shop", "pixels"), [("The Game Crafter", (825, 1125)), ("mpc", (822, 1122))]
)
def test_a_lone_table_goes_to_a_shop(table, tmp_path, shop, pixels):
    folder = exported(table, "printshop", tmp_path, "--shop", shop)
    rows = quantities(folder)
    assert [(row["title"], row["quantity"]) for row in rows] == [
        ("Sift", "3"),
        ("Sift", "1"),
        ("'=1+1", "2"),
    ]
    assert len({row["front"] for row in rows}) == 3
    with Image.open(folder / rows[0]["front"]) as image:
        assert image.size == pixels


def test_a_size_that_is_not_sold_fails_and_leaves_the_earlier_export(table, tmp_path):
    before = contents(exported(table, "printshop", tmp_path))
    result = run(
        "export",
        table,
        "--to",
        "printshop",
        "--shop",
        "mpc",
        "--card",
        "50x75mm",
        "--out",
        tmp_path,
    )
    assert result.exit_code == 1
    assert "50 × 75 mm is not one of the sizes listed for MakePlayingCards" in result.stderr
    assert contents(tmp_path / "deck-printshop") == before


def test_hosted_images_are_named_from_the_base_url(table, tmp_path):
    folder = exported(table, "tts", tmp_path, "--base-url", "https://example.org/my deck/")
    (deck,) = json.loads((folder / "deck.json").read_text())["ObjectStates"]
    assert deck["DeckIDs"] == [100, 100, 100, 101, 102, 102]
    host, _, file = deck["CustomDeck"]["1"]["FaceURL"].partition("deck/")
    assert host == "https://example.org/my%20"
    assert (folder / file).is_file()


def test_a_cutter_gets_the_sheets_that_build_makes(table, tmp_path):
    files = contents(exported(table, "cutter", tmp_path, "--paper", "a4"))
    run("build", table, "--paper", "a4", "--out", tmp_path)
    assert set(files) == {"deck.pdf", "deck-cut-01.svg", "deck-cut-01.dxf", "manifest.json"}
    assert files["deck.pdf"] == (tmp_path / "deck/deck.pdf").read_bytes()


def test_a_cutter_export_says_how_its_sheets_turn_over(tmp_path):
    result = run("export", "psi", "--to", "cutter", "--backs", "short-edge", "--out", tmp_path)
    assert "double-sided, flipping on the short edge" in result.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "--to printer",
        "--to printshop --shop nowhere",
        "--to tts --shop mpc",
        "--to tts --base-url example.org",
        "--to tts --stock index-card",
        "--to tts --backs none",
        "--to printshop --bleed 2mm",
        "--to printshop --paper a4",
        "--to cutter --base-url https://example.org",
    ],
)
def test_wrong_usage_writes_nothing(arguments, tmp_path):
    assert run("export", "psi", "--out", tmp_path, *arguments.split()).exit_code == 2
    assert list(tmp_path.iterdir()) == []


def test_a_folded_sheet_for_a_cutter_says_to_cut_it_flat(tmp_path):
    result = run("export", "psi", "--to", "cutter", "--backs", "fold", "--out", tmp_path)
    for advice in (result.stdout, pdf_text(tmp_path / "psi-cutter/psi.pdf")):
        assert "flat, then glue each front to its back" in advice
        assert "dashed line" not in advice


@pytest.mark.parametrize("game", ["psi", "board"])
def test_every_bundled_piece_has_a_name_and_not_only_an_id(tmp_path, game):
    saved = json.loads((exported(game, "tts", tmp_path) / f"{game}.json").read_text())
    assert {each["Nickname"][0].isupper() for each in leaves(saved["ObjectStates"])} == {True}
