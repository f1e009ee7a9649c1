"""Project Psi's designs, read back from the PDFs that a build writes."""

import random
from functools import partial
from itertools import combinations

import pytest
from PIL import Image

from tests.support.cli import copy_bundled, manifest_of
from tests.support.kits import build_kit, picture_of, text_on
from tests.support.readback import differing_share, ink_coverage, page_sizes, pdf_image, pdf_text

CLIP = 0.4 * 72
LOOKS = [(), ("--ink", "low"), ("--stock", "index-card"), ("--stock", "index-card", "--ink", "low")]
HEADER = "id,name,territory,copies,ability,range,targets,distance,group,rest,rounds,speed,art\n"

build = partial(build_kit, "psi")
picture = partial(picture_of, pixels_a_point=1)


def faces(kit, component, face="front"):
    """Each placed face of the component, with the number of its page."""
    pages = manifest_of(kit)["documents"][0]["pages"]
    placed = [(number, piece) for number, page in enumerate(pages) for piece in page["pieces"]]
    found = [
        each for each in placed if (each[1]["component"], each[1]["face"]) == (component, face)
    ]
    assert found
    return found


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return build(tmp_path_factory.mktemp("full"))


@pytest.fixture(scope="module")
def low_ink_kit(tmp_path_factory):
    return build(tmp_path_factory.mktemp("low"), "--ink", "low")


def test_low_ink_takes_at_most_a_quarter_of_the_ink(kit, low_ink_kit):
    def ink(folder):
        files = folder.glob("*.pdf")
        pages = [(file, page) for file in files for page in range(len(page_sizes(file)))]
        return sum(ink_coverage(pdf_image(file, page, dpi=72)) for file, page in pages)

    assert ink(low_ink_kit) <= ink(kit) / 4


def test_terrains_differ_in_black_and_white(low_ink_kit):
    tiles = {each[1]["id"]: each for each in faces(low_ink_kit, "territories")}
    symbols = [
        picture(low_ink_kit, *each).convert("L").crop((7, 7, 32, 32)) for each in tiles.values()
    ]
    assert min(differing_share(*pair) for pair in combinations(symbols, 2)) > 0.05


@pytest.mark.parametrize("face", ["front", "back"])
def test_the_clip_hides_no_words(kit, face):
    for page, piece in faces(kit, "creatures", face):
        assert piece["id"].title() in text_on(kit, page, piece)
        assert text_on(kit, page, piece, lowest=CLIP) == ""


def test_a_back_gives_away_no_numbers(kit):
    for page, piece in faces(kit, "creatures", "back"):
        assert text_on(kit, page, piece) == piece["id"].title()


@pytest.mark.parametrize(
    "component", ["start", "territories", "creatures", "counters", "aids", "coins"]
)
def test_colour_bleeds_past_every_edge(tmp_path, component):
    kit = build(tmp_path, "--only", component, "--gap", "5mm")
    for page, piece in faces(kit, component)[:1]:
        sheet = pdf_image(kit / "psi.pdf", page, dpi=72)
        for along in (0.1, 0.3, 0.6, 0.9):
            x, y = piece["x"] + along * piece["width"], piece["y"] + along * piece["height"]
            right, bottom = piece["x"] + piece["width"], piece["y"] + piece["height"]
            outside = [(x, piece["y"] - 4), (x, bottom + 4), (piece["x"] - 4, y), (right + 4, y)]
            assert (255, 255, 255) not in [sheet.getpixel(point) for point in outside]


def test_a_rule_tweak_changes_the_front_and_keeps_the_beast(tmp_path):
    kits = [
        build(tmp_path / rest, "--only", "lurker", "--set", f"creatures.lurker.rest={rest}")
        for rest in "25"
    ]
    assert "rest for 5 turns" in text_on(kits[1], *faces(kits[1], "creatures")[0])
    before, after = (picture(kit, *faces(kit, "creatures", "back")[0]) for kit in kits)
    assert before.tobytes() == after.tobytes()


@pytest.mark.parametrize(
    ("cell", "setting", "middle"),
    [
        ("blank", "generated", (255, 255, 255)),
        ("", "blank", (255, 255, 255)),
        ("own.png", "blank", (255, 0, 255)),
    ],
)
def test_a_frame_or_an_image_replaces_the_beast(tmp_path, cell, setting, middle):
    game = copy_bundled("psi", tmp_path)
    Image.new("RGB", (600, 600), (255, 0, 255)).save(game / "own.png")
    (game / "creatures.csv").write_text(f"{HEADER}ox,Ox,field,1,kill,1,,,,,,,{cell}\n", "utf-8")
    settings = (game / "game.yaml").read_text("utf-8")
    (game / "game.yaml").write_text(
        settings.replace("beasts: generated", f"beasts: {setting}"), "utf-8"
    )
    kit = build(tmp_path / "out", "--only", "ox", game=game)
    back = picture(kit, *faces(kit, "creatures", "back")[0])
    assert back.crop((20, 60, 100, 140)).getcolors() == [(80 * 80, middle)]


@pytest.mark.parametrize("look", LOOKS)
def test_any_creature_of_any_territory_fits(tmp_path, look):
    game, dice = copy_bundled("psi", tmp_path), random.Random(0)
    with (game / "territories.csv").open("a", encoding="utf-8") as table:
        table.write("salt,The Great Western Salt Pan,1,land,yellow,,,,yellow\n")
    rows = []
    for number in range(24):
        ability = ("kill", "stun", "convert", "teleport")[number % 4]
        territory = dice.choice(["salt", "field", "ocean"])
        cells = {
            "range": dice.choice([1, 100, "any"]),
            "targets": dice.choice([1, "all"]) if ability in ("kill", "stun") else "",
            "distance": dice.choice([1, 100, "any"]) if ability == "teleport" else "",
            "group": dice.choice([1, 12]) if ability == "convert" else "",
            "rest": dice.choice([0, 12, 12]),
            "rounds": dice.choice([1, 12]) if ability == "stun" else "",
            "speed": "" if territory == "ocean" else dice.choice([0, 100, "any"]),
        }
        name = dice.choice(["Ox", "Grand High Devourer of the Dark", "A & B <1m"])
        numbers = ",".join(map(str, cells.values()))
        rows.append(f"c{number},{name} {number},{territory},1,{ability},{numbers},blank\n")
    (game / "creatures.csv").write_text(HEADER + "".join(rows), "utf-8")
    build(tmp_path / "out", *look, game=game)


@pytest.mark.parametrize(
    ("spawns", "tally"),
    [(1, "spawn. 1"), (7, "1 2 3 4 5 6 7"), (12, "11 12"), (40, "Tally up to 40")],
)
def test_the_aid_tallies_any_number_of_spawns(tmp_path, spawns, tally):
    kit = build(tmp_path, "--only", "aids", "--set", f"rules.spawns_to_win={spawns}")
    text = text_on(kit, *faces(kit, "aids")[0])
    assert f"both spawned {spawns}," in text
    assert tally in text


def test_the_rulebook_prints_each_card_and_offers_the_round_limit(kit):
    text = pdf_text(kit / "psi-rules.pdf")
    assert "Stun an enemy anywhere on the map for 3 turns." in text
    assert "The draft can stall" in text
    assert "round limit before you begin, such as 80" in text
    assert "{{" not in text + pdf_text(kit / "psi.pdf")


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_rulebook_and_the_aid_follow_every_rule_in_two_pages(tmp_path, kit, paper):
    changes = {
        "rules.max_coins=5": "holds 5 coins",
        "rules.spawn_cost=1": "Pay 1 coin from",
        "rules.spawns_to_win=4": "spawned 4 creatures",
        "rules.blind_draw=true": "Draw the card at random",
        "rules.dead_return=false": "leaves the game",
        "rules.round_limit=25": "end of round 25",
        "creatures.reaper.targets=all": "spares none",
    }
    changed = build(tmp_path, "--paper", paper, *(f"--set={change}" for change in changes))
    assert len(page_sizes(changed / "psi-rules.pdf")) <= 2
    before, after = pdf_text(kit / "psi-rules.pdf"), pdf_text(changed / "psi-rules.pdf")
    assert [words for words in changes.values() if words in before or words not in after] == []
    aid = text_on(changed, *faces(changed, "aids")[0])
    assert all(words in aid for words in ("up to 5", "paying 1 coin", "at random", "round 25"))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_refined_kit_prints_its_changes_and_a_round_track(tmp_path, paper):
    build(tmp_path, "--variant", "refined", "--paper", paper)
    kit = tmp_path / "psi-refined"
    assert len(page_sizes(kit / "psi-rules.pdf")) <= 2
    rules = pdf_text(kit / "psi-rules.pdf")
    assert "end of round 80" in rules
    assert "78 79 80 Tick off" in rules
    (lurker,) = (each for each in faces(kit, "creatures") if each[1]["id"] == "lurker")
    assert "Mountain" in text_on(kit, *lurker)
