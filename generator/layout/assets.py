"""A game's fonts, images, icons and templates, each read at most once."""

from generator.core.findings import Findings
from generator.layout.fixed_text import FixedText
from generator.layout.icons import IconBook
from generator.layout.text.house_style import HouseStyle
from generator.layout.text.typesetter import Typesetter
from generator.load.folder import GameFolder
from generator.load.fonts import FontBook
from generator.load.images import ImageFile, find_image
from generator.load.images.reader import decode_image
from generator.load.templates import Templates
from generator.model.game import Game


class Assets:
    def __init__(self, game: Game, findings: Findings) -> None:
        self.folder = GameFolder.of(game)
        self.templates = Templates(self.folder, findings, game.px_per_inch)
        self.icons = IconBook(game, self.folder, findings)
        self.fixed_text = FixedText(game, game.translation, findings) if game.translation else None
        self.typesetter = Typesetter(
            FontBook(game.fonts, self.folder.find),
            self.icons.usual,
            game.language,
            HouseStyle.of(game),
        )
        self._embedded = {n: data for each in game.components for n, data in each.pictures.items()}
        self._images: dict[str, ImageFile] = {}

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
