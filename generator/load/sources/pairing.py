"""Sorts a folder's pictures into cards, each with its front, its back and its count."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from generator.core.findings import Findings, Place
from generator.core.words import counted, slug
from generator.load.sources.file_names import FaceName, read_face_name
from generator.load.sources.finished_faces import FinishedCard
from generator.load.text_files import shown

_EVERY_CARD = ("", "card", "cards", "deck", "all", "common", "default")


def pair_faces(
    folder: Path, files: Sequence[str], given_back: str, findings: Findings
) -> list[FinishedCard]:
    """A card's own back comes first, then its family's, then `given_back`, then the folder's."""
    names = {file: _face_name(file) for file in files}
    backs: dict[str, str] = {}
    for file, name in names.items():
        if name.side == "back":
            backs.setdefault("" if _key(name) in _EVERY_CARD else _key(name), file)
    found = {file: _back_of(name, backs) for file, name in names.items() if name.side != "back"}
    common = given_back or backs.get("", "")
    used = {*found.values(), backs.get("")}
    cards = []
    for file, name in names.items():
        if file in used:
            continue
        place = Place(shown(folder / file))
        if name.side == "back":
            message = "this is named like a back, but no front goes with it: it is a card itself"
            hint = "Name it after its front, or give it to every card with --back."
            findings.warning("guess", message, hint, place)
            name = name._replace(card=PurePosixPath(file).stem)
        back = found.get(file, "")
        copies = name.copies or (back and _key(names[back]) == _key(name) and names[back].copies)
        title = name.card or PurePosixPath(file).stem
        cards.append(FinishedCard(title, file, place, back or common, copies or "1"))
    _announce(cards, common, bool(given_back), Place(shown(folder)), findings)
    return cards


def _face_name(file: str) -> FaceName:
    """A picture in `backs/` is a back, whatever it is called."""
    path = PurePosixPath(file)
    name = read_face_name(path.stem)
    return name._replace(side=read_face_name(path.parent.name).side or name.side)


def _key(name: FaceName) -> str:
    return "-".join(re.findall(r"\d+|[^\d-]+", slug(name.card))) or name.card


def _back_of(front: FaceName, backs: dict[str, str]) -> str:
    """`monster-back` serves `monster-1` and `monster-troll`, unless they have their own."""
    key = _key(front)
    while key and key not in backs:
        key = key.rpartition("-")[0]
    return backs[key] if key else ""


def _announce(
    cards: Sequence[FinishedCard], common: str, is_given: bool, place: Place, findings: Findings
) -> None:
    rename = "Rename the files to change that."
    if paired := [card for card in cards if card.back not in ("", common)]:
        example = f"{paired[0].back} behind {paired[0].front}"
        message = f"paired {counted(len(paired), 'front')} with backs by name, such as {example}"
        findings.note("guess", message, rename, place)
    if common and not is_given and (sharing := sum(card.back == common for card in cards)):
        message = f"{common} is the back of {counted(sharing, 'card')}"
        findings.note("guess", message, "Change it with --back FILE.", place)
    if paired and (bare := [card for card in cards if not card.back]):
        message = f"no back was found for {counted(len(bare), 'card')}, such as {bare[0].front}"
        findings.note("guess", message, "Give them one with --back FILE.", place)
    if several := [card for card in cards if card.copies != "1"]:
        example = f"{several[0].front} is {several[0].copies}"
        message = f"copies come from the names of {counted(len(several), 'file')}: {example}"
        findings.note("guess", message + ", and so on" * (len(several) > 1), rename, place)
