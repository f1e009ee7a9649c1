"""How a few words differ from the text round them: by a tag, a named style or a keyword."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from generator.core.colour import Colour
from generator.core.findings import BadValue
from generator.model.values import as_colour, as_measure, as_options, as_text, as_written_flag


class Emphasis(NamedTuple):
    """What is None stays as it is in the text round it."""

    colour: Colour | None = None
    font: str | None = None
    size: float | None = None
    """As a share of the text's size."""
    bold: bool | None = None
    italic: bool | None = None
    underline: bool | None = None
    strike: bool | None = None
    small_caps: bool | None = None
    position: Literal["raised", "lowered"] | None = None

    def over(self, outer: "Emphasis") -> "Emphasis":
        pairs = zip(self, outer, strict=True)
        values: list[Any] = [theirs if own is None else own for own, theirs in pairs]
        return Emphasis(*values)


def _as_size(value: Any) -> float:
    share = as_measure(value).share if as_text(value).rstrip().endswith("%") else 0
    if not 0.5 <= share <= 1.5:
        raise BadValue(f"{value!r} is not a share of the text's size", "Write 50% to 150%.")
    return share


_READERS: dict[str, Callable[[Any], Any]] = {"colour": as_colour, "font": as_text, "size": _as_size}
_READERS |= dict.fromkeys(("bold", "italic", "underline", "strike", "small_caps"), as_written_flag)


def as_emphasis(written: Mapping[str, Any]) -> Emphasis:
    return Emphasis(**as_options(written, _READERS))
