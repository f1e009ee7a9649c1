"""How the parts of an XLSX file refer to each other."""

import posixpath
from typing import NamedTuple

from generator.load.tables.workbooks.archive import Archive


class PartLink(NamedTuple):
    kind: str
    part: str


def links_of(archive: Archive, part: str) -> dict[str, PartLink]:
    """Each part that this one refers to, by the id of the link."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        link.attrib["Id"]: PartLink(
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in (archive.elements(listing, "Relationship") if listing in archive else ())
    }


def parts_of(archive: Archive, links: dict[str, PartLink], wanted: str) -> list[str]:
    return [part for kind, part in links.values() if kind == wanted and part in archive]
