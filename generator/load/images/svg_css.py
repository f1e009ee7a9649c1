"""Rewrites the newer CSS that svglib reads and resvg passes over, so that both draw one picture."""

import copy
import re
from typing import Any

from svglib import svglib

from generator.load.images.svg_shapes import colour_of
from generator.load.images.svg_tree import LINKS, XmlElement

_NEWER_VALUE = re.compile(
    r"\b(?:var|oklch|oklab|lab|lch|hwb|color|color-mix|light-dark|calc)\("
    r"|(?:rgb|hsl)a?\((?:[^,)]{0,80}\)|(?:[^,)]{0,30},){3}[^,)]{0,30}%)",
    re.IGNORECASE,
)
_NEWER_SELECTOR = re.compile(r":(?:not|is|where|nth-[\w-]+)\(|:(?:root|last-child)")
_PROPERTY = re.compile("(?!style$|href$)[a-z][a-z-]*")
_FUNCTION = re.compile(r"[\w-]+\(")


def has_newer_css(svg: str) -> bool:
    return bool(_NEWER_VALUE.search(svg) or _NEWER_SELECTOR.search(svg))


def in_older_css(root: XmlElement) -> tuple[XmlElement, set[str]]:
    """A copy in which each element has its whole style, in plain values; and what it has lost."""
    rewritten = copy.deepcopy(root)
    try:
        return rewritten, _rewrite(rewritten)
    except Exception:  # svglib meets bad CSS with errors of every kind.
        return root, {"CSS that we cannot read"}


def _rewrite(root: XmlElement) -> set[str]:
    copies = _copy_into_uses(root)
    converter = svglib.Svg2RlgAttributeConverter()
    converter.css_rules = svglib.CSSMatcher()
    for sheet in root.iter("{*}style"):
        converter.css_rules.add_styles(sheet.text or "")
        sheet.text = None
    losses = set()
    # svglib writes each declaration that applies to an element among its attributes.
    styled = svglib.NodeTracker.from_xml_root(copy.deepcopy(root))
    for element, node in zip(root.iter("*"), list(styled.iter_subtree()), strict=True):
        converter.findAttr(node, "id")
        style = {}
        for key, value in node.etree_element.items():
            if not _PROPERTY.fullmatch(key) or key.startswith("data-"):
                continue
            if _NEWER_VALUE.search(value):
                element.attrib.pop(key, None)
                style[key] = _plain(converter.findAttr(node, key), converter)
                if unread := _NEWER_VALUE.search(style[key]):
                    losses.add(f"the CSS function {unread[0].partition('(')[0]}()")
            elif value != element.get(key):
                style[key] = value
        element.set("style", ";".join(f"{key}:{value}" for key, value in style.items() if value))
    # Only now, since a rule may have picked a target by its id.
    for number, (own, (use, link)) in enumerate(copies.items()):
        own.set("id", f"used-{number}")
        use.set(link, f"#used-{number}")
    return losses


def _plain(value: str, converter: Any) -> str:
    colour = converter.convertColor(value) if _FUNCTION.match(value) else None
    return "rgba({},{},{},{:.4f})".format(*colour_of(colour, colour.alpha)) if colour else value


def _copy_into_uses(root: XmlElement) -> dict[XmlElement, tuple[XmlElement, str]]:
    """Each `<use>` gets a copy of its target, to inherit its variables. Gives each copy's link."""
    named = copy.deepcopy(root).findall(".//*[@id]")
    targets = {f"#{each.get('id')}": each for each in reversed(named)}
    uses = list(root.iter("{*}use"))
    copies = {}
    for use in uses:
        for key in LINKS:
            if (target := targets.get(use.get(key))) is not None:
                use.append(own := copy.deepcopy(target))
                uses += own.iter("{*}use")
                copies[own] = use, key
                break
    return copies
