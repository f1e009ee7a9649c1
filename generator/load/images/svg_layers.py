"""Leaves one layer of an SVG showing, in its place on the drawing's page."""

from lxml import etree

from generator.core.findings import BadValue, did_you_mean
from generator.load.images.svg_tree import XmlElement, tag_of

# Inkscape, Illustrator and Affinity keep the name that the artist typed apart from the id.
_NAMES = (
    "{http://www.inkscape.org/namespaces/inkscape}label",
    "data-name",
    "{http://www.serif.com/}id",
    "id",
)
_UNSEEN = {"defs", "symbol", "clipPath", "mask", "pattern", "marker"}
_DRAWN = {"g", "a", "svg", "symbol", "switch", "use", "image", "text", "path", "rect", "circle"}
_DRAWN |= {"ellipse", "line", "polyline", "polygon"}


def show_only(root: XmlElement, layer: str, file: str) -> None:
    parts = [each for each in root.iterdescendants() if tag_of(each) in _DRAWN]
    named = {each.get(key): each for key in _NAMES for each in reversed(parts) if each.get(key)}
    if layer not in named:
        hint = did_you_mean(layer, sorted(named))
        raise BadValue(f"{file} has no layer or id {layer!r}", hint, "missing-image")
    chosen = named[layer]
    if any(tag_of(each) in _UNSEEN for each in (chosen, *chosen.iterancestors())):
        chosen.set("id", chosen.get("id") or "chosen-layer")
        if view := chosen.get("viewBox"):
            root.attrib.update({"viewBox": view, "width": "100%", "height": "100%"})
        chosen = etree.SubElement(root, _like(root, "use"), href=f"#{chosen.get('id')}")
    # What is hidden stays among the definitions, since the layer may use it.
    hidden = etree.Element(_like(root, "defs"))
    for shown in (chosen, *chosen.iterancestors()):
        shown.set("style", f"{shown.get('style', '')};display:inline")
        others = [*shown.itersiblings(preceding=True), *shown.itersiblings()]
        hidden.extend(each for each in others if tag_of(each) in _DRAWN)
    root.insert(0, hidden)


def _like(root: XmlElement, tag: str) -> str:
    """The tag, in the root's namespace."""
    return str(root.tag).removesuffix("svg") + tag
