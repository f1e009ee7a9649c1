"""Parses an SVG file within our limits, and says what it holds."""

import re
from typing import Any, TypeAlias

from lxml import etree

from generator.core.findings import BadValue
from generator.core.limits import SVG_ELEMENTS, SVG_SIZE, SVG_STYLING

XmlElement: TypeAlias = Any

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_EMBEDDED = re.compile("data:image/")
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
# A selector that is not a lone class or id may have to be tried on every element.
_SLOW_SELECTOR = re.compile(r"(?:^|(?<=[},]))(?!\s*+[.#][\w-]++\s*+[,{])[^{},;()]++[,{(]")
_EFFECTS = ("mask", "pattern", "filter", "marker")
_BLENDS = re.compile(r"mix-blend-mode\s*:\s*+(?!normal)")
_PAINTED = re.compile(r"url\(|stroke\s*:\s*+(?!none)")
_UNREAD = {"foreignObject": "embedded HTML", "flowRoot": "flowed text", "meshgradient": "a mesh"}
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_PIXELS_IN |= {"em": 16, "ex": 8}


def parse_svg(data: bytes, name: str) -> XmlElement:
    SVG_ELEMENTS.enforce(data.count(b"<") / 2 - 1, name)  # Cheaper than building the tree.
    root = parse_xml(data, name)
    if tag_of(root) != "svg":
        hint = "If it was saved from a web page, download the picture itself."
        raise BadValue(f"{name} is not a picture", hint, "bad-image")
    _Expansion(root, name).enforce()
    _carry_baselines(root)
    return root


def parse_xml(data: bytes, name: str) -> XmlElement:
    # Illustrator declares its namespaces as entities. libxml2 bounds how far those can expand.
    parser = etree.XMLParser(
        resolve_entities="internal",
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        huge_tree=True,  # An embedded photograph may pass libxml2's usual 10 MB.
    )
    try:
        return etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        message = f"{name} is not well-formed SVG at line {error.lineno}"
        raise BadValue(message, "Save it again as plain SVG or as PNG.", "bad-image") from None


def written_out(root: XmlElement) -> str:
    return str(etree.tostring(root, encoding="unicode"))


def tag_of(element: XmlElement) -> str:
    return str(element.tag).rpartition("}")[2]


def stated_size(root: XmlElement) -> tuple[float, float] | None:
    """In pixels, from its width and height, and its viewBox for any that it lacks."""
    width, height = (_pixels(root.get(key, "")) for key in ("width", "height"))
    view = [_pixels(each) for each in root.get("viewBox", "").replace(",", " ").split()[2:]]
    if not (width and height) and len(view) == 2 and all(view):
        scale = width / view[0] or height / view[1] or 1
        width, height = view[0] * scale, view[1] * scale
    return (width, height) if width and height else None


def _pixels(length: str) -> float:
    """0 for anything but a length of its own."""
    match = re.fullmatch(r"\s*\+?(\d*\.?\d+(?:[eE][-+]?\d)?)\.?([a-z]*)\s*", length[:40])
    return float(match[1]) * _PIXELS_IN.get(match[2], 0) if match else 0


def has_text(root: XmlElement) -> bool:
    return any("".join(text.itertext()).strip() for text in root.iter("{*}text"))


def has_painted_text(root: XmlElement) -> bool:
    """Text with an outline, a gradient or a clip."""
    texts = list(root.iter("{*}text"))
    styled = {each for text in texts for each in (*text.iter(), *text.iterancestors())}
    return any(_PAINTED.search(f"{key}:{value}") for each in styled for key, value in each.items())


def has_effects(root: XmlElement) -> bool:
    if _BLENDS.search(written_out(root)):
        return True
    used = {target for element in root.iter() for target in _references(element)}
    return any(tag_of(each) in _EFFECTS and each.get("id") in used for each in root.iter())


def unread_in(root: XmlElement) -> set[str]:
    """What neither svglib nor resvg draws."""
    unread = (each for each in root.iterdescendants() if tag_of(each) in _UNREAD)
    return {_UNREAD[tag_of(each)] for each in unread if tag_of(each.getparent()) != "switch"}


def _carry_baselines(root: XmlElement) -> None:
    """svglib measures a span's `dy` from its text, even if the first span moved the baseline."""
    for text in root.iter("{*}text"):
        if len(text) and not (text.text or "").strip() and (baseline := text[0].get("y")):
            text.set("y", baseline.replace(",", " ").strip().partition(" ")[0])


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
        around: list[XmlElement] = []
        while waiting:
            element, depth = waiting.pop()
            around[depth:] = [element]
            if any(target in around for target in self._targets(element)):
                # As in a browser, a link back to what holds it draws nothing.
                for key in LINKS:
                    element.attrib.pop(key, None)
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
        if tag_of(element) not in ("use", "textPath"):
            return []
        links = {element.get(key, "")[1:] for key in LINKS}
        return [target for link in links if link for target in self._by_id.get(link, ())]
