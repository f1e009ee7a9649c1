"""What a template asks an artist for."""

from dataclasses import dataclass

from generator.core.colour import Colour


@dataclass(frozen=True, slots=True)
class ArtRequest:
    """A picture that fills `width` by `height` points. Equal requests give equal pictures."""

    width: float
    height: float
    kind: str = ""
    """The subject: a kind of terrain, or a beast's habitat. Any text gives a picture."""
    seed: str = ""
    """Tells one picture of a kind from another."""
    colour: Colour | None = None
    """The colour from which the palette is mixed, or None for the kind's own."""
    low_ink: bool = False
    species: str = ""
    """For a beast: the one species of all its copies."""
