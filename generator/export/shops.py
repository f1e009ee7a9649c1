"""The sizes that print shops sell, and the image that each wants."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from generator.core.die import HEXAGON, RECTANGLE, ROUND, Die
from generator.core.findings import BadValue, did_you_mean
from generator.core.length import INCH, MM, Length, Size, parse_size
from generator.core.words import listed, slug

SHOP_DPI = 300
PIXEL = INCH / SHOP_DPI
_TOLERANCE = MM * 101 / 100
"""Less than a shop's cut drifts. A face this near a product's size is centred on it, unscaled."""
_ADJECTIVES = {RECTANGLE: "", ROUND: "round ", HEXAGON: "hexagonal "}


class Product(NamedTuple):
    name: str
    size: Size
    pixels: tuple[int, int]
    """Of the image to upload, bleed included."""
    die: Die = RECTANGLE

    def misfit(self, size: Size) -> float:
        """How far apart the two sizes are, whichever way up they lie."""
        return math.dist(sorted(self.size), sorted(size))


@dataclass(frozen=True, slots=True)
class Shop:
    name: str
    bleed: Length
    products: tuple[Product, ...] | None = None
    """None for a printer who cuts any size."""

    def product_for(self, size: Size, die: Die) -> Product:
        shape = _ADJECTIVES.get(die, "folded " if die.panels else "shaped ")
        if self.products is None:
            width, height = (round((side + 2 * self.bleed) / PIXEL) for side in size)
            return Product(f"{shape}{size}", size, (width, height), die)
        alike = (product for product in self.products if product.die == die)
        nearest = sorted(alike, key=lambda product: product.misfit(size))[:2]
        if nearest and nearest[0].misfit(size) <= _TOLERANCE:
            return nearest[0]
        hint = "Change the size, or use --shop any for a printer who cuts to order."
        if nearest:
            choices = listed(f"{product.name} ({product.size})" for product in nearest)
            hint = f"The nearest are {choices}. {hint}"
        message = f"{shape}{size} is not one of the sizes listed for {self.name}"
        raise BadValue(message, hint, "size-not-sold")


def _product(name: str, size: str, width: int, height: int, die: Die = RECTANGLE) -> Product:
    return Product(name, parse_size(size), (width, height), die)


_GAME_CRAFTER = (
    _product("Poker Deck", "2.5x3.5in", 825, 1125),
    _product("Euro Poker Deck", "63x88mm", 825, 1125),
    _product("Bridge Deck", "2.25x3.5in", 750, 1125),
    _product("Business Deck", "2x3.5in", 675, 1125),
    _product("Domino Deck", "1.75x3.5in", 600, 1125),
    _product("Mini Deck", "1.75x2.5in", 600, 825),
    _product("Micro Deck", "1.25x1.75in", 450, 600),
    _product("Tarot Deck", "2.75x4.75in", 900, 1500),
    _product("Jumbo Deck", "3.5x5.5in", 1125, 1725),
    _product("Square Deck", "3.5in", 1125, 1125),
    _product("Euro Square Deck", "70mm", 900, 900),
    _product("Small Square Deck", "2.5in", 825, 825),
    _product("Circle Deck", "3.5in", 1125, 1125, ROUND),
    _product("Hex Deck", "3.75x3.25in", 1200, 1050, HEXAGON),
    _product("Domino Tile", "2x4in", 675, 1275),
    _product("Small Square Tile", "2in", 675, 675),
    _product("Mini Square Tile", "1.25in", 450, 450),
    _product("Mini Circle Tile", "1.25in", 450, 450, ROUND),
    _product("Medium Hex Tile", "2.5x2.17in", 825, 750, HEXAGON),
    _product("Small Hex Tile", "2x1.73in", 675, 600, HEXAGON),
    _product("Mini Hex Tile", "1.25x1.08in", 450, 450, HEXAGON),
    _product("Large Square Chit", "1in", 375, 375),
    _product("Medium Square Chit", "0.75in", 300, 300),
    _product("Small Square Chit", "0.5in", 225, 225),
    _product("Large Circle Chit", "1in", 375, 375, ROUND),
    _product("Medium Circle Chit", "0.75in", 300, 300, ROUND),
    _product("Small Circle Chit", "0.5in", 225, 225, ROUND),
)
_MAKE_PLAYING_CARDS = (
    _product("Poker", "2.5x3.5in", 822, 1122),
    _product("Standard", "63x88mm", 816, 1110),
    _product("Bridge", "2.25x3.5in", 747, 1122),
    _product("Business", "2x3.5in", 672, 1122),
    _product("Domino", "1.75x3.5in", 597, 1122),
    _product("Mini", "1.75x2.5in", 597, 822),
    _product("Mini US", "41x63mm", 555, 816),
    _product("Mini Euro", "44x67mm", 591, 864),
    _product("Square", "70mm", 897, 897),
    _product("Tarot", "2.75x4.75in", 897, 1497),
    _product("Big", "3.5x5.75in", 1122, 1797),
)
SHOPS = {
    "any": Shop("any printer", INCH / 8),
    "thegamecrafter": Shop("The Game Crafter", INCH / 8, _GAME_CRAFTER),
    "makeplayingcards": Shop("MakePlayingCards", 36 * PIXEL, _MAKE_PLAYING_CARDS),
}
_SHORT_NAMES = {"tgc": "thegamecrafter", "gamecrafter": "thegamecrafter", "mpc": "makeplayingcards"}


def find_shop(name: str) -> Shop:
    key = slug(name, "")
    if shop := SHOPS.get(_SHORT_NAMES.get(key, key)):
        return shop
    raise BadValue(f"there is no shop {name!r}", did_you_mean(key, SHOPS))
