"""For each reader, a trial that writes a spoilt input in the current folder and has it read.

A trial may end in a refusal. Any other exception is a fault.
"""

import io
import json
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch
from xml.etree import ElementTree

import yaml
from PIL import Image, ImageCms

import cutsheet
from generator.core.findings import BadValue
from generator.model.elements import ELEMENTS
from generator.model.values import as_flag, as_written_flag
from tests.fuzz.spoiling import (
    FORMULAS,
    MEASURES,
    NUMBERS,
    TEXTS,
    as_yaml,
    spoil_archive,
    spoil_binary,
    spoil_bytes,
    spoil_data,
    spoil_text,
    spoil_xml,
    spoil_yaml,
)
from tests.support.cli import write_game
from tests.support.tables import write_xlsx
from tests.support.web import reply, web_server

GAME = Path(__file__).parent / "game"
TRIALS: dict[str, Callable[[Random], object]] = {}

_WORKBOOKS = Path(__file__).parents[1] / "load" / "tables" / "files"
_JSON_VALUES = [*TEXTS, None, True, 0, -1, 1.5, 10**400, float("nan"), float("inf"), "\ud800"]
_TABLE = """My deck
Name,Type,Qty,Cost,Colour,Text,Image,Back,Notes,Rare,text:fr
Scout,Unit,2,"1,500",red,"Draw **1** card,
then :coin:.",hill.png,hill.png,todo,TRUE,Piochez
Wolf,Beast,x1,200,#036,Bite<br>twice,,,,FALSE,
Total,,3
Name,Damage
Axe,2
"""
_CARDS = [{"name": "Ant", "copies": "2", "stats": {"cost": "1"}, "tags": ["a", "b"]}, "Bee"]
_CARD = {
    "name": "Wolf",
    "cost": "3",
    "text": "• **Bite** another adventurer :coin:\nfor 1<sup>3</sup>",
}
_PDF = """%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 90 120]/CropBox[0 0 90 120]/TrimBox[9 9 81 111]
/BleedBox[3 3 87 117]/Rotate 0/UserUnit 1/Contents 5 0 R>> endobj
4 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 120 90]/Rotate 90/Contents 5 0 R>> endobj
5 0 obj <</Length 24>> stream
1 0 0 rg 9 9 72 102 re f
endstream endobj
trailer <</Root 1 0 R>>
"""
_FORMAT_CODES = [
    *(
        "0",
        "#",
        "?",
        ",",
        ".",
        "%",
        "E+00",
        "e-0",
        "/",
        "/8",
        " ",
        ";",
        "@",
        '"x"',
        '"',
        "\\",
        "_)",
    ),
    *("*-", "[Red]", "[<5]", "[=0]", "[$€-407]", "[$-F800]", "[$-de-DE]", "[$-zz]", "General", "["),
    *("yyyy", "mmm", "mmmmm", "m", "dd", "dddd", "h", "[h]", "[ss]", "s", ".00", "AM/PM", "ſ", "٣"),
]


def attempt(reader: str, seed: int) -> bool:
    """In the current folder, which is empty. Whether the input was accepted."""
    try:
        TRIALS[reader](Random(f"{reader} {seed}"))
    except cutsheet.CutsheetError as refusal:
        assert any(each.severity == "error" for each in refusal.findings), "refused in silence"
        return False
    return True


def _trial(function):
    TRIALS[function.__name__] = function
    return function


def _build(source, chance, **options):
    looks = ({}, {}, {"ink": "low"}, {"format": "svg"}, {"allow_errors": True})
    kit = cutsheet.build(source, **{"format": "pdf"} | chance.choice(looks) | options)
    for page in kit.folder.glob("svg/*.svg"):
        drawn = ElementTree.parse(page).iter()
        geometry = " ".join(each.get(key, "") for each in drawn for key in ("d", "transform"))
        assert not re.search("nan|inf", geometry)


def _table(name, data, chance, **options):
    """Most are only read, which is far quicker than to draw them."""
    write_game(Path(), {name: data, "hill.png": (GAME / "art/hill.png").read_bytes()})
    if chance.random() < 0.15:
        return _build(name, chance, **options)
    return (cutsheet.check if chance.random() < 0.15 else cutsheet.show)(name, **options)


def _sample(name):
    return (GAME / name).read_text(encoding="utf-8")


@cache
def _sample_data(name):
    return yaml.load(_sample(name), yaml.CBaseLoader)


def _game(files, chance, **options):
    shutil.copytree(GAME, "game")
    encoded = {
        name: text.encode() if isinstance(text, str) else text for name, text in files.items()
    }
    return _build(write_game(Path("game"), encoded), chance, **options)


def _lone_element(element, chance, files):
    game = {"components": {"cards": {"size": "20mm", "front": "card.yaml"}}} | files.pop("game", {})
    template = as_yaml({"elements": [element]})
    write_game(Path(), files | {"game.yaml": as_yaml(game), "card.yaml": template})
    return _build(".", chance)


@_trial
def delimited(chance):
    text = spoil_text(_TABLE.replace(",", chance.choice(",,;\t|")), chance, [*TEXTS, *',,\n"'])
    data = text.encode(chance.choice(("utf-8", "utf-8", "utf-16", "cp1252")), "replace")
    options = ({}, {}, {"no_header": True}, {"columns": "name,C"}, {"language": "fr"})
    data = spoil_bytes(data, chance) if chance.random() < 0.2 else data
    return _table(chance.choice(("a.csv", "a.tsv")), data, chance, **chance.choice(options))


@_trial
def lists(chance):
    data = chance.choice((_CARDS, {"a": _CARDS, "b": {"Cat": {"cost": "1"}}, "by": ["me"]}))
    worksheet = chance.choice((None, None, "all", "a", "a,b", ","))
    if chance.random() < 0.5:
        return _table("a.yaml", spoil_yaml(as_yaml(data), chance), chance, worksheet=worksheet)
    text = json.dumps(spoil_data(data, chance, _JSON_VALUES), indent=1)
    text = spoil_text(text, chance, '{}[]",:\\') if chance.random() < 0.2 else text
    return _table("a.json", text.encode(), chance, worksheet=worksheet)


def _workbook(pattern, spoil, chance):
    file = chance.choice(sorted(_WORKBOOKS.glob(pattern)))
    worksheet = chance.choice((None, "all", "all", "1,2"))
    return _table(file.name, spoil(file.read_bytes(), chance), chance, worksheet=worksheet)


TRIALS["xlsx"] = lambda chance: _workbook("*.xlsx", spoil_archive, chance)
TRIALS["ods"] = lambda chance: _workbook("*.ods", spoil_archive, chance)
TRIALS["xls"] = lambda chance: _workbook("*.xls", spoil_binary, chance)


@_trial
def number_formats(chance):
    numbers = (0, 1, -1, 0.5, 59, 45000.75, 2958465.9999999, -7e5, 1e-320, 1.7e308, "text")
    codes = ("".join(chance.choices(_FORMAT_CODES, k=chance.randint(1, 5))) for _ in range(40))
    rows = [["Ant", (chance.choice(numbers), code)] for code in codes]
    return cutsheet.show(write_xlsx(Path("a.xlsx"), Cards=[["name", "cost"], *rows]))


@cache
def _pictures():
    image = Image.linear_gradient("L").resize((30, 42))
    exif = Image.Exif()
    exif.update({274: 6, 282: 300, 283: 300, 296: 2})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    kinds = [("png", mode) for mode in ("RGB", "RGBA", "P", "LA", "I;16", "1")]
    kinds += [("jpeg", "RGB"), ("jpeg", "CMYK"), ("gif", "P"), ("bmp", "P"), ("webp", "RGBA")]
    pictures = []
    for kind, mode in kinds:
        for more in ({}, {"exif": exif.tobytes(), "icc_profile": profile, "dpi": (150, 150)}):
            image.convert(mode).save(saved := io.BytesIO(), kind, **more)
            pictures.append(saved.getvalue())
    return pictures


@_trial
def pictures(chance):
    write_game(Path("cards"), {"a.png": spoil_binary(chance.choice(_pictures()), chance)})
    return _build("cards", chance)


@_trial
def file_names(chance):
    names = ("ace x2", "ace-back", "back", "3x king [face,2]", "fronts/1", "backs/1", "a{{b}} (2×)")
    for name in chance.sample(names, 3):
        name = spoil_text(name, chance).replace("\0", "").replace("..", "").strip("/")[:60]
        with suppress(OSError):
            write_game(Path("cards"), {f"{name}.png": _pictures()[0]})
    return _build("cards", chance)


@_trial
def pdfs(chance):
    data = spoil_text(_PDF, chance, [*NUMBERS, *"[]/<>", "R", "null"]).encode()
    write_game(Path(), {"a.pdf": data})
    if chance.random() < 0.3:
        file = "a.pdf#" + spoil_text("page=1&viewrect=9,9,30,40", chance) * chance.randrange(2)
        return _lone_element({"type": "image", "file": file}, chance, {})
    grid = {"grid": "2x2", "card": "12x18mm", "grid_gap": "1mm", "grid_corner": "3x3mm"}
    options = chance.choice(({}, {}, {"pages": "1-2", "back": "a.pdf#2"}, grid))
    options = {k: spoil_text(v, chance) if chance.random() < 0.1 else v for k, v in options.items()}
    return _build("a.pdf", chance, alternate_backs=chance.random() < 0.3, **options)


@_trial
def svgs(chance):
    words = [*TEXTS, "url(#dusk)", "#moon", "currentColor", "var(--a)", "oklch(.5 .1 9)", "1em"]
    newer = ":root{--a:hwb(9 0% 9%)} path:not(.b){fill:var(--a, red);stroke-width:calc(2px)}"
    scene = _sample("art/scene.svg").replace("<style>", "<style>" + newer * chance.randrange(2))
    files = {"a.svg": spoil_xml(scene.encode(), chance, words)}
    files["hill.png"] = _pictures()[0]
    file = chance.choice(("a.svg", "a.svg", "a.svg#moon", "a.svg#star"))
    if chance.random() < 0.3:
        icon = {"type": "icon", "name": "own", "colour": chance.choice(("", "red"))}
        return _lone_element(icon, chance, files | {"game": {"icons": {"own": file}}})
    return _lone_element({"type": "image", "file": file}, chance, files)


@_trial
def icons(chance):
    pack = spoil_data(json.loads(_sample("icons/pack.json")), chance, _JSON_VALUES)
    files = {"pack.json": json.dumps(pack), "game": {"icons": {"a": "pack.json", "b": "set"}}}
    files["set/gem.svg"] = spoil_xml(_sample("icons/set/gem.svg").encode(), chance)
    return _lone_element({"type": "text", "text": ":dot::gem:", "inset": "3mm"}, chance, files)


@_trial
def translations(chance):
    name = chance.choice(("cards.csv", "cards.fr.csv"))
    language = spoil_text("fr-CA", chance) if chance.random() < 0.2 else "fr"
    return _game({name: spoil_text(_sample(name), chance)}, chance, language=language)


@_trial
def game_files(chance):
    options = chance.choice(({}, {"variant": "more"}, {"language": "fr"}, {"only": "tokens"}))
    spoilt = spoil_yaml(_sample("game.yaml"), chance, TEXTS + FORMULAS)
    return _game({"game.yaml": spoilt}, chance, **options)


@_trial
def shapes(chance):
    shape = spoil_data(chance.choice(_sample_data("shapes.yaml")), chance)
    game = {"components": {"cards": {"front": "art/hill.png"}, "odd": shape}}
    return _game({"game.yaml": as_yaml(game)}, chance)


def _template(elements, chance, **options):
    cards = {"size": "40x50mm", "front": "odd.yaml", "pieces": [_CARD]}
    game = {"tables": {"places": "places.csv"}, "components": {"cards": cards}}
    template = _sample_data("elements.yaml") | {"elements": elements}
    return _game({"odd.yaml": as_yaml(template), "game.yaml": as_yaml(game)}, chance, **options)


def _element(chance):
    element, other = chance.sample(_sample_data("elements.yaml")["elements"], 2)
    keys = ELEMENTS[element["type"]].properties
    return {key: other[key] for key in other if key in keys and chance.random() < 0.5} | element


@_trial
def templates(chance):
    return _template([spoil_data(_element(chance), chance, TEXTS + FORMULAS * 3)], chance)


@_trial
def extreme_templates(chance):
    """Every value is one that its key accepts, so that all of them are drawn."""
    elements = [_element(chance) for _ in range(3)]
    for element in elements:
        keys = ELEMENTS[element["type"]].properties
        for key in chance.sample(list(keys), 4):
            for value in chance.sample(TEXTS + MEASURES, 30):
                with suppress(BadValue):
                    (as_written_flag if keys[key].parse is as_flag else keys[key].parse)(value)
                    element[key] = value
                    break
        element.pop("repeat", None)
    return _template(elements, chance, allow_errors=True)


@_trial
def formulas(chance):
    """A key may be given any kind of value by a formula."""
    kind = ELEMENTS[chance.choice(list(ELEMENTS))]
    base = next(
        each for each in _sample_data("elements.yaml")["elements"] if each["type"] == kind.type
    )
    keys = chance.sample(list(kind.properties), 8)
    elements = [base | {key: chance.choice(FORMULAS)} for key in keys]
    return _template(elements, chance, allow_errors=True)


@_trial
def rulebooks(chance):
    words = [*TEXTS, *FORMULAS, *"|#>-\n", "\n\n", "\n\\columns 6\n", "\n\\pagebreak\n", "![](a)"]
    files = {"rules.md": spoil_text(_sample("rules.md"), chance, words)}
    options = chance.choice(({}, {"booklet": True}, {"paper": "3x4in"}))
    game = "rules: {hand: 3}\nrulebook: rules.md\ncomponents: {cards: {front: art/hill.png}}"
    return _game(files | {"game.yaml": game}, chance, **options)


@_trial
def manifests(chance):
    write_game(Path(), {"a.csv": "name,cost,copies\nAnt,1,2\nBee,2,1\n"})
    file = cutsheet.build("a.csv", format="pdf").folder / "manifest.json"
    manifest = json.loads(file.read_bytes())
    part = chance.choice(("pieces", "pieces", *manifest))
    file.write_text(json.dumps(manifest | {part: spoil_data(manifest[part], chance, _JSON_VALUES)}))
    return cutsheet.build("a.csv", changed=chance.random() < 0.8, set=["cards.ant.cost=3"])


@_trial
def profiles(chance):
    profile = "format: 1\npaper: 210x297mm\nmargin: 5mm\nback_offset: 1mm,-0.5mm\n"
    files = {"printer-own.yaml": spoil_yaml(profile, chance).encode()}
    write_game(Path(), files | {"cards/a.png": _pictures()[0], "cards/back.png": _pictures()[0]})
    with patch.dict(os.environ, CUTSHEET_CONFIG="."):
        return _build("cards", chance, printer="own")


@_trial
def downloads(chance):
    headers = {
        "Content_Type": "text/csv; charset=utf-8",
        "Content_Disposition": "attachment; filename=\"a.csv\"; filename*=UTF-8''d%C3%A9.csv",
        "Content_Encoding": "identity",
        "Content_Length": str(len(_TABLE)),
    }
    name = chance.choice((*headers, "Content_Disposition"))
    odd = spoil_text(headers[name], chance, [*TEXTS, *";*'=%", "gzip"])
    headers[name] = odd.replace("\n", " ").encode().decode("latin-1")
    with web_server() as server, patch.dict(os.environ, no_proxy="*"):
        # Only what follows the first slash is spoilt, so every request stays on this server.
        address = f"{server.address}/a/{spoil_text('b.csv?c=1#d', chance)}"
        server.replies = _Always(
            reply(_TABLE, chance.choice((200,) * 9 + (204, 302, 999)), **headers)
        )
        if chance.random() < 0.5:
            return cutsheet.show(address)
        game = {"components": {"cards": {"table": {"file": "a.csv", "source": address}}}}
        return cutsheet.pull(write_game(Path(), {"game.yaml": as_yaml(game)}))


class _Always:
    def __init__(self, answer):
        self._answer = answer

    def get(self, *_):
        return self._answer
