"""Holds the reference pages and the JSON Schemas to the code."""

import re
from pathlib import Path

import jsonschema
import pytest
import typer
import yaml

from generator.cli.app import application
from generator.core import limits
from generator.core.length import CARD_SIZES
from generator.layout.jinja.filters import FILTERS
from generator.load import game_schema
from generator.load.schemas import json_schemas
from generator.load.templates import TEMPLATE_KEYS
from generator.model.elements import ELEMENTS
from tests.support.cli import findings_of, run, write_deck

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def in_code_spans(name):
    prose = re.sub(r"```.*?```", "", page(name), flags=re.DOTALL)
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`]+)`", prose))))


def test_every_command_and_option_is_documented_and_no_other():
    commands = typer.main.get_command(application()).commands
    parameters = [parameter for command in commands.values() for parameter in command.params]
    flags = {flag for each in parameters for flag in each.opts if flag.startswith("--")}
    documented = in_code_spans("commands.md")
    assert documented >= set(commands)
    assert {word for word in documented if word.startswith("--")} == flags | {"--help", "--version"}


def test_the_list_of_commands_cuts_no_summary_short():
    listed = run("--help").stdout.partition("Commands:")[2]
    assert "calibrate" in listed
    assert "..." not in listed


def test_every_key_of_the_game_file_is_documented():
    names = ("GameFile", "ComponentEntry", "TableEntry", "FontEntry", "VariantEntry")
    keys = {key for name in names for key in getattr(game_schema, name).model_fields}
    assert keys.union(CARD_SIZES) - in_code_spans("games.md") == set()


def test_every_element_key_choice_and_filter_is_documented():
    keys = {*TEMPLATE_KEYS, *ELEMENTS, *FILTERS}
    for properties in (kind.properties for kind in ELEMENTS.values()):
        keys.update(properties, *(each.choices for each in properties.values()))
    assert keys - in_code_spans("templates.md") == set()


def test_every_limit_is_stated_with_its_figure():
    rows = page("limits.md").lower()
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            assert f"| {limit.name} | {limit.figure}".lower() in rows


def test_the_example_template_draws_without_findings(tmp_path):
    example = re.search(r"```yaml\n(.*?)```", page("templates.md"), re.DOTALL)[1]
    table = "name,colour,cost,rules\nSift,teal,3,Draw two cards.\n"
    assert findings_of(write_deck(tmp_path, example, table)) == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`]*`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in readme] == []


def test_the_schemas_accept_every_file_that_ships():
    folders = ("content", "templates", "examples", "benchmarks")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.yaml")]
    validators = {
        name.partition(".")[0]: jsonschema.Draft202012Validator(schema)
        for name, schema in json_schemas().items()
    }
    assert len(files) > 20
    for file in files:
        data = yaml.safe_load(file.read_text(encoding="utf-8"))
        validator = validators["game" if file.name == "game.yaml" else "template"]
        assert [error.message for error in validator.iter_errors(data)] == [], file


@pytest.mark.parametrize(
    ("schema", "data"),
    [
        ("game", {"components": {"cards": {"shpae": "round"}}}),
        ("template", {"elements": [{"type": "rect", "text": "x"}]}),
    ],
)
def test_the_schemas_refuse_a_misplaced_key(schema, data):
    with pytest.raises(jsonschema.ValidationError, match="unexpected"):
        jsonschema.validate(data, json_schemas()[f"{schema}.schema.json"])
