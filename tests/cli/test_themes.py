"""`new --theme`, read back from what the new game prints."""

import pytest

from tests.pictures.likeness import difference
from tests.pictures.themes import PICTURES, THEMES, showcase
from tests.support.cli import findings_of, placed_pieces, run, write_game
from tests.support.faces import png
from tests.support.readback import ink_coverage, pdf_image, pdf_text

EVERY_ROLE = """\
ID,Name,Cost,Faction,Attack,Habit,Rare,Text,Move Name,Move Description,Flavour,Card
X17,Wolf,0,Fire,0,Nocturnal,TRUE,Howl twice.,Bite,Maul a sheep.,Grey as dusk.,81
X18,Hare,4,Water,,,FALSE,,,,,82
"""


def start(folder, theme, table, *flags, files=None):
    write_game(folder, {"deck.csv": table} | (files or {}))
    return run("new", folder / "game", "--from", folder / "deck.csv", "--theme", theme, *flags)


def printed(folder, *flags):
    """The PDF, built with no finding."""
    result = run("build", folder / "game", "--out", folder / "out", "--format", "pdf", *flags)
    assert (result.exit_code, result.stderr) == (0, "")
    return folder / "out/game/game.pdf"


@pytest.mark.parametrize("card", ["poker", "mini-us", "tarot", "3.5x2.5in"])
@pytest.mark.parametrize("theme", THEMES)
def test_every_cell_is_printed(tmp_path, theme, card):
    assert "warning" not in start(tmp_path, theme, EVERY_ROLE, "--card", card).stderr
    text = pdf_text(printed(tmp_path)).casefold()
    cells = "X17,Wolf,Fire,Attack,Nocturnal,Howl twice.,Bite,Maul a sheep.,Grey as dusk.,81,Hare"
    assert [cell for cell in cells.split(",") if cell.casefold() not in text] == []
    assert (text.split().count("0"), text.count("attack"), text.count("rare")) == (2, 1, 1)
    assert len(placed_pieces(tmp_path / "out/game", "back")) == 2


@pytest.mark.parametrize("theme", THEMES)
def test_the_example_takes_a_theme_and_prints_it_in_little_ink(tmp_path, theme):
    assert run("new", tmp_path / "game", "--theme", theme).exit_code == 0
    assert [f for f in findings_of(tmp_path / "game") if f["severity"] != "note"] == []
    full = ink_coverage(pdf_image(printed(tmp_path)))
    low = printed(tmp_path, "--ink", "low")
    assert "Woodcutter" in pdf_text(low)
    assert ink_coverage(pdf_image(low)) < full / 3


@pytest.mark.parametrize("theme", THEMES)
def test_a_cards_art_is_drawn_even_beside_a_long_text(tmp_path, theme):
    table = f"Name,Art,Text\nOgre,a.png,{'Smash a wall. ' * 35}\n"
    start(tmp_path, theme, table, files={"a.png": png((900, 900), "#00ff00")})
    colours = pdf_image(printed(tmp_path), dpi=72).getcolors(1 << 24)
    assert sum(count for count, colour in colours if colour == (0, 255, 0)) > 180 * 252 / 12


def test_a_column_with_no_room_is_named(tmp_path):
    table = f"Name,Text,Notes\nOgre,{'Smash a wall. ' * 20},{'Perhaps too strong. ' * 60}\n"
    warning = start(tmp_path, "fantasy", table, "--card", "mini-us").stderr
    assert "for 1 column: 'Notes' [columns-left-out]" in warning
    assert "lack of room: Notes" in (tmp_path / "game/templates/card.yaml").read_text("utf-8")
    assert pdf_text(printed(tmp_path)).count("Smash") == 20


def test_pictures_that_are_not_there_are_named(tmp_path):
    warning = start(tmp_path, "scifi", "Name,Art\nOgre,ogre.png\nElf,elf.png\n").stderr
    assert "left out 'Art': none of its pictures is here" in warning
    assert "png" not in pdf_text(printed(tmp_path))


def test_a_column_for_the_back_goes_on_the_back(tmp_path):
    start(tmp_path, "modern", "Name,Back text\nOgre,Monsters\nElf,\n")
    pdf = printed(tmp_path)
    assert "Monsters" not in pdf_text(pdf, 0)
    assert {"Monsters", "Game"} <= set(pdf_text(pdf, 1).split())


def test_headers_and_cells_stay_text(tmp_path):
    table = (
        "Name,{{ 6*7 }},*a*,Theme,W,Title Size\n{{ 8*8 }},1,far away,dark,5,tall\nB,2,near,x,6,y\n"
    )
    start(tmp_path, "modern", table)
    text = pdf_text(printed(tmp_path))
    assert all(each in text for each in ("{{ 6*7 }}", "{{ 8*8 }}", "*a*", "dark", "tall"))


def test_one_word_changes_the_theme_and_the_games_own_copy_is_drawn(tmp_path):
    start(tmp_path, "modern", "Name\nOgre\n")
    before = ink_coverage(pdf_image(printed(tmp_path)))
    card = tmp_path / "game/templates/card.yaml"
    card.write_text(card.read_text("utf-8").replace("theme: modern", "theme: scifi"), "utf-8")
    assert ink_coverage(pdf_image(printed(tmp_path))) > before
    own = "elements: [{type: text, text: 'Mine: {{ title }}', inset: 5mm}]"
    write_game(tmp_path / "game", {"templates/themes/scifi/front.yaml": own})
    assert "Mine: Ogre" in pdf_text(printed(tmp_path))


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--theme", "gothic"], "fantasy"),
        (["--theme", "scifi", "--from", "psi"], "--theme needs --from TABLE"),
        (["--theme", "scifi", "--from", "deck.csv", "--card", "20x20mm"], "too small for a theme"),
    ],
)
def test_what_cannot_take_a_theme_is_refused(tmp_path, monkeypatch, flags, said):
    monkeypatch.chdir(write_game(tmp_path, {"deck.csv": "Name\nOgre\n"}))
    result = run("new", "game", *flags)
    assert result.exit_code != 0
    assert said in result.stderr
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize("theme", THEMES)
def test_the_manual_shows_what_a_theme_prints(tmp_path, theme):
    assert not difference(PICTURES / f"{theme}.jpg", showcase(theme, tmp_path))
