"""The bundled kits, built from the command line and read back."""

import os
import subprocess
import sys
from collections import Counter

import pytest
from pypdf import PdfReader

from tests.support.cli import copy_bundled, findings_of, manifest_of, placed_pieces, run, write_deck
from tests.support.readback import differing_share, page_sizes, pdf_image, pdf_text, svg_image

TEXT = 'elements: [{type: text, text: "{{ name }}", inset: 5mm}]'


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def build_psi(out, *flags):
    result = run("build", "psi", "--out", out, "--format", "pdf", *flags)
    assert (result.exit_code, result.stderr) == (0, "")
    return manifest_of(out / "psi")


def in_a_process(folder, *arguments, **environment):
    command = [sys.executable, "-m", "generator", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True)


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    done = in_a_process(folder, "build", PYTHONHASHSEED="1", CUTSHEET_PAPER="")
    assert (done.returncode, done.stderr) == (0, b"")
    return folder / "output", done.stdout.decode()


def test_with_no_game_both_bundled_kits_are_built_and_summed_up(both):
    out, summary = both
    assert sorted(path.name for path in out.iterdir()) == ["board", "psi"]
    for name in ("psi.pdf", "psi-rules.pdf", "board.pdf", "board-rules.pdf", "long edge", "100%"):
        assert name in summary


def test_the_psi_kit_has_every_piece_at_its_size(both):
    pieces = placed_pieces(both[0] / "psi")
    sizes = Counter(
        (each["component"], *sorted((each["width"], each["height"]))) for each in pieces
    )
    assert sizes == {
        ("start", 324, 324): 1,
        ("territories", 108, 108): 36,
        ("creatures", 120, 216): 14,
        ("counters", 54, 54): 16,
        ("aids", 216, 324): 2,
        ("coins", 54, 54): 24,
    }


@pytest.mark.parametrize("game", ["psi", "board"])
def test_the_pdf_and_the_svg_look_the_same(both, game):
    kit = both[0] / game
    for document in manifest_of(kit)["documents"]:
        assert len(page_sizes(kit / document["file"])) == len(document["pages"])
        for number, page in enumerate(document["pages"]):
            pdf = pdf_image(kit / document["file"], number, dpi=100)
            assert differing_share(pdf, svg_image(kit / page["svg"], dpi=100)) < 0.002


@pytest.mark.parametrize("game", ["psi", "board"])
def test_text_is_searchable_in_embedded_fonts_with_no_template_showing(both, game):
    for file in (both[0] / game).glob("*.pdf"):
        text = pdf_text(file)
        assert {"psi": "Stalker", "board": "rule"}[game] in text
        assert not any(sign in text for sign in ("{{", "{%", "**", "None"))
        for page in PdfReader(file).pages:
            for font in page["/Resources"].get("/Font", {}).values():
                described = font.get("/DescendantFonts", [font])[0]
                assert "/FontFile2" in described["/FontDescriptor"]


def test_the_same_input_gives_the_same_bytes(both, tmp_path):
    assert in_a_process(tmp_path, "build", PYTHONHASHSEED="2").returncode == 0
    assert files_in(tmp_path / "output") == files_in(both[0])


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("backs", "most"), [("long-edge", 4), ("fold", 5)])
def test_the_psi_kit_takes_few_sheets_and_two_pages_of_rules(tmp_path, paper, backs, most):
    sheets, rules = build_psi(tmp_path, "--paper", paper, "--backs", backs)["documents"]
    assert sum(page["side"] == "front" for page in sheets["pages"]) <= most
    assert (rules["kind"], len(rules["pages"]) <= 2) == ("rules", True)


def test_the_psi_kit_on_index_cards(tmp_path):
    documents = build_psi(tmp_path, "--stock", "index-card")["documents"]
    cards = {
        document["file"]: sum(page["side"] == "front" for page in document["pages"])
        for document in documents
        if page_sizes(tmp_path / "psi" / document["file"])[0] in ((216, 360), (360, 216))
    }
    colours = {"red": 2, "blue": 2, "green": 2, "white": 5}
    assert cards == {f"psi-index-{colour}.pdf": count for colour, count in colours.items()}


def test_a_new_row_and_a_new_territory_add_pieces(tmp_path):
    game = copy_bundled("psi", tmp_path)
    for file, old, new in (("territories", "field", "marsh"), ("creatures", "lurker", "toad")):
        table = (game / f"{file}.csv").read_text(encoding="utf-8")
        row = next(line for line in table.splitlines() if line.startswith(old))
        row = row.replace(old, new, 1).replace(old.title(), new.title())
        row = row.replace(",field,", ",marsh,", 1) if file == "creatures" else row
        (game / f"{file}.csv").write_text(f"{table}{row}\n", encoding="utf-8")
    assert run("build", game, "--out", tmp_path, "--format", "pdf").exit_code == 0
    counts = Counter(piece["id"] for piece in placed_pieces(tmp_path / "psi"))
    assert (counts["marsh"], counts["toad"], counts["field"]) == (12, 1, 12)


def test_only_writes_beside_the_whole_kit(tmp_path):
    flags = ("--only", "siren", "--only", "start", "--format", "pdf", "--out", tmp_path)
    assert run("build", "psi", *flags).exit_code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["psi-only"]
    chosen = sorted(piece["id"] for piece in placed_pieces(tmp_path / "psi-only"))
    assert chosen == ["siren", "siren", "start"]
    assert "Did you mean 'siren'?" in run("build", "psi", "--only", "sirn").stderr


def test_paper_comes_from_the_environment_unless_a_flag_says_otherwise(tmp_path, monkeypatch):
    monkeypatch.setenv("CUTSHEET_PAPER", "a4")
    game = write_deck(tmp_path / "game", TEXT)
    for flags, size in (((), (595.276, 841.89)), (("--paper", "9x12in"), (648, 864))):
        run("build", game, "--out", tmp_path, *flags)
        assert page_sizes(tmp_path / "deck" / "deck.pdf") == [pytest.approx(size, abs=0.01)]


@pytest.mark.parametrize(
    "flags",
    [
        ("--paper", "b9"),
        ("--margin", "3"),
        ("--gap", "-1mm"),
        ("--bleed", "2in"),
        ("--backs", "both"),
        ("--back-offset", "1mm"),
        ("--format", "pdf,doc"),
        ("--set", "rest"),
        ("--card", "huge"),
    ],
    ids=" ".join,
)
def test_wrong_usage_exits_2_and_names_the_flag(tmp_path, flags):
    result = run("build", "psi", "--out", tmp_path, *flags)
    assert (result.exit_code, flags[0] in result.stderr) == (2, True)


def test_a_failed_build_leaves_the_earlier_kit_and_builds_the_other_games(tmp_path):
    game, out = write_deck(tmp_path / "game", TEXT), tmp_path / "out"
    run("build", game, "--out", out)
    before = files_in(out / "deck")
    (game / "cards.csv").write_text(f"name\n{'m' * 200}\n")
    assert run("build", game, "psi", "--format", "pdf", "--out", out).exit_code == 1
    assert files_in(out / "deck") == before
    assert (out / "psi" / "psi.pdf").exists()


def test_two_games_with_one_id_do_not_overwrite_each_other(tmp_path):
    first, second = (write_deck(tmp_path / name, TEXT, f"name\n{name}\n") for name in ("A", "B"))
    result = run("build", first, second, "--out", tmp_path / "out")
    assert (result.exit_code, "duplicate-id" in result.stderr) == (1, True)
    assert [piece["id"] for piece in placed_pieces(tmp_path / "out" / "deck")] == ["a"]


def test_spaces_accents_windows_line_ends_and_a_console_that_is_not_utf8(tmp_path):
    table = "name\r\nΨ\x1b[2J\r\n"
    game = write_deck(tmp_path / "mon jeu é", TEXT + "\r\n", table, "name: Ψ → é\r\n")
    for command in (("build", game, "--out", "dé ck"), ("show", game), ("check", game)):
        done = in_a_process(tmp_path, *command, PYTHONIOENCODING="ascii")
        assert (done.returncode, b"\x1b" in done.stdout) == (0, False), done.stderr
    assert "Ψ" in pdf_text(tmp_path / "dé ck" / "deck" / "deck.pdf")


def test_a_game_past_a_limit_is_refused_before_anything_is_drawn():
    undrawable = ("--set", f"creatures.siren.name={'M' * 200}")
    assert "text-overflow" in {each["code"] for each in findings_of("psi", *undrawable)}
    oversized = findings_of("psi", *undrawable, "--set", "territories.field.copies=10000")
    assert [each["code"] for each in oversized] == ["limit-exceeded"]


def test_an_unknown_id_is_answered_with_each_piece_once():
    said = run("build", "psi", "--only", "zzz").stderr
    assert "start, territories, mountain, ocean, field, creatures, riptide" in said


def test_a_component_that_is_one_untitled_piece_lends_it_its_name(both):
    titles = {each["id"]: each["title"] for each in manifest_of(both[0] / "board")["pieces"]}
    assert titles["score-sheet"] == "Score sheet"
