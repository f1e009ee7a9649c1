import pytest

from tests.support.cli import copy_bundled, findings_of, run, run_json, write_deck, write_game

TEXT = 'elements: [{type: text, text: "{{ name }}", inset: 5mm}]'


def pieces(game, *flags):
    components = run_json("show", game, *flags)["components"]
    return {piece["id"]: piece for component in components for piece in component["pieces"]}


def test_every_fault_in_the_game_file_and_its_tables_is_reported_at_once(tmp_path):
    game = """\
        nmae: Deck
        components:
          cards:
            size: pokr
            shpae: round
          tokens:
            table: tokens.csv
          tiles:
            table: tils.csv
        """
    files = {"game.yaml": game, "tokens.csv": "name,copies\nA,two\n", "tiles.csv": "name\nA\n"}
    found = findings_of(write_game(tmp_path, files))
    hints = {(each["file"].rpartition("/")[2], each["line"]): each["hint"] for each in found}
    assert "'name'" in hints["game.yaml", 1]
    assert "'poker'" in hints["game.yaml", 4]
    assert "'shape'" in hints["game.yaml", 5]
    assert "'tiles.csv'" in hints["game.yaml", 9]
    assert ("tokens.csv", 2) in hints


def test_a_name_means_the_content_folder_before_the_bundled_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "siren" in pieces("psi")
    write_deck(tmp_path / "content" / "psi", TEXT)
    assert list(pieces("psi")) == ["ace"]


def test_a_renamed_copy_keeps_its_id_and_engine(tmp_path):
    folder = copy_bundled("psi", tmp_path).rename(tmp_path / "my game é")
    assert run_json("show", folder / "game.yaml") == run_json("show", "psi")


def test_settings_apply_after_the_variant(tmp_path):
    variants = "variants:\n  big:\n    set: {cards.ace.Power: 5, cards.ace.copies: 3}\n"
    game = write_deck(tmp_path, TEXT, "name,Power\nAce,1\n", variants)
    assert pieces(game, "--variant", "big")["ace"]["fields"]["Power"] == "5"
    ace = pieces(game, "--variant", "big", "--set", "cards.ace.power=7")["ace"]
    assert (ace["copies"], ace["fields"]["Power"]) == (3, "7")


def test_data_can_be_set(tmp_path):
    (tmp_path / "words.j2").write_text("{{ game.data.art.style }}")
    game = write_deck(tmp_path, TEXT, more="    wording: words.j2\ndata: {art: {style: ink}}\n")
    assert pieces(game, "--set", "data.art.style=oil")["ace"]["text"] == "oil"


BIGGER = """\
variants:
  big:
    add:
      cards:
        table: more.csv
        pieces: [{name: Three, copies: 3}]
        columns: [Speed]
    set: {cards.ace.speed: 9, cards.two.health: 5}
  wrong:
    add:
      crds: {pieces: [{name: Two}]}
      cards: {pieces: [{name: Ace}], table: gone.csv}
  twice:
    add:
      cards: {pieces: [{name: Ace}]}
"""


def test_a_variant_adds_rows_and_columns(tmp_path):
    game = write_deck(tmp_path, TEXT, "Name,Power,Count\nAce,1,4\n", BIGGER)
    (tmp_path / "more.csv").write_text("power,name,Health\n2,Two,7\n")
    assert list(pieces(game)) == ["ace"]
    big = pieces(game, "--variant", "big")
    assert [piece["copies"] for piece in big.values()] == [4, 1, 3]
    assert [piece["fields"] for piece in big.values()] == [
        {"Name": "Ace", "Power": "1", "Count": "4", "Health": "", "Speed": "9"},
        {"Name": "Two", "Power": "2", "Count": "", "Health": "5", "Speed": ""},
        {"Name": "Three", "Power": "", "Count": "3", "Health": "", "Speed": ""},
    ]


def test_a_table_is_held_to_its_limits_with_a_variants_columns(tmp_path):
    game = write_deck(tmp_path, TEXT, "Name,Power,Count\nAce,1,4\n", BIGGER)
    columns = "".join(f",k{number}" for number in range(498))
    (tmp_path / "more.csv").write_text(f"name{columns}\nTwo{',1' * 498}\n")
    assert "past the table column limit" in findings_of(game, "--variant", "big")[0]["message"]


def test_a_variants_faulty_additions_are_reported_with_their_lines(tmp_path):
    game = write_deck(tmp_path, TEXT, more=BIGGER)
    found = [*findings_of(game, "--variant", "wrong"), *findings_of(game, "--variant", "twice")]
    codes = {each["line"]: each["code"] for each in found}
    assert codes == {16: "unknown-key", 17: "missing-file", 20: "duplicate-id"}


@pytest.mark.parametrize(
    ("flags", "suggestion"),
    [
        (("--set", "rules.round_limt=3"), "round_limit"),
        (("--set", "creature.stalker.rest=2"), "creatures"),
        (("--set", "creatures.stalkr.rest=2"), "stalker"),
        (("--set", "creatures.stalker.rset=2"), "rest"),
        (("--set", "data.beast=blank"), "beasts"),
    ],
)
def test_an_unknown_key_gets_a_suggestion(flags, suggestion):
    result = run("show", "psi", *flags)
    assert result.exit_code == 1
    assert f"Did you mean {suggestion!r}?" in result.stderr


@pytest.mark.parametrize("game_id", ["../up", "/root", "a/b", "..", "a\\b"])
def test_an_id_cannot_lead_out_of_the_output_folder(tmp_path, game_id):
    game = write_game(tmp_path / "g", {"game.yaml": f"id: '{game_id}'\ncomponents: {{a: {{}}}}"})
    result = run("build", game, "--out", tmp_path / "out" / "deep")
    assert result.exit_code == 1
    assert "cannot be an id" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("way", ["../secret.csv", "{root}/secret.csv", "link.csv"])
def test_a_game_reads_outside_its_folder_only_when_allowed(tmp_path, way):
    (tmp_path / "secret.csv").write_text("name\nHush\n")
    text = f"components:\n  cards:\n    table: {way.format(root=tmp_path)}\n"
    game = write_game(tmp_path / "game", {"game.yaml": text})
    (game / "link.csv").symlink_to(tmp_path / "secret.csv")
    assert [each["code"] for each in findings_of(game)] == ["outside-folder"]
    assert list(pieces(game, "--allow-read", tmp_path)) == ["hush"]


def test_a_newer_format_is_refused_by_name(tmp_path):
    (finding,) = findings_of(write_deck(tmp_path, TEXT, more="format: 2\n"))
    assert "format 2" in finding["message"]


def test_a_kit_past_the_limit_is_refused_before_it_is_drawn(tmp_path):
    rows = "".join(f"C{n},10000\n" for n in range(6))
    (finding,) = findings_of(write_deck(tmp_path, TEXT, f"name,copies\n{rows}"))
    assert "kit size limit" in finding["message"]


@pytest.mark.parametrize(("size", "height"), [("2in", 72 * 3**0.5), ("2x2in", 144)])
def test_a_hexagon_of_one_length_is_regular(tmp_path, size, height):
    game = f"components: {{tiles: {{shape: hex, size: {size}}}}}"
    [tiles] = run_json("show", write_game(tmp_path, {"game.yaml": game}))["components"]
    assert (tiles["width"], tiles["height"]) == pytest.approx((144, height))
