"""SVG art: as marks when those look as resvg draws the file, and otherwise as resvg's pixels."""

from dataclasses import replace

from generator.core.findings import BadValue
from generator.load.images.raster import Fetch
from generator.load.images.svg_css import has_newer_css, in_older_css
from generator.load.images.svg_layers import show_only
from generator.load.images.svg_links import Links
from generator.load.images.svg_marks import read_marks
from generator.load.images.svg_pixels import RenderedSvg
from generator.load.images.svg_tree import (
    has_effects,
    has_painted_text,
    has_text,
    parse_svg,
    stated_size,
    unread_in,
    written_out,
)
from generator.load.images.vector import Vector


def read_svg(
    data: bytes, name: str, layer: str = "", fetch: Fetch | None = None
) -> Vector | RenderedSvg:
    root = parse_svg(data, name)
    if layer:
        show_only(root, layer, name)
    links = Links(name, fetch)
    links.close(root)
    svg, losses = written_out(root), links.losses | unread_in(root)
    if has_newer_css(svg):
        root, unread = in_older_css(root)
        losses |= unread
    plain = read_marks(svg, name, losses, exact=False)
    size = stated_size(root) or (plain and (plain.drawing.width, plain.drawing.height))
    if not size:
        raise BadValue(f"{name} has no size", "Give its <svg> element a viewBox.", "bad-image")
    text_losses = {"fonts of its own"} if has_text(root) else set()
    rendered = RenderedSvg(root, name, size, losses | text_losses, plain.drawing if plain else None)
    # The comparison leaves text out, so it cannot see what is done to text.
    if not plain or (text_losses and (has_effects(root) or has_painted_text(root))):
        return rendered
    try:
        if rendered.looks_like(plain.without_text):
            return plain.drawing
    except BadValue as problem:  # Most of the picture, with a warning, is better than none.
        lost = f"something that resvg gave up on ({problem.message})"
        return replace(plain.drawing, losses=(*plain.drawing.losses, lost))
    exact = read_marks(svg, name, losses, exact=True)
    return exact.drawing if exact and rendered.looks_like(exact.without_text) else rendered
