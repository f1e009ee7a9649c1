from tests.support.cli import findings_of, run, write_deck

TEXT = 'elements: [{type: text, text: "{{ name }}", inset: 5mm}]'


def found(tmp_path, table, more=""):
    findings = findings_of(write_deck(tmp_path, TEXT, table, more))
    findings = [each for each in findings if each["code"] != "unread-column"]
    return [(each["severity"], each["code"], each["subjects"], each["line"]) for each in findings]


def test_one_title_with_two_texts(tmp_path):
    table = "name,text\nSift,Draw 1\nDig,Draw 2\nsift,Draw 3\n"
    assert found(tmp_path, table) == [("warning", "duplicate-name", ["sift-2", "sift"], 4)]


def test_a_row_repeated_exactly_is_only_a_note(tmp_path):
    table = "name,text\nSift,Draw 1\nSift,Draw  1\n"
    assert found(tmp_path, table) == [("note", "duplicate-name", ["sift-2", "sift"], 3)]


def test_a_stray_word_among_numbers(tmp_path):
    table = "name,cost,kind\nA,1,x\nB,-2,y\nC,1O,3\nD,4,z\nE,X,w\nF,,v\n"
    assert found(tmp_path, table) == [("warning", "stray-word", ["c"], 4)]


def test_a_stray_word_in_a_table_of_three_rows(tmp_path):
    table = "name,cost\nA,1\nB,two\nC,3\n"
    assert found(tmp_path, table) == [("warning", "stray-word", ["b"], 3)]


def test_the_glossary_holds_for_the_rulebooks_own_words(tmp_path):
    rules = "{# a space,\nunprinted #}\n{% set space = 2 %}\nGo {{ space }}.\n\nMove one space.\n"
    (tmp_path / "rules.md").write_text(rules, encoding="utf-8")
    more = "glossary: {square: space}\nrulebook: rules.md\n"
    assert found(tmp_path, "name\nA\n", more) == [("warning", "glossary", [], 6)]


def test_the_glossary_finds_whole_words_in_any_case(tmp_path):
    table = "name,text\nA,Move 2 Spaces\nB,A spaceship\nC,space.png\nD,Go%nspace\n"
    assert found(tmp_path, table, "glossary: {square: space}\n") == [
        ("warning", "glossary", ["a"], 2),
        ("warning", "glossary", ["d"], 5),
    ]


def test_only_strict_fails_on_a_warning_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(write_deck(tmp_path, TEXT, "name,text\nA,x\nA,y\n"))
    assert (run("check", ".").exit_code, run("check", ".", "--strict").exit_code) == (0, 1)
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "card.yaml",
        "cards.csv",
        "game.yaml",
    ]


def test_json_is_printed_when_nothing_can_be_loaded(tmp_path):
    (finding,) = findings_of(tmp_path / "nowhere")
    assert (finding["severity"], finding["file"], finding["line"]) == ("error", None, None)
