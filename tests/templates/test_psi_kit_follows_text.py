"""The kit follows the text: what is printed, read back from the PDFs."""

from collections import Counter

import pytest
import yaml
from PIL import Image

from generator.art.icons import ICON_NAMES
from generator.core.findings import Findings
from generator.games.psi import plugin
from generator.games.psi.language.verbs import ABILITIES, verb_of
from generator.load.choices import Choices
from generator.pipeline import open_game
from tests.support.cli import copy_bundled, run
from tests.support.psi import PSI, play_out, prepared
from tests.support.readback import pdf_text

LONG = (
    "Push an enemy within 1 square up to 2 squares, then stun it for 2 turns. "
    "When this is killed, summon a Stalker within 1 square. "
    "Friends within 2 squares have +1 range and cannot be converted."
)


def printed(tmp_path, *flags, game="psi"):
    """The words on the sheets, and those in the rulebook."""
    result = run("build", game, "--out", tmp_path / "out", "--format", "pdf", *flags)
    assert result.exit_code == 0, result.stderr
    assert "warning" not in result.stderr
    files = sorted((tmp_path / "out").glob("*/*.pdf"))
    return tuple(
        " ".join(" ".join(pdf_text(f) for f in files if ("rules" in f.name) == book).split())
        for book in (False, True)
    )


def copies(game):
    counts = Counter()
    for component, piece in game.pieces():
        counts[component.id] += piece.copies
    return counts


@pytest.fixture(scope="module")
def expanded():
    return open_game(PSI, Findings(), Choices(variant="expanded"))


def test_every_verb_has_an_icon():
    verbs = {verb_of(phrase.meaning) for phrase in ABILITIES} - {None, ""}
    assert len(verbs) == 15
    assert verbs <= set(ICON_NAMES)


def test_the_drafts_rulebook_explains_its_own_phrases_and_no_others(tmp_path):
    _, rules = printed(tmp_path)
    assert "any creature" in rules[rules.index("Kill.") : rules.index("Stun.")]
    assert "such as 80" in rules
    assert "rev. code" in rules
    for unused in (
        "Push",
        "damage",
        "health",
        "markers",
        "trigger",
        "Keywords",
        "Designed",
        "corner",
    ):
        assert unused not in rules


def test_a_copys_kit_follows_its_text_and_its_rules(tmp_path):
    game = copy_bundled("psi", tmp_path)
    with (game / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("keywords:\n  Bite: Deal {n} damage to an enemy within 1 square.\n")
    tiles = (game / "territories.csv").read_text(encoding="utf-8")
    tiles = tiles.replace("card\n", "card,effect\n").replace("red\n", "red,Creatures here fly.\n")
    (game / "territories.csv").write_text(tiles, encoding="utf-8")
    changes = (
        "creatures.gorgon.ability=Bite 2",
        "creatures.gorgon.range=",
        "creatures.gorgon.rounds=",
        "rules.players=3",
        "rules.diagonal=true",
        "rules.win=A player who owns 15 tiles wins",
    )
    sheets, rules = printed(tmp_path, *(f"--set={each}" for each in changes), game=game)
    for words in ("Bite 2", "1 DAMAGE", "PLAYER 3", "Player 3", "Creatures here fly.", "15 tiles"):
        assert words in sheets
    for words in ("Bite N. Deal N damage", "Damage stays", "Three players", "a corner", "15 tiles"):
        assert words in rules
    assert "passes over creatures" in rules
    assert "Stun" not in rules
    assert "stun" not in sheets.casefold()


@pytest.mark.parametrize("flags", [(), ("--ink", "low"), ("--stock", "index-card")])
def test_three_long_sentences_fit_a_card_whole(tmp_path, flags):
    changes = (f"ability={LONG}", "range=", "distance=")
    settings = (f"--set=creatures.maelstrom.{each}" for each in changes)
    sheets, _ = printed(tmp_path, "--only", "creatures.maelstrom", *settings, *flags)
    assert LONG in sheets
    assert "PUSH · STUN" in sheets


def test_a_game_that_words_its_own_cards_has_those_words_printed(tmp_path):
    game = copy_bundled("psi", tmp_path)
    text = (game / "game.yaml").read_text(encoding="utf-8")
    text = text.replace("    back: psi/beast.yaml", "    back: psi/beast.yaml\n    wording: own.j2")
    text = "\n".join(line for line in text.splitlines() if not line.startswith('    kill: "'))
    (game / "game.yaml").write_text(text, encoding="utf-8")
    (game / "own.j2").write_text("Smite a foe {{ range }} away.", encoding="utf-8")
    sheets, _ = printed(tmp_path, "--only", "creatures.reaper", game=game)
    assert "Smite a foe 1 away." in sheets


@pytest.mark.parametrize(
    ("changes", "damage", "markers", "aids"),
    [
        ((), 0, 0, 2),
        (("reaper.ability=Deal 1 damage to an enemy.",), 6, 0, 2),
        (("rules.players=4",), 0, 24, 4),
    ],
)
def test_pieces_appear_only_in_games_that_need_them(changes, damage, markers, aids):
    counts = copies(prepared(*changes))
    assert (counts["damage"], counts["markers"], counts["aids"]) == (damage, markers, aids)


def test_each_creature_is_a_species_of_its_own(expanded):
    cards = expanded.component("creatures").pieces
    assert len({card.values["emblems"].species for card in cards}) == len(cards) == 14


def test_a_tiles_arrow_is_well_clear_of_the_cut(tmp_path):
    flags = ("--to", "images", "--only", "territories.ocean", "--dpi", 254)
    run("export", "psi", "--out", tmp_path, *flags, "--set", "territories.ocean.copies=1")
    sizes = (Image.open(file).convert("RGB") for file in tmp_path.rglob("*.png"))
    tile = next(image for image in sizes if abs(image.width - 381) < 2)
    rows = [y for y in range(tile.height) if tile.getpixel((40, y)) == (0xE9, 0xB6, 0x3C)]
    assert len(rows) > 40  # Tenths of a millimetre.
    assert tile.height - max(rows) > 40


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_expanded_kit_takes_four_sheets(tmp_path, paper):
    sheets, _ = printed(tmp_path, "--variant", "expanded", "--paper", paper)
    assert "It has right of way." in sheets
    assert "sheet 4 of 4" in sheets


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_expanded_game_has_no_fault_and_ends(players):
    findings = Findings()
    choices = Choices(variant="expanded", settings=(f"rules.players={players}",))
    game = open_game(PSI, findings, choices)
    plugin.review(game, findings)
    assert not list(findings)
    rules = plugin.rules(game)
    assert all(play_out(rules, ("greedy",) * players, seed).outcome for seed in range(3))


def test_a_game_file_that_declares_no_short_forms_or_species_is_worded_the_same(tmp_path):
    game = copy_bundled("psi", tmp_path)
    entries = yaml.safe_load((game / "game.yaml").read_text(encoding="utf-8"))
    del entries["rules"]["abilities"]
    for key in ("species", "rulings", "players"):
        del entries["data"][key]
    for key in ("damage", "markers", "box"):
        del entries["components"][key]
    entries["components"]["creatures"]["wording"] = "psi/ability.txt.j2"
    (game / "game.yaml").write_text(yaml.safe_dump(entries), encoding="utf-8")
    sheets, rules = printed(tmp_path, "--players", "3", game=game)
    for words in (sheets, rules):
        assert (
            "Kill an enemy within 1 square. Then rest for 3 turns. Moves up to 2 squares." in words
        )
    assert "rev. IXZZ" in sheets  # As the stalker has always been printed.
    assert "markers" not in rules
