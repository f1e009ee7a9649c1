"""The colours that a beast can be."""

from typing import NamedTuple

from generator.core.colour import Colour


def _colour(code: str) -> Colour:
    return Colour(*bytes.fromhex(code))


INK = _colour("17101f")
BONE = _colour("fbf3dc")
THROAT = _colour("450c22")
FLESH = _colour("d8435c")
_DUSK = _colour("1d1040")
_SUN = _colour("fffbe0")


def shaded(colour: Colour, depth: float = 0.36) -> Colour:
    """Shadows lean to violet and lights to cream, which is livelier than black and white."""
    return colour.mix(_DUSK, depth)


def lit(colour: Colour) -> Colour:
    return colour.mix(_SUN, 0.42)


class BeastPalette(NamedTuple):
    hide: Colour
    belly: Colour
    accent: Colour
    glow: Colour

    @property
    def far(self) -> Colour:
        """The hide of limbs on the far side."""
        return shaded(self.hide, 0.3)

    def tinged(self, share: float) -> "BeastPalette":
        """With some of its accent in its hide."""
        return self._replace(hide=self.hide.mix(self.accent, share))


def _palette(codes: str) -> BeastPalette:
    return BeastPalette(*map(_colour, codes.split()))


ABYSS = _palette("5d58a8 b9b4e0 e2568b d6ff5c")
ASH = _palette("747c94 d9d6d2 b8343c ffd22e")
BLOOD = _palette("c0392f f2c78a f08c2e fff04d")
BRUISE = _palette("9448a0 f2b5c0 ee7a4c ffe640")
CORAL = _palette("e2603a fadcae a52f4e c8ff5a")
LAGOON = _palette("25a08e e8eab0 ee5a3c ffe23d")
MOSS = _palette("7d9a5c d6d7a0 8c4a2f ffb52e")
NIGHT = _palette("65567f b5a3bd d8403f ffd92e")
OCHRE = _palette("dba038 f6e3ac 8e3426 7dfff0")
RUST = _palette("9a5b3a e2bd8e 4f3040 ffdc3a")
STEEL = _palette("5483a6 eef0e6 c9485b ffe03d")
VENOM = _palette("86b935 e9ef9f c93c6c ffc52b")
