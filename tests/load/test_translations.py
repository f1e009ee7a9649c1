"""Editions in other languages, read back from their kits."""

import tomllib

import pytest

import cutsheet
from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.languages import plural_form
from generator.impose.furniture import labels
from tests.support.cli import copy_bundled, findings_of, run, write_deck, write_game
from tests.support.readback import pdf_image, pdf_text

TABLE = (
    "name,name:fr,kind,cost,text,text:fr\nAnt,Fourmi,Unit,0,Dig.,Creuse.\nBee,,Spell,2,Fly.,Vole.\n"
)
CARD = """
elements:
  - type: column
    inset: 5mm
    elements:
      - {type: text, text: "{{ name }}"}
      - {type: text, text: "{{ kind }}", if: "{{ kind == 'Unit' }}"}
      - {type: text, text: "Pay {{ cost | counted('coin') }}"}
      - {type: text, text: "{{ text }}"}
      - {type: text, text: Keep me}
"""
FRENCH = """
name: Bugs
rulebook: rules.md.j2
translations:
  fr:
    name: Bestioles
    words:
      Unit: Unité
      "Pay {{ cost | counted('coin') }}": "Payez {{ cost | counted('jeton', 'jetons') }}"
"""
RULES = "# {{ game.components.cards | map(attribute='name') | listed }}\n\n"


@pytest.fixture
def game(tmp_path):
    return write_game(write_deck(tmp_path, CARD, TABLE, FRENCH), {"rules.md.j2": RULES + "Play."})


def words_in(source, out, document="deck", **options):
    kit = cutsheet.build(source, out=out / "out", **options)
    return " ".join(pdf_text(kit.folder / f"{document}.pdf").split())


def untranslated(game, language="fr"):
    found = findings_of(game, "--language", language)
    return [(each["severity"], each["message"]) for each in found if each["code"] == "untranslated"]


def test_an_edition_has_its_own_folder_name_words_plurals_and_labels(game):
    text = words_in(game, game, language="fr")
    assert (game / "out/deck-fr/deck.pdf").is_file()
    assert "Fourmi Unité Payez 0 jeton Creuse. Keep me" in text
    assert "Bee Payez 2 jetons Vole. Keep me" in text
    assert "Bestioles · feuille 1 sur 1 · recto" in text
    assert "Print at" not in text


def test_the_original_is_as_it_was(game):
    assert "Ant Unit Pay 0 coins Dig. Keep me" in words_in(game, game)
    assert findings_of(game) == []


def test_check_lists_what_is_untranslated(game):
    assert untranslated(game) == [
        ("warning", "Bee: name has no fr translation"),
        ("warning", "rules.md.j2 has no fr translation"),
        ("warning", "'Keep me' has no fr translation"),
        ("note", "the column 'kind' of cards has no fr translation"),
    ]


def test_a_file_marked_with_the_language_stands_in_and_serves_its_regions(game):
    card = 'elements: [{type: text, inset: 5mm, text: "Voici {{ kind | translated }}"}]'
    write_game(game, {"rules.fr.md.j2": RULES + "Jouez.", "card.fr.yaml": card})
    assert "Fourmi et Bee Jouez." in words_in(game, game, "deck-rules", language="fr_ca")
    assert "Voici Unité" in pdf_text(game / "out/deck-fr-CA/deck.pdf")
    assert len(untranslated(game)) == 2


def test_the_automatic_design_prints_one_language_at_a_time(tmp_path):
    table = write_game(tmp_path, {"deck.csv": TABLE}) / "deck.csv"
    english, french = words_in(table, tmp_path), words_in(table, tmp_path, language="fr")
    assert [word in english for word in ("Ant", "Dig.", "Fourmi", "Creuse")] == [1, 1, 0, 0]
    assert [word in french for word in ("Ant", "Dig.", "Fourmi", "Creuse")] == [0, 0, 1, 1]


def shown_in_german(folder, second):
    first = "id,name,copies,cost\nant,Ant,2,1\nbee,Bee,1,3\n"
    write_game(folder, {"deck.csv": first, "deck.de.csv": second})
    shown = cutsheet.show(folder / "deck.csv", language="de")
    pieces = [(p.fields["name"], p.copies, p.fields["cost"]) for p in shown.components[0].pieces]
    return pieces, [each.code for each in shown.findings if each.severity == "warning"]


@pytest.mark.parametrize(
    ("second", "warnings"),
    [
        ("id,Name\nbee,Biene\nant,Ameise\n", []),
        ("name\nAmeise\nBiene\n", []),
        ("id,name,copies,cost\nant,Ameise,9,7\nbee,Biene,9,3\n", ["odd-value"]),
        (
            "id,name,txet\nant,Ameise,a\nbee,Biene,b\ncat,Katze,c\n",
            ["unknown-column", "unknown-id"],
        ),
    ],
)
def test_a_second_table_gives_words_and_never_numbers(tmp_path, second, warnings):
    assert shown_in_german(tmp_path, second) == ([("Ameise", 2, "1"), ("Biene", 1, "3")], warnings)


def test_a_second_table_without_ids_needs_every_row(tmp_path):
    with pytest.raises(cutsheet.CutsheetError, match="1 row to translate 2"):
        shown_in_german(tmp_path, "name\nAmeise\n")


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("fr", "ab", "aabbbb"),
        ("de", "ab", "babbbb"),
        ("pl", "abc", "cabccb"),
        ("ru", "abc", "cabcab"),
        ("ja", "ab", "aaaaaa"),
    ],
)
def test_plurals_follow_the_language(language, forms, expected):
    assert "".join(plural_form(language, n, forms) for n in (0, 1, 2, 5, 21, 22)) == expected


def test_letters_take_the_shape_that_the_language_gives_them(tmp_path):
    """Serbian has its own б."""
    game = write_deck(tmp_path, "elements: [{type: text, inset: 5mm, size: 90pt, text: б}]")
    sheets = [cutsheet.build(game, out=game / "out", language=code) for code in ("ru", "uk", "sr")]
    russian, ukrainian, serbian = (
        pdf_image(kit.folder / "deck.pdf", dpi=36).crop((0, 0, 306, 300)) for kit in sheets
    )
    assert russian == ukrainian != serbian


def test_a_game_s_own_language_sets_its_labels_and_is_no_edition(tmp_path):
    game = write_deck(
        tmp_path, "elements: [{type: text, inset: 5mm, text: Hallo}]", more="language: de"
    )
    assert "Bogen 1 von 1" in words_in(game, game, language="de")
    assert (
        [path.name for path in (game / "out").iterdir() if path.is_dir()],
        untranslated(game, "de"),
    ) == (["deck"], [])


def test_an_edition_prints_its_words_and_plays_the_original_s(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = copy_bundled("psi", tmp_path)
    write_game(game, {"creatures.fr.csv": "id,name,text\nstalker,Traqueur,Il rôde.\n"})
    printed = words_in(game, tmp_path, "psi", language="fr", only="stalker")
    assert ("traqueur" in printed.lower(), "Il rôde." in printed) == (True, True)
    gaps = cutsheet.show(game, language="fr").findings
    rules = {each.subjects[0] for each in gaps if "its rule has no" in each.message}
    assert ("siren" in rules, "stalker" in rules) == (True, False)
    original, edition = (
        cutsheet.simulate(game, games=2, jobs=1, bots="random,random", language=code).as_json()
        for code in (None, "fr")
    )
    assert original["decisions"] == edition["decisions"] > 0
    assert original["matchups"] == edition["matchups"]


@pytest.mark.parametrize("code", ["french", "../fr", "f"])
def test_a_language_is_named_by_its_code(game, code):
    assert run("build", game, "--language", code).exit_code == 2


@pytest.mark.parametrize(
    "file", sorted(BUNDLED_TEMPLATES.glob("languages/*")), ids=lambda f: f.name
)
def test_each_bundled_language_has_all_that_the_sheets_say(file):
    said = {text for name, text in vars(labels).items() if name.isupper() and isinstance(text, str)}
    said |= {"sheet {number} of {count}", "{name}: part {number} of {count}.", "front", "back"}
    assert tomllib.loads(file.read_text(encoding="utf-8")).keys() == said


@pytest.mark.parametrize("columns", [["text"], ["ability"], ["text", "ability"]])
def test_psi_prints_a_translated_rule_with_its_territory_and_labels(tmp_path, columns):
    game = copy_bundled("psi", tmp_path)
    rules = {"text": "Repos {rest}.", "ability": "Autre." if "text" in columns else "Repos {rest}."}
    rows = f"id,{','.join(columns)}\nstalker,{','.join(map(rules.get, columns))}\n"
    write_game(game, {"creatures.fr.csv": rows, "territories.fr.csv": "id,name\nfield,Prairie\n"})
    with (game / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("\ntranslations: {fr: {words: {kill: tuer, range: portée}}}\n")
    printed = words_in(game, tmp_path, "psi", language="fr", only="stalker")
    assert [w for w in ("Repos 3.", "Prairie", "TUER", "portée") if w not in printed] == []
    gaps = cutsheet.show(game, language="fr").findings
    assert not [each for each in gaps if "stalker" in each.subjects and "ability" in each.message]
    assert not [each for each in gaps if each.message.startswith("Stalker: its rule")]


def test_a_starter_s_edition_fills_in_cells_and_settings_and_names_what_it_cannot(tmp_path):
    game = copy_bundled("starters/duel", tmp_path)
    rows = "id,text\ndune-scorpion,Piques 1.\nrock-crab,{attack} et {forage} et {atack}.\n"
    write_game(game, {"cards.fr.csv": rows})
    means = '"When this is attacked, deal {n} damage to it.": "Inflige {n}."'
    with (game / "game.yaml").open("a", encoding="utf-8") as file:
        file.write(f"translations: {{fr: {{words: {{Beast: Bête, Barbs: Piques, {means}}}}}}}\n")
    kit = cutsheet.build(game, out=tmp_path / "out", language="fr", only="dune-scorpion,rock-crab")
    printed = "".join(pdf_text(kit.folder / "duel.pdf").split())
    assert [w for w in ("1et3et{atack}.", "Inflige1.", "BÊTE") if w not in printed] == []
    assert [each.subjects for each in kit.findings if "{atack}" in each.message] == [("rock-crab",)]


def test_a_second_table_need_not_have_every_column_that_the_game_file_lists(tmp_path):
    files = {
        "game.yaml": "id: deck\ncomponents: {cards: {table: {file: a.csv, columns: [name, cost]}}}",
        "a.csv": "id,name,cost,notes\nant,Ant,7,Redo\n",
        "a.fr.csv": "id,name\nant,Fourmi\n",
    }
    text = words_in(write_game(tmp_path, files), tmp_path, language="fr")
    assert {"Fourmi", "7"} <= set(text.split())


@pytest.mark.parametrize(("cost", "warnings"), [("1.0", 0), ("1,0", 0), ("2", 1)])
def test_a_number_in_a_second_table_is_compared_by_its_value(tmp_path, cost, warnings):
    files = {"a.csv": "id,name,cost\nant,Ant,1\n", "a.fr.csv": f"id;name;cost\nant;Fourmi;{cost}\n"}
    found = findings_of(write_game(tmp_path, files) / "a.csv", "--language", "fr")
    assert [each["code"] for each in found].count("odd-value") == warnings
