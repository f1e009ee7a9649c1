"""Brings the pictures that an SVG links to inside it, and cuts every other link to the outside.

Afterwards neither svglib nor resvg has anything to open.
"""

import base64
import re
from urllib.parse import unquote, unquote_to_bytes

from generator.core.findings import BadValue
from generator.core.limits import FILE_SIZE, IMAGE_PIXELS, SVG_NESTING
from generator.load.images.raster import Fetch, Raster, is_markup
from generator.load.images.svg_tree import XmlElement, parse_svg, tag_of, written_out

_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}


class Links:
    def __init__(self, name: str, fetch: Fetch | None) -> None:
        self.losses: set[str] = set()
        self._name = name
        self._fetch = fetch
        self._pixels = self._bytes = self._drawings = 0
        self._embedded: dict[str, str] = {}

    def close(self, root: XmlElement) -> None:
        ids = {f"#{each.get('id')}" for each in root.iter() if each.get("id")}
        for element in root.iter():
            tag = tag_of(element)
            if tag == "style" and "@import" in (element.text or ""):
                self.losses.add("a style sheet in another file")
            for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
                link = element.attrib.pop(key).strip()
                if link in ids and tag != "image":
                    element.set(key, link)
                elif link and tag in ("image", "feImage") and not link.startswith("#"):
                    if embedded := self._embed(link):
                        element.set(key, embedded)
                elif link and not link.startswith("#") and tag != "a":
                    self.losses.add(f"a link to {link:.60}")

    def _embed(self, link: str) -> str:
        if link not in self._embedded:
            try:
                self._embedded[link] = self._as_address(self._read(link))
            except BadValue as problem:
                if problem.code == "limit-exceeded":
                    raise
                is_inside = link.startswith("data:")
                self.losses.add("a damaged image" if is_inside else f"a link to {link:.60}")
                self._embedded[link] = ""
        self._bytes += len(self._embedded[link]) * 3 // 4
        FILE_SIZE.enforce(self._bytes, f"{self._name}, with its images,")
        return self._embedded[link]

    def _read(self, link: str) -> bytes:
        if link.startswith("data:"):
            kind, _, body = link.partition(",")
            data = unquote_to_bytes(body)
            try:
                return base64.b64decode(data + b"==") if kind.endswith(";base64") else data
            except ValueError:
                raise BadValue("this is not base64", "") from None
        if self._fetch is None or re.match(r"[a-z][a-z\d+.-]+:", link, re.IGNORECASE):
            raise BadValue("this is not a file of the game's", "")
        return self._fetch(unquote(link))

    def _as_address(self, data: bytes) -> str:
        if is_markup(data):
            self._drawings += 1
            SVG_NESTING.enforce(self._drawings, self._name)
            # As in a browser, an SVG that is shown as an image reads no files.
            root, fetch, self._fetch = parse_svg(data, self._name), self._fetch, None
            self.close(root)
            self._fetch = fetch
            kind, data = "svg+xml", written_out(root).encode()
        else:
            raster = Raster(data, f"an image in {self._name}")
            self._pixels += raster.width * raster.height
            IMAGE_PIXELS.enforce(self._pixels, self._name)
            kind = next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), "")
            if not kind:
                raise BadValue("resvg cannot read this kind of image", "")
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
