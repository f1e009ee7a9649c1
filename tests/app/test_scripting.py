"""`import cutsheet`, as a script uses it."""

import inspect
import itertools
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cutsheet
from tests.support.cli import run, run_json, write_deck
from tests.support.readback import pdf_text

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_manuals_examples_run_as_one_plain_script_and_print_nothing(tmp_path):
    """It has no `__main__` guard, so a worker process must not run it again."""
    examples = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    ran_once = "open('ran', 'x').close()"
    (tmp_path / "script.py").write_text("\n".join([ran_once, *examples]), encoding="utf-8")
    result = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert len(examples) > 5


def test_a_script_and_the_command_write_the_same_kit(tmp_path):
    deck = write_deck(tmp_path / "deck", "elements: [{type: text, text: '{{ name }}'}]")
    kit = cutsheet.build(deck, out=Path("script"), paper="a4", format=["pdf", "svg"])
    said = run("build", deck, "--out", "command", "--paper", "a4").stdout
    assert said == kit.summary.replace("script", "command") + "\n"
    assert {file.name for file in kit.files} == {"deck.pdf", "deck-01.svg", "manifest.json"}
    for file in kit.files:
        assert file.read_bytes() == Path("command", *file.parts[1:]).read_bytes()


def test_results_hold_the_commands_json():
    assert cutsheet.show("board").as_json() == run_json("show", "board")
    assert cutsheet.check("board", games=0).as_json() == run_json("check", "board", "--games", 0)
    played = cutsheet.simulate("board", games=4, jobs=1, players=3)
    flags = ("--games", 4, "--jobs", 1, "--players", 3)
    assert played.as_json() == run_json("simulate", "board", *flags)


def test_a_sweep_takes_lists_of_values_and_writes_its_report():
    vary = {"rules.round_limit": range(10, 30, 10)}
    swept = cutsheet.sweep("psi", vary=vary, bots="greedy", games=2, jobs=1, report="r.html")
    assert swept.as_json()["best"]["rules.round_limit"] in ("10", "20")
    assert "round_limit" in Path("r.html").read_text(encoding="utf-8")


def test_cells_are_read_as_a_designer_would_have_typed_them():
    rows = [
        {"name": "Ant", "cost": 2.0, "flies": True, "tags": ["red", "small"]},
        {"name": 7, "cost": float("nan"), "flies": None, "weight": 0.1},
    ]
    [cards] = cutsheet.show(rows=iter(rows)).components
    assert [list(piece.fields.values()) for piece in cards.pieces] == [
        ["Ant", "2", "true", "red, small", ""],
        ["7", "", "", "", "0.1"],
    ]


def test_the_name_of_some_rows_is_printed_and_never_followed(tmp_path):
    kit = cutsheet.build(rows=[{"name": "Ant"}], name="../up/Ants", out="kits", format="pdf")
    assert kit.folder.parent == Path("kits")
    assert "../up/Ants" in pdf_text(kit.files[0])


@pytest.mark.parametrize(
    ("arguments", "keywords", "code", "said"),
    [
        (["pis"], {}, "missing-game", "Did you mean 'psi'?"),
        (["psi"], {"papr": "a4"}, "bad-option", "Did you mean 'paper'?"),
        (["psi"], {"paper": "a44"}, "bad-option", "paper: "),
        (["psi"], {"paper": 4}, "bad-option", "paper: 4 will not do"),
        (["psi"], {"backs": "long"}, "bad-option", "long-edge"),
        (["psi"], {"dpi": 5}, "bad-option", "at least 18"),
        (["psi"], {"format": []}, "bad-option", "pdf"),
        (["psi"], {"set": ["rest"]}, "bad-option", "KEY=VALUE"),
        (["psi"], {"printer": "nowhere"}, "unknown-printer", "nowhere"),
        (["psi"], {"changed": True}, "no-earlier-kit", "no earlier kit"),
        (["psi"], {"name": "Mine"}, "bad-option", "goes only with"),
        (["psi", "kits"], {}, "bad-option", "by name"),
        (["psi"], {"rows": [{"name": "Ant"}]}, "bad-option", "not both"),
        ([], {}, "bad-option", "name a game"),
        ([], {"rows": []}, "empty-table", "rows"),
        ([], {"rows": [3]}, "bad-table", "item 1 is not a card"),
        ([], {"rows": itertools.repeat({"name": "Ant"})}, "limit-exceeded", "rows"),
    ],
)
def test_every_refusal_is_one_kind_of_error(tmp_path, capfd, arguments, keywords, code, said):
    with pytest.raises(cutsheet.CutsheetError, match=re.escape(said)) as refusal:
        cutsheet.build(*arguments, **keywords)
    assert refusal.value.findings[-1].code == code
    assert pickle.loads(pickle.dumps(refusal.value)).findings == refusal.value.findings
    assert (list(tmp_path.iterdir()), capfd.readouterr()) == ([], ("", ""))


def test_an_option_that_is_needed_is_named():
    with pytest.raises(cutsheet.CutsheetError, match="to: this option is needed"):
        cutsheet.export("psi")


def test_help_shows_the_keywords():
    parameters = inspect.signature(cutsheet.check).parameters
    assert (parameters["games"].default, parameters["strict"].default) == (60, False)
    assert "Check the data" in cutsheet.check.__doc__


def test_a_scripts_slips_fail_its_type_check(tmp_path):
    (tmp_path / "script.py").write_text(
        "import cutsheet\n"
        "cutsheet.build('psi', paper='a4', set={'a': 1}).folder.is_dir()\n"
        "cutsheet.build('psi', papr='a4')\n"
        "cutsheet.check('psi').folder\n"
    )
    mypy = pytest.importorskip("mypy.api")
    cache = str(PAGE.parents[1] / ".mypy_cache")
    said, _, _ = mypy.run(
        ["--strict", "--follow-imports=silent", "--cache-dir", cache, "script.py"]
    )
    assert re.findall(r"script.py:(\d+): error", said) == ["3", "4"]


class Frame:
    """Loops over its columns' names, as a pandas one does."""

    columns = ("name", "cost")

    def __iter__(self):
        return iter(self.columns)


@pytest.mark.parametrize("command", [cutsheet.show, cutsheet.stats])
@pytest.mark.parametrize("rows", ["cards.csv", {"name": ["Ant", "Bee"]}, Frame()])
def test_what_is_not_a_list_of_cards_is_refused(command, rows):
    with pytest.raises(cutsheet.CutsheetError, match="rows: give a"):
        command(rows=rows)
