"""Spoils a sound file a little, in ways that get past its parser to the code behind."""

import copy
import io
import re
import zipfile
import zlib
from random import Random

import yaml
from lxml import etree

NUMBERS = [
    *("0", "1", "-1", "2", "0.5", "-0", "1e-9", "1e-320", "1e9", "1e308", "1e999", "nan", "inf"),
    *(
        "-inf",
        "99999",
        "2147483648",
        "9" * 20,
        "9" * 400,
        "9" * 4000,
        "9" * 5000,
        "²",
        "٣",
        "1,500",
        "0x10",
    ),
]
_EXTREMES = ("0", "0", "1", "-1", "0.001", "0.0000001", "3", "19", "199", "1999", "99999", "-99999")
LENGTHS = [
    *("0mm", "-5mm", "0.0001mm", "1mm", "3mm", "50mm", "2999mm", "9999in", "1/0in", "1 1/2in"),
    *("0%", "-50%", "100%", "99999%", "1px", "3x3000mm", "0x0", "1e9x1mm", "2mm 0mm", "0,0 0,0"),
]
MEASURES = [number + unit for number in _EXTREMES for unit in ("", "pt", "%")]
WORDS = [
    *("", " ", "true", "none", "all", "id", "name", "copies", "text:fr", "x" * 300, "a b " * 200),
    *("../x", "/", ".", "*", "#", "a.png#", "\0", "\x1b", "\n", "\t", "\u2028", "\u202e", "\ufeff"),
    *(
        "ß",
        "İ",
        "ﷺ",
        "e\u0301",
        "\u0301",
        "牌名",
        "لا",
        "👩‍👩‍👧",
        "\U0010ffff",
        "\u00ad",
        "=1/0",
        "#N/A",
    ),
    *("<b>", "</i>", "<span size=0%>x</span>", "&#0;", "&#xd800;", ":coin:", "::", "**", "\\", '"'),
    *(
        "red",
        "#0000",
        "rgb(1e9,0,0)",
        "transparent",
        "M0 0",
        "M0 0A0 0 0 0 0 0 0Z",
        "http://[",
        ",",
    ),
]
TEXTS = NUMBERS + LENGTHS + WORDS
FORMULAS = [
    f"{{{{ {expression} }}}}"
    for expression in (
        *("1/0", "none", "true", "game", "piece", "range", "[]", "{}", "[[]]", "[none]", "{1: 2}"),
        *("[[1, 2], [3]]", "[[none, {}], [1, 2]]", "range(3)", "-1", "0", "1e308 * 10", "10 ** 99"),
        *("1e308 * 10 - 1e308 * 10", "1e-320", "'\\ud800'", "'a'.upper", "nothing", "(-1) ** 0.5"),
        *("[{'cell': [1]}]", "{'stops': [1, none]}", "{'x': [], 'd': 1}", "game.data", "[piece]"),
    )
]
_STRUCTURES = [[], {}, [""], [[]], [{}], {"": ""}, {"a": {"b": "c"}}, ["1", "2"], [["1", "2"]]]
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_TOKEN = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d]+|.", re.DOTALL)


def spoil_bytes(data: bytes, chance: Random) -> bytes:
    for _ in range(chance.choice((1, 1, 2, 6))):
        at, length = chance.randrange(len(data) + 1), chance.choice((1, 1, 2, 4))
        new = chance.choice((chance.randbytes(1), b"\0", b"\xff", b"\1", b"\x7f")) * length
        data = data[:at] + new + data[at + length :]
    return data[: chance.randrange(len(data))] if chance.random() < 0.05 else data


def spoil_text(text: str, chance: Random, words=TEXTS) -> str:
    """A number is likely to stay a number."""
    tokens = _TOKEN.findall(text) or [""]
    for _ in range(chance.choice((1, 1, 2, 4))):
        numbers = [at for at, token in enumerate(tokens) if token[-1:].isdigit()]
        if numbers and chance.random() < 0.4:
            tokens[chance.choice(numbers)] = chance.choice(chance.choice((NUMBERS, _EXTREMES)))
        else:
            at = chance.randrange(len(tokens))
            odd = chance.choice(words)
            tokens[at] = chance.choice(("", odd, odd, tokens[at] + odd, chance.choice(tokens)))
    return "".join(tokens)


def spoil_data(data, chance: Random, values=TEXTS):
    """Lists and mappings, as from YAML or JSON."""
    holder = [copy.deepcopy(data)]
    for _ in range(chance.choice((1, 1, 2))):
        slots = list(_slots(holder))
        (parent, key), (other, other_key) = chance.choice(slots), chance.choice(slots)
        old, roll = parent[key], chance.random()
        if (measures := [each for each in slots if _is_measure(each)]) and chance.random() < 0.5:
            parent, key = chance.choice(measures)
            start, end = chance.choice(list(_NUMBER.finditer(parent[key]))).span()
            parent[key] = parent[key][:start] + chance.choice(_EXTREMES) + parent[key][end:]
        elif roll < 0.1 and parent is not holder:
            del parent[key]
        elif roll < 0.2 and isinstance(parent, dict):
            parent[str(chance.choice((other_key, chance.choice(TEXTS))))] = parent.pop(key)
        elif roll < 0.4:
            parent[key] = copy.deepcopy(chance.choice((other[other_key], *_STRUCTURES)))
        elif roll < 0.65 and isinstance(old, str):
            parent[key] = spoil_text(old, chance)
        else:
            parent[key] = chance.choice(values)
    return holder[0]


def _is_measure(slot) -> bool:
    parent, key = slot
    return isinstance(parent[key], str) and bool(_NUMBER.search(parent[key]))


def _slots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from _slots(value)


def spoil_yaml(text: str, chance: Random, values=TEXTS) -> str:
    if chance.random() < 0.1:
        return spoil_text(text, chance, [*"{}[]:-#&*!|>'\"%?\t\n", "&a ", "*a", "<<: ", "---\n"])
    return as_yaml(spoil_data(yaml.load(text, yaml.CBaseLoader), chance, values))


def as_yaml(data) -> str:
    return yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False)


def spoil_xml(data: bytes, chance: Random, words=TEXTS) -> bytes:
    root = etree.fromstring(data)
    for _ in range(chance.choice((1, 2, 4))):
        elements = list(root.iter("*"))
        element, other, roll = chance.choice(elements), chance.choice(elements), chance.random()
        if roll < 0.1 and element is not root:
            element.getparent().remove(element)
        elif roll < 0.2:
            element.append(copy.deepcopy(other))
        elif roll < 0.25:
            element.tag = other.tag
        elif roll < 0.35:
            element.attrib.update(other.attrib)
        elif roll < 0.45 and element.attrib:
            del element.attrib[chance.choice(element.keys())]
        elif roll < 0.85 and element.attrib:
            key = chance.choice(element.keys())
            element.set(key, _for_xml(spoil_text(element.get(key), chance, words)))
        else:
            element.text = _for_xml(spoil_text(element.text or "", chance, words))
    return etree.tostring(root)


def _for_xml(text: str) -> str:
    return re.sub("[\0\x1b]", "", text)


def spoil_archive(data: bytes, chance: Random, words=TEXTS) -> bytes:
    """One of the parts of a workbook that we read."""
    if chance.random() < 0.1:
        return spoil_bytes(data, chance)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    read = [name for name in parts if re.match(r"xl/(?!theme)|_rels|content|Pictures/.", name)]
    name = chance.choice(read + [name for name in read if re.search(r"sheet\d|content", name)] * 2)
    part = parts.pop(name)
    if chance.random() < 0.95:
        is_xml = part.startswith(b"<")
        parts[name] = spoil_xml(part, chance, words) if is_xml else spoil_bytes(part, chance)
    with zipfile.ZipFile(spoilt := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return spoilt.getvalue()


def spoil_binary(data: bytes, chance: Random) -> bytes:
    """Mostly in its headers. A PNG's checksums are then made right."""
    head = chance.choice((40, 300, 1000, 2000, len(data), len(data)))
    data = bytearray(spoil_bytes(data[:head], chance) + data[head:])
    at = 8 if data.startswith(b"\x89PNG") else len(data)
    while (end := at + 8 + int.from_bytes(data[at : at + 4])) + 4 <= len(data):
        data[end : end + 4] = zlib.crc32(data[at + 4 : end]).to_bytes(4)
        at = end + 4
    return bytes(data)
