"""The tweak loop, from an edited file to the sheets to cut again."""

import json
import shutil

import pytest

from tests.support.cli import copy_bundled, findings_of, manifest_of, placed_pieces, run, write_deck
from tests.support.pages import contents


@pytest.fixture(scope="module")
def first_printing(tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    assert run("build", "psi", "--format", "pdf", "--out", out).exit_code == 0
    return out


@pytest.fixture
def out(first_printing, tmp_path):
    return shutil.copytree(first_printing, tmp_path / "out")


def changed(out, *arguments, game="psi"):
    result = run("build", game, "--changed", "--format", "pdf", "--out", out, *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def reprinted(kit, face="front"):
    return sorted((piece["id"], piece["copy"]) for piece in placed_pieces(kit, face))


def test_a_tweak_reprints_both_faces_and_undoing_it_clears_the_sheets(out):
    before = contents(out)
    said = changed(out, "--set", "creatures.stalker.rest=2")
    assert "Stalker: rest 3 → 2" in said
    assert "2 × Stalker (creatures)" in said.partition("Take out of the box")[2]
    assert "The rulebook changed" in said
    stalkers = [("stalker", 1), ("stalker", 2)]
    assert reprinted(out / "psi-changed") == reprinted(out / "psi-changed", "back") == stalkers
    assert "nothing has changed" in changed(out)
    assert contents(out) == before
    assert not (out / "psi-changed").exists()


def test_another_folder_row_order_and_paper_change_nothing(out, tmp_path):
    game = copy_bundled("psi", tmp_path).rename(tmp_path / "mon jeu é")
    header, *rows = (game / "creatures.csv").read_text("utf-8").splitlines()
    (game / "creatures.csv").write_text("\r\n".join([header, *reversed(rows)]), "utf-8", newline="")
    said = changed(out, "--paper", "a4", "--backs", "fold", game=game)
    assert "nothing has changed" in said
    assert not (out / "psi-changed").exists()


def test_one_more_copy_gives_one_piece(out, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    said = changed(elsewhere, "--since", out / "psi", "--set", "creatures.siren.copies=3")
    assert "Siren: copies 2 → 3" in said
    assert "Take out" not in said
    assert reprinted(elsewhere / "psi-changed") == [("siren", 3)]


def test_another_ink_is_pointed_out(out):
    assert "built with --ink full" in changed(out, "--ink", "low")


def test_without_an_earlier_kit_it_says_what_to_do(tmp_path):
    result = run("build", "psi", "--changed", "--out", tmp_path)
    assert result.exit_code == 1
    assert "no earlier kit" in result.stderr
    assert list(tmp_path.iterdir()) == []


CHEAP, DEAR, RARE = "Sift,1,Draw one.,2", "Sift,2,Draw two.,1", "Sift,2,Draw all.,1"


@pytest.mark.parametrize(
    ("rows", "told", "to_print"),
    [
        (
            [RARE, "Sift,2,Draw six.,1", CHEAP],
            [
                'Sift: text "Draw two." → "Draw six."',
                "Take out of the box:",
                '1 × Sift (cards, cost 2, text "Draw two.")',
            ],
            "deck: 1 piece on 1 sheet",
        ),
        (
            [DEAR, RARE],
            ["Sift: removed", "Take out of the box:", '2 × Sift (cards, cost 1, text "Draw one.")'],
            "There is nothing to print.",
        ),
        (["Sift,9,Win.,1", CHEAP, DEAR, RARE], ["Sift: new"], "deck: 1 piece on 1 sheet"),
    ],
)
def test_cards_with_one_title_are_followed_when_their_rows_move(rows, told, to_print, tmp_path):
    table, header = tmp_path / "deck.csv", "name,cost,text,copies"
    table.write_text("\n".join([header, CHEAP, DEAR, RARE]))
    run("build", table, "--format", "pdf", "--out", tmp_path)
    table.write_text("\n".join([header, *rows]))
    _, *lines = map(str.strip, changed(tmp_path, game=table).splitlines())
    assert lines[: len(told) + 1] == [*told, to_print]


def test_private_notes_and_other_spellings_of_a_number_change_nothing(out, tmp_path):
    table = copy_bundled("psi", tmp_path) / "creatures.csv"
    header, *rows = table.read_text("utf-8").splitlines()
    table.write_text("\n".join([f"{header},notes", *(f"{row},too strong?" for row in rows)]))
    respelt = ("--set", "creatures.stalker.rest=3.0", "--set", "creatures.maelstrom.rest=0")
    assert "nothing has changed" in changed(out, *respelt, game=table.parent)


@pytest.mark.parametrize("file", ["sample-rules.csv", "players.csv"])
def test_reordering_the_rows_of_board_changes_nothing(tmp_path, file):
    table = copy_bundled("board", tmp_path) / file
    run("build", table.parent, "--format", "pdf", "--out", tmp_path / "out", "--players", 12)
    header, *rows = table.read_text("utf-8").splitlines()
    table.write_text("\n".join([header, *reversed(rows)]), "utf-8")
    assert "nothing has changed" in changed(tmp_path / "out", "--players", 12, game=table.parent)


def test_a_title_is_shown_without_markup_and_still_matches_a_manifest_that_kept_it(tmp_path):
    card = "elements: [{type: text, inset: 5mm, text: '{{ name }} {{ cost }}'}]"
    rows = "name,cost\n**Ace** <i>high</i>,{}\n**Ace** <i>high</i>,{}\n".format
    game, out = write_deck(tmp_path / "game", card, rows(1, 2)), tmp_path / "out"
    assert run("build", game, "--format", "pdf", "--out", out).exit_code == 0
    manifest = manifest_of(out / "deck")
    assert [piece["title"] for piece in manifest["pieces"]] == ["Ace high"] * 2
    for piece in manifest["pieces"]:
        piece["title"] = piece["fields"]["name"]
    (out / "deck/manifest.json").write_text(json.dumps(manifest))
    (game / "cards.csv").write_text(rows(3, 1))
    assert "Ace high: cost 2 → 3" in changed(out, game=game)
    (game / "cards.csv").write_text(rows(1, "far too much " * 200))
    [overflow] = [each for each in findings_of(game) if each["code"] == "text-overflow"]
    assert overflow["message"].startswith("Ace high: ")
