"""A game's fonts, images, icons and templates, each read at most once."""

from generator.art.icons import ICON_NAMES, icon
from generator.core.colour import Colour
from generator.core.findings import BadValue, Findings, did_you_mean
from generator.core.geometry import Box
from generator.core.marks import Marks
from generator.layout.boxes import fitted
from generator.layout.text.typesetter import Typesetter
from generator.load.folder import GameFolder
from generator.load.fonts import FontBook
from generator.load.images import ImageFile, find_image
from generator.load.images.reader import decode_image
from generator.load.templates import Templates
from generator.model.game import Game

_UNIT_SQUARE = Box(0, 0, 1, 1)
# An icon is drawn one point wide and then scaled, so this is its width in pixels × 72.
_ICON_DPI = 400 * 72


class Assets:
    def __init__(self, game: Game, findings: Findings) -> None:
        self.folder = GameFolder(game.folder, game.allowed_folders)
        self.templates = Templates(self.folder, findings)
        self.typesetter = Typesetter(FontBook(game.fonts, self.folder.find), self.icon)
        self._embedded = {n: data for each in game.components for n, data in each.pictures.items()}
        self._images: dict[str, ImageFile] = {}
        self._own_icons: dict[str, Marks] = {}
        for name, file in game.icons.items():
            try:
                image = self.image(file)
                whole = Box(0, 0, image.width, image.height)
                target = fitted(image.width, image.height, _UNIT_SQUARE)
                self._own_icons[name] = image.draw(whole, target, _ICON_DPI)
            except BadValue as problem:
                findings.add(problem.at(game.place_of("icons", name)))
                self._own_icons[name] = ()

    def image(self, name: str) -> ImageFile:
        if name not in self._images:
            data = self._embedded.get(name)
            image = find_image(self.folder, name) if data is None else decode_image(data, name)
            self._images[name] = image
        return self._images[name]

    def has_image(self, name: str) -> bool:
        return (
            name in self._embedded
            or self.folder.has(name)
            or self.folder.has(name.rpartition("#")[0])
        )

    def icon(self, name: str, colour: Colour) -> Marks | None:
        """In the unit square. The game's own icons come first, and keep their own colours."""
        return self._own_icons[name] if name in self._own_icons else icon(name, colour)

    def icon_hint(self, name: str) -> str:
        return did_you_mean(name, [*self._own_icons, *ICON_NAMES])
