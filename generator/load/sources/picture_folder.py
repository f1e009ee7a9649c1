"""A folder of finished faces, such as scans."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.core.findings import BadValue, ContentError, Findings, Place
from generator.core.length import CARD_SIZES, MM, Size
from generator.core.words import counted
from generator.load.choices import Choices
from generator.load.folder import GameFolder
from generator.load.images import find_image
from generator.load.images.bleed import bleed_of
from generator.load.sources.card_sizes import (
    SCAN_TOLERANCE,
    Sides,
    as_laid,
    guess_size,
    misfit,
    sides_of,
    sizes_apart,
)
from generator.load.sources.finished_faces import (
    FinishedCard,
    find_back,
    finished_components,
    size_in_words,
)
from generator.load.sources.listing import list_faces
from generator.load.sources.lone import lone_game
from generator.load.sources.pairing import pair_faces
from generator.load.text_files import shown
from generator.model.game import Game

_MOST_CROPPED = 0.05


class _Measure(NamedTuple):
    pixels: Sides
    dpi: float | None


def read_picture_folder(path: Path, choices: Choices, findings: Findings) -> Game:
    back = find_back(choices.back, path) if choices.back else None
    allowed = (back.path,) if back else ()
    folder = GameFolder(path, (*choices.allow, *allowed))
    files = [file for file in list_faces(path, findings) if not back or file != back.name]
    cards = pair_faces(path, files, back.name if back else "", findings)
    place = Place(shown(path))
    if not cards:
        hint = "Put a picture of each card's front in it: PNG, JPEG, SVG, GIF, BMP or WebP."
        raise ContentError(BadValue("this folder has no fronts", hint, "missing-game").at(place))
    measures = _measures(cards, path, folder)
    by_size = {choices.card: cards} if choices.card else _by_size(cards, measures, place, findings)
    fitted = {
        size: _fitted(alike, size, measures, place, findings) for size, alike in by_size.items()
    }
    game = lone_game(path.resolve().name, path, *finished_components(fitted, place, findings))
    return replace(game, allowed_folders=allowed)


def _measures(cards: Sequence[FinishedCard], path: Path, folder: GameFolder) -> dict[str, _Measure]:
    """Of the pictures that can be read. Drawing any other says what is wrong with it."""
    measures = {}
    for file in _files_of(cards):
        try:
            image = find_image(folder, file)
            measures[file] = _Measure((image.width, image.height), image.stated_dpi)
        except BadValue as problem:
            if problem.code == "limit-exceeded":
                raise ContentError(problem.at(Place(shown(path / file)))) from None
    return measures


def _files_of(cards: Sequence[FinishedCard]) -> list[str]:
    return list(dict.fromkeys(file for card in cards for file in (card.front, card.back) if file))


def _by_size(
    cards: Sequence[FinishedCard], measures: dict[str, _Measure], place: Place, findings: Findings
) -> dict[Size, list[FinishedCard]]:
    groups: dict[Size, list[FinishedCard]] = {}
    reasons: dict[Size, str] = {}
    usual = Counter(measures[card.front] for card in cards if card.front in measures).most_common(1)
    if not usual:
        return {CARD_SIZES["poker"]: list(cards)}
    measures = {card.front: measures.get(card.front, usual[0][0]) for card in cards}
    for card in cards:
        size, reason = guess_size(*measures[card.front])
        near = (s for s in groups if sizes_apart(sides_of(s), sides_of(size)) <= SCAN_TOLERANCE)
        size = next(near, size)
        groups.setdefault(size, []).append(card)
        reasons.setdefault(size, reason)
    laid = {}
    for size, alike in groups.items():
        shapes = (measures[card.front].pixels for card in alike)
        mostly_wide = 2 * sum(width > height for width, height in shapes) > len(alike)
        laid[size.turned() if mostly_wide else size] = alike
        which = f"{_some([card.front for card in alike])}: " if len(groups) > 1 else ""
        message = f"{which}the cards are {size_in_words(size)}, going by {reasons[size]}"
        findings.note("guess", message, "Change it with --card SIZE.", place)
    return laid


def _fitted(
    cards: Sequence[FinishedCard],
    size: Size,
    measures: dict[str, _Measure],
    place: Place,
    findings: Findings,
) -> list[FinishedCard]:
    """Says what laying these pictures on this size of card does to them."""
    files = [file for file in _files_of(cards) if file in measures]
    pixels = {file: measures[file].pixels for file in files}
    unlike = {file for file in files if misfit(pixels[file], size) > _MOST_CROPPED}
    bleeds = {file: bleed_of(as_laid(pixels[file], size), sides_of(size)) for file in files}
    if bled := [file for file in files if bleeds[file]]:
        message = f"{_some(bled)}: the outer {bleeds[bled[0]] / MM:.1f} mm is taken as bleed"
        findings.note("guess", message, "To print all of it, give its size with --card.", place)
    if turned := [file for file in files if as_laid(pixels[file], size) != pixels[file]]:
        findings.note("guess", f"{_some(turned)}: turned, to fill the card", "", place)
    for side, fate in (("front", "leaves a white border"), ("back", "is cropped")):
        if odd := sorted(unlike & {getattr(card, side) for card in cards}):
            message = f"{_some(odd)}: not the shape of a {size} card, so it {fate}"
            findings.warning("odd-shape", message, "Crop it, or change --card.", place)
    return [card._replace(fit="contain") if card.front in unlike else card for card in cards]


def _some(files: Sequence[str]) -> str:
    return files[0] + (f" and {counted(len(files) - 1, 'other')}" if len(files) > 1 else "")
