"""An Iconify pack: one JSON file that holds the insides of many SVGs."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from generator.core.findings import BadValue
from generator.core.limits import FILE_SIZE, JSON_VALUES
from generator.load.folder import GameFolder
from generator.load.icons.files import IconSet, OwnIcon
from generator.load.images.reader import decode_image
from generator.load.json_text import enforce_values, hint_for
from generator.load.text_files import read_text

_VIEW = {"left": 0, "top": 0, "width": 16, "height": 16}
_LONGEST_CHAIN_OF_ALIASES = 10
_MISSHAPEN = (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError)


def pack_of_icons(folder: GameFolder, path: Path) -> IconSet:
    text = read_text(path, FILE_SIZE)
    enforce_values(text, JSON_VALUES, path.name)
    try:
        pack = json.loads(text)
        names = [*pack["icons"].keys(), *pack.get("aliases", {}).keys()]
    except json.JSONDecodeError as error:
        message = f"{path.name} is not valid JSON at line {error.lineno}"
        raise BadValue(message, hint_for(error), "bad-image") from None
    except _MISSHAPEN:
        hint = "Name the icons.json of an Iconify pack, or a folder of pictures."
        raise BadValue(f"{path.name} is not an Iconify pack", hint, "bad-image") from None
    credit = _credit(pack, folder, path)
    return {name: partial(_icon, pack, name, f"{name} in {path.name}", credit) for name in names}


def _icon(pack: Any, name: str, shown: str, credit: str) -> OwnIcon:
    try:
        svg = _svg(pack, name).encode()
    except _MISSHAPEN:
        raise BadValue(f"{shown} is damaged", "Download the pack again.", "bad-image") from None
    return OwnIcon(decode_image(svg, shown), credit)


def _svg(pack: Any, name: str) -> str:
    """An alias changes the size of its parent, and adds to its flips and turns."""
    chain: list[Any] = []
    while name not in pack["icons"] and len(chain) < _LONGEST_CHAIN_OF_ALIASES:
        chain.append(pack["aliases"][name])
        name = chain[-1]["parent"]
    chain.append(pack["icons"][name])
    left, top, width, height = (
        float(next((each[key] for each in (*chain, pack) if key in each), usual))
        for key, usual in _VIEW.items()
    )
    across, down = (
        (-1) ** sum(bool(each.get(key)) for each in chain) for key in ("hFlip", "vFlip")
    )
    turns = sum(int(each.get("rotate", 0)) for each in chain) % 4
    centred = f"translate({-left - width / 2} {-top - height / 2})"
    if turns % 2:
        width, height = height, width
    moved = f"translate({width / 2} {height / 2}) rotate({90 * turns}) scale({across} {down})"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 {width} {height}"><g transform="{moved} {centred}">'
        f"{chain[-1]['body']}</g></svg>"
    )


def _credit(pack: Any, folder: GameFolder, path: Path) -> str:
    """A pack from npm keeps its author and licence in a file beside it."""
    try:
        info = pack.get("info") or json.loads(
            read_text(folder.find(str(path.absolute().with_name("info.json"))))
        )
        return f"{info['name']} by {info['author']['name']} ({info['license']['title']})"
    except _MISSHAPEN:
        return f"Icons from {pack.get('prefix', path.stem)}"
