"""Parses an SVG file, and makes it safe to draw: bounded, and with no links to the outside."""

import re
from typing import Any, TypeAlias

from lxml import etree

from generator.core.findings import BadValue
from generator.core.limits import SVG_ELEMENTS, SVG_SIZE, SVG_STYLING

XmlElement: TypeAlias = Any

_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_EMBEDDED = re.compile("data:image/(?:png|jpe?g);base64,")
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
# A selector that is not a lone class or id may have to be tried on every element.
_SLOW_SELECTOR = re.compile(r"(?:^|(?<=[},]))(?!\s*+[.#][\w-]++\s*+[,{])[^{},;()]++[,{(]")
_UNDRAWN = {
    "mask": "masks",
    "pattern": "patterns",
    "filter": "filters",
    "marker": "markers",
}
_UNREAD = {"foreignObject": "embedded HTML", "flowRoot": "flowed text"}


def parse_svg(data: bytes, name: str) -> tuple[XmlElement, set[str]]:
    """The root element, and the features that will be lost."""
    SVG_ELEMENTS.enforce(data.count(b"<") / 2 - 1, name)  # Cheaper than building the tree.
    # Illustrator declares its namespaces as entities. libxml2 bounds how far those can expand.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        message = f"{name} is not well-formed SVG at line {error.lineno}"
        raise BadValue(message, "Save it again as plain SVG or as PNG.", "bad-image") from None
    if _tag(root) != "svg":
        hint = "If it was saved from a web page, download the picture itself."
        raise BadValue(f"{name} is not a picture", hint, "bad-image")
    losses = _cut_links(root) | _undrawn(root)
    _Expansion(root, name).enforce()
    _carry_baselines(root)
    return root, losses


def _tag(element: XmlElement) -> str:
    return str(element.tag).rpartition("}")[2]


def _cut_links(root: XmlElement) -> set[str]:
    losses = set()
    for element in root.iter():
        for key in _LINKS:
            link = element.get(key)
            inside = _EMBEDDED if _tag(element) == "image" else re.compile("#")
            if link and not inside.match(link):
                del element.attrib[key]
                if _tag(element) != "a":
                    losses.add("links to other files")
    return losses


def _carry_baselines(root: XmlElement) -> None:
    """svglib measures a span's `dy` from its text, even if the first span moved the baseline."""
    for text in root.iter("{*}text"):
        if len(text) and not (text.text or "").strip() and (baseline := text[0].get("y")):
            text.set("y", baseline.replace(",", " ").strip().partition(" ")[0])


def _undrawn(root: XmlElement) -> set[str]:
    used = {target for element in root.iter() for target in _references(element)}
    losses = set()
    for element in root.iter():
        tag = _tag(element)
        if tag in _UNDRAWN and element.get("id") in used:
            losses.add(_UNDRAWN[tag])
        elif tag in _UNREAD and _tag(element.getparent()) != "switch":
            losses.add(_UNREAD[tag])
        elif tag == "g" and len(element) > 1 and _is_translucent(element):
            losses.add("group opacity")
        styles = f"stroke:{element.get('stroke')};{element.get('style')};{element.text}"
        if re.search(r"stroke\s*:\s*url\(", styles):
            losses.add("gradient or patterned outlines")
    return losses


def _is_translucent(element: XmlElement) -> bool:
    style = f"opacity:{element.get('opacity')};{element.get('style')}"
    return bool(re.search(r"(?<![-\w])opacity\s*:\s*0?\.\d", style))


def _references(element: XmlElement) -> list[str]:
    texts = [*element.values(), element.text or ""]
    return [target for text in texts for target in _REFERENCE.findall(text)]


class _Expansion:
    """Counts what would be drawn once every `<use>` is replaced by its target."""

    def __init__(self, root: XmlElement, name: str) -> None:
        self._root = root
        self._name = name
        self._by_id: dict[str, list[XmlElement]] = {}
        for element in root.iter():
            self._by_id.setdefault(element.get("id"), []).append(element)
        self._elements = 0
        self._characters = 0

    def enforce(self) -> None:
        styles = "".join(each.text or "" for each in self._root.iter("{*}style"))
        slow_selectors = len(_SLOW_SELECTOR.findall(styles))
        waiting = [(self._root, 0)]
        while waiting:  # A loop of links ends at the limit, like any other endless drawing.
            element, depth = waiting.pop()
            values = (value for value in element.values() if not _EMBEDDED.match(value))
            self._characters += sum(map(len, values)) + len(element.text or "")
            self._characters += len(element.tail or "")
            reached = [*element, *self._targets(element)]
            # Styles are looked up through every ancestor, so deep elements count for more.
            self._elements += len(reached) * (1 + depth // 8)
            SVG_ELEMENTS.enforce(self._elements, self._name)
            SVG_SIZE.enforce(self._characters, self._name)
            SVG_STYLING.enforce(self._elements * slow_selectors, self._name)
            waiting += [(each, depth + 1) for each in reached]

    def _targets(self, element: XmlElement) -> list[XmlElement]:
        if _tag(element) not in ("use", "textPath"):
            return []
        links = {element.get(key, "")[1:] for key in _LINKS}
        return [target for link in links if link for target in self._by_id.get(link, ())]
