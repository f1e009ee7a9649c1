"""Inputs past each limit. Each case writes its files, and gives the command that reads them."""

import json
import shutil
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import repeat
from pathlib import Path
from threading import Thread

from PIL import Image

from generator.core.bundled import BUNDLED_CONTENT

Arguments = list[str]

_MIB = 2**20
_LOOPS = "{% for a in range(99999) %}" * 3 + "{% endfor %}" * 3
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
_TO_999 = ",".join(map(str, range(1, 1000)))
_CARD = "pieces: [{name: A}]"


def _file(name: str, content: str | bytes, *options: str) -> Arguments:
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return ["check", name, *options]


def _empty_files(folder: str, count: int) -> Arguments:
    for number in range(count):
        _file(f"{folder}/{number}.png", "")
    return ["check", folder]


def _hollow(name: str, mebibytes: int) -> Arguments:
    with Path(name).open("wb") as file:
        file.truncate(mebibytes * _MIB)
    return ["check", name]


def _game(keys: str = _CARD, more: str = "") -> Arguments:
    return _file("game.yaml", f"components: {{cards: {{{keys}}}}}\n{more}")


def _element(keys: str, more: str = "") -> Arguments:
    _file("card.yaml", f"elements: [{{{keys}}}]")
    return _game(f"{_CARD}, front: card.yaml", more)


def _formula(jinja: str) -> Arguments:
    return _element(f'type: text, text: "{jinja}"')


def _image(name: str, content: str | bytes) -> Arguments:
    _file(name, content)
    return _element(f"type: image, file: {name}")


def _svg(body: str) -> Arguments:
    return _image("a.svg", _SVG.format(body))


def _rulebook(markdown: str) -> Arguments:
    _file("rules.md", markdown)
    return _game(more="rulebook: rules.md")


def _elaborate_deck() -> Arguments:
    text = "{% for n in range(90) %}{{ '' if ('x' * 99000) else '' }}{% endfor %}"
    _formula(text)
    _file("deck.csv", "name\n" + "A\n" * 500)
    return _game("table: deck.csv, front: card.yaml")


def _more_rows(game: str, table: str, rows: Iterable[str]) -> Arguments:
    """A copy of a bundled game. Each row is given an id and a name."""
    shutil.copytree(BUNDLED_CONTENT / game, "copy")
    with Path("copy", f"{table}.csv").open("a", encoding="utf-8") as file:
        file.writelines(f"r{number},R{number},{row}\n" for number, row in enumerate(rows))
    return ["check", "copy"]


def _wide_variant() -> Arguments:
    _file("cards.csv", "name,cost\n" + "".join(f"A{number},1\n" for number in range(49_000)))
    columns = ", ".join(f"k{number}" for number in range(499))
    variant = f"variants: {{wide: {{add: {{cards: {{columns: [{columns}]}}}}}}}}"
    return [*_game("table: cards.csv", variant), "--variant", "wide"]


def _aliases() -> Arguments:
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 30)]
    return _file("game.yaml", "\n".join(["k0: &k0 x", *levels]))


def _archive(name: str, parts: dict[str, Iterable[str]]) -> Arguments:
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for part, texts in parts.items():
            with archive.open(part, "w") as content:
                content.writelines(text.encode() for text in texts)
    return ["check", name]


def _xlsx(rows: Iterable[str], sheets: int = 1) -> Arguments:
    link = '<a><Relationship Id="a" Type="{}" Target="{}"/></a>'
    listed = (f'<sheet name="{number}" id="a"/>' for number in range(sheets))
    return _archive(
        "deck.xlsx",
        {
            "_rels/.rels": [link.format("officeDocument", "book")],
            "_rels/book.rels": [link.format("worksheet", "sheet")],
            "book": ["<a>", *listed, "</a>"],
            "sheet": ["<a>", *rows, "</a>"],
        },
    )


def _ods(rows: Iterable[str]) -> Arguments:
    return _archive("deck.ods", {"content.xml": ["<table>", *rows, "</table>"]})


def _repeated_cell(text: str) -> Arguments:
    cell = f'<table-cell number-columns-repeated="100"><p>{text}</p></table-cell>'
    return _ods([f'<table-row number-rows-repeated="{10**9}">{cell}</table-row>'])


def _many_components() -> Arguments:
    first = f"c: &c {{combine: {{a: {[*range(200)]}, b: {[*range(200)]}}}}}"
    others = ", ".join(f"c{number}: *c" for number in range(300))
    return _file("game.yaml", f"components: {{{first}, {others}}}")


def _png(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    rows = b"IDAT" + _deflated(repeat(bytes(1 + side // 8), side))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, rows, b"IEND")))


def _deflated(parts: Iterable[bytes]) -> bytes:
    packer = zlib.compressobj(1)
    return b"".join([*map(packer.compress, parts), packer.flush()])


def _webp() -> Arguments:
    Image.new("RGB", (7000, 7000)).save("a.webp", lossless=True, method=0)
    return _element("type: image, file: a.webp")


def _pdf(pages: int, content: Iterable[bytes] = (), *options: str) -> Arguments:
    """Every page has the same content."""
    kids = "".join(f"{4 + page} 0 R " for page in range(pages))
    stream = _deflated(content)
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{kids}]>>".encode(),
        b"<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (len(stream), stream),
        *repeat(b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 180 252]/Contents 3 0 R>>", pages),
    ]
    body = b"".join(b"%d 0 obj %b endobj\n" % each for each in enumerate(objects, 1))
    return _file("deck.pdf", b"%PDF-1.4\n" + body + b"trailer <</Root 1 0 R>>", *options)


def _nested_uses() -> Arguments:
    uses = [f'<use href="#g{n}"/>' * 9 for n in range(20)]
    groups = "".join(f'<g id="g{n}">{use}</g>' for n, use in enumerate(uses, 1))
    return _svg(f'<rect id="g0" width="9" height="9"/>{groups}')


def _nested_images() -> Arguments:
    for number in range(30):
        _file(f"{number}.svg", _SVG.format(""))
    return _svg("".join(f'<image href="{number}.svg"/>' for number in range(30)))


def _filtered(steps: str) -> Arguments:
    """Its shapes are printed without the filter, so the limit is named in a warning."""
    return [*_svg(f'<filter id="f">{steps}</filter><circle r="9" filter="url(#f)"/>'), "--strict"]


def _icon_folder() -> Arguments:
    _empty_files("icons", 60_000)
    return _game(more="icons: icons")


def _icon_pack() -> Arguments:
    _file("pack.json", '{"icons": {}, "more": [' + "{}," * 20_000_000 + "{}]}")
    return _game(more="icons: pack.json")


def _manifest(write: Callable[[], object]) -> Arguments:
    write()
    return ["build", *_game()[1:], "--since", "manifest.json"]


def _served(status: int, body: Iterator[bytes]) -> Arguments:
    """By a server on this computer, which sends a redirect back to itself."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response_only(status)
            self.send_header("Location", "/again")
            self.end_headers()
            with suppress(OSError):
                self.wfile.writelines(body)

    server = HTTPServer(("127.0.0.1", 0), Handler)
    Thread(target=server.serve_forever, daemon=True).start()
    return ["check", f"http://127.0.0.1:{server.server_port}/deck.csv"]


_ZIGZAG = "l1 1l-1-1"

CASES: dict[str, Callable[[], Arguments]] = {
    "A 100 MB table": lambda: _hollow("deck.csv", 100),
    "A 60 MB game file": lambda: _hollow("game.yaml", 60),
    "5,000,000 rows": lambda: _file("deck.csv", "name,text\n" + "A,x\n" * 5_000_000),
    "1,000,000 columns": lambda: _file("deck.csv", ("a," * 1_000_000 + "\n") * 3),
    "20,000,000 cells": lambda: _file("deck.csv", ("a," * 500 + "\n") * 40_000),
    "A cell of 10 MB": lambda: _file("deck.csv", f"name,text\nA,{'x ' * 5_000_000}\n"),
    "A JSON list of 15,000,000 cards": lambda: _file("deck.json", f"[{'{},' * 15_000_000}{{}}]"),
    "A JSON list of 20,000,000 numbers": lambda: _file("deck.json", f"[{'10,' * 20_000_000}1]"),
    "JSON 1,000,000 deep": lambda: _file("deck.json", "[" * 1_000_000),
    "YAML 500,000 deep": lambda: _file("game.yaml", "a: " + "[" * 500_000),
    "YAML of 1,000,000 values": lambda: _file("game.yaml", f"a: [{'1,' * 1_000_000}]"),
    "YAML aliases for 9^29 values": _aliases,
    "A workbook that unpacks to 1.5 GiB": lambda: _ods(repeat(" " * _MIB, 1500)),
    "A workbook's row of 100 MiB": lambda: _xlsx(["<row>", *repeat("<c/>" * (_MIB // 4), 100)]),
    "A workbook of 6,000,000 numbers": lambda: _xlsx(
        f"<row>{f'<c><v>{row}</v></c>' * 400}</row>" for row in range(15_000)
    ),
    "A workbook of 20,000,000 empty rows": lambda: _xlsx(repeat("<row/>" * 1000, 20_000)),
    "One ODS cell repeated 10^11 times": lambda: _repeated_cell("x"),
    "A long ODS cell repeated as often": lambda: _repeated_cell("x" * 9000),
    "300 components of 40,000 rows": _many_components,
    "10,000 worksheets": lambda: _xlsx(["<row><c><v>1</v></c></row>"], sheets=10_000),
    "A download that never ends": lambda: _served(200, repeat(bytes(_MIB))),
    "A link that redirects to itself": lambda: _served(302, iter(())),
    "A 1 GiB manifest": lambda: _manifest(lambda: _hollow("manifest.json", 1024)),
    "A manifest of 60,000,000 values": lambda: _manifest(
        lambda: _file("manifest.json", f"[{'{},' * 60_000_000}1]")
    ),
    "A billion copies": lambda: _file("deck.csv", "name,copies\nA,1000000000\n"),
    "A kit of 10,000,000 pieces": lambda: _file("deck.csv", "name,copies\n" + "A,10000\n" * 1000),
    "10^20 combinations": lambda: _game(
        f"combine: {json.dumps({n: [*range(10)] for n in range(20)})}"
    ),
    "10,000 expectations": lambda: _game(f"expect: {{each: [{'a,' * 10_000}]}}"),
    "A piece 1 km wide": lambda: _game("size: 1000000mm"),
    "An outline of 400,000 lines": lambda: _game(f"shape: path, path: M0 0{_ZIGZAG * 200_000}"),
    "A 3 m board on 3 in paper": lambda: [*_game("size: 3000mm"), "--paper", "3x3in"],
    "10,000 boards of 1 m": lambda: _game("size: 1000mm, pieces: [{name: A, copies: 10000}]"),
    "A page of 2,000 megapixels": lambda: [
        *("build", *_game()[1:], "--format", "png", "--paper", "40x40in", "--dpi", "1200")
    ],
    "A folder of 20,000 pictures": lambda: _empty_files("cards", 20_000),
    "A PNG of 2,500 megapixels": lambda: _image("a.png", _png(50_000)),
    "A WebP of 49 megapixels": _webp,
    "A 1 GiB PDF": lambda: _hollow("deck.pdf", 1024),
    "A PDF of 100,000 pages": lambda: _pdf(100_000),
    "A PDF cut into 980,100 cards": lambda: _pdf(100, (), "--grid", "99x99"),
    "2 PDF pages of 200,000 fills each": lambda: _pdf(
        2, repeat(b"0 0 m 180 9 l 170 252 l 0 240 l f\n", 200_000)
    ),
    "A PDF page that unpacks to 1.5 GiB": lambda: _pdf(1, repeat(b" " * _MIB, 1500)),
    "An SVG that expands to 9^20 shapes": _nested_uses,
    "An SVG path of 9 MB": lambda: _svg(f'<path d="M0 0{_ZIGZAG * 1_000_000}"/>'),
    "An SVG path of 440,000 lines": lambda: _svg(f'<path d="M0 0{_ZIGZAG * 220_000}"/>'),
    "An SVG of 9,000 selectors and shapes": lambda: _svg(
        f"<style>{'g g{fill:red}' * 9000}</style>{'<g/>' * 9000}"
    ),
    "An SVG that shows 30 others": _nested_images,
    "An SVG of endless noise": lambda: _filtered('<feTurbulence numOctaves="9999999"/>'),
    "An SVG of 9,000 filter results": lambda: _filtered(
        "".join(f'<feFlood result="r{number}"/>' for number in range(9000))
    ),
    "A folder of 60,000 icons": _icon_folder,
    "An icon pack of 20,000,000 values": _icon_pack,
    "A gradient of 100,000 colours": lambda: _element(
        f"type: rect, fill: {{stops: [{'red,' * 100_000}]}}"
    ),
    "A text round 10,000 boxes": lambda: _element(
        f"type: text, text: A, avoid: [{'{x: 0},' * 10_000}]"
    ),
    "A grid of 81,000,000 cells": lambda: _element("type: grid, columns: 9000, rows: 9000"),
    "A grid with 50 MB of text": lambda: _element(
        f"type: grid, map: {['a' * 90] * 90}, legend: {{a: {{text: {'ab ' * 2000}}}}}"
    ),
    "Repeats for 10^9 elements": lambda: _element(
        "type: group, repeat: 999, elements: [{" * 2 + "type: rect, repeat: 999" + "}]" * 2
    ),
    "Template loops of 10^15 steps": lambda: _formula(_LOOPS),
    "A template's 9^(9^9)": lambda: _formula("{{ 9 ** (9 ** 9) }}"),
    "A template's 10 GB string": lambda: _formula("{{ 'x' * 10 ** 10 }}"),
    "A template of 200,000 formulas": lambda: _formula("{{ 1 }}" * 200_000),
    "500 cards, each near the limit of work": _elaborate_deck,
    "A template that includes itself": lambda: _element("type: include, template: card.yaml"),
    "A rulebook of 60,000 paragraphs": lambda: _rulebook("a\n\n" * 60_000),
    "A rulebook's quote 90,000 deep": lambda: _rulebook("> " * 90_000 + "a"),
    "A million players": lambda: ["check", "board", "--players", "1000000"],
    "A map of 10,000 tiles": lambda: ["check", "psi", "--set", "territories.field.copies=10000"],
    "20,000 kinds of Psi creature": lambda: _more_rows(
        "psi", "creatures", ["field,0,kill"] * 20_000
    ),
    "20,000 sample rules": lambda: _more_rows("board", "sample-rules", ["1,move"] * 20_000),
    "A Psi ability that quotes itself 900 times": lambda: _more_rows(
        "psi", "creatures", [f"field,1,{'{ability} ' * 900}"]
    ),
    "A short form of 1,400 sentences": lambda: [
        *("check", "psi", "--set", f"rules.abilities.kill={'Flies. ' * 1400}")
    ],
    "A choice of 4 among 900 creatures": lambda: [
        *("simulate", _more_rows("psi", "creatures", ["field,900,Kill 4 enemies."])[1])
    ],
    "A variant that adds 499 columns to 49,000 rows": _wide_variant,
    "Odds that take 9,000 steps a card": lambda: [
        *("stats", _file("deck.csv", "name,cost\n" + "A,1\n" * 5000)[1]),
        *("--odds", "range(9000) | sum > 1", "--hand", "5"),
    ],
    "A sweep of a million combinations": lambda: [
        *("sweep", "psi", "--vary", f"rules.max_coins={_TO_999}"),
        *("--vary", f"rules.round_limit={_TO_999}"),
    ],
}
