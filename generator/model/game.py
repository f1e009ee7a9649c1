"""A game as it was read: its components, their pieces, and the settings that go with them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from generator.core.die import PLAIN_DIES, Die
from generator.core.findings import NOWHERE, Place
from generator.core.length import PX_PER_INCH, Length, Size
from generator.model.emphasis import Emphasis
from generator.model.markup import plain_text

if TYPE_CHECKING:
    from generator.model.expectations import Expectations
from generator.model.translation import Translation

Key: TypeAlias = tuple[str | int, ...]
"""The way to a value in the game file, such as `("rules", "round_limit")`."""


@dataclass(frozen=True, slots=True)
class Piece:
    """One row of a table."""

    id: str
    copies: int
    fields: Mapping[str, str]
    """Each column's text, under its header."""
    place: Place = NOWHERE
    text: str = ""
    """The printed ability or rule, made by the component's wording template."""
    values: Mapping[str, object] = field(default_factory=dict)
    """Typed data from the game's engine. Templates see it by name, in place of a like column."""


@dataclass(frozen=True, slots=True)
class BoxContents:
    components: tuple[str, ...]
    thickness: Length
    """Of one piece."""
    sleeve: Length
    """What a sleeve adds to a piece's width and height."""
    depth: Length | None
    """The inside from front to back, if the designer has chosen it."""


@dataclass(frozen=True, slots=True)
class Component:
    """Pieces of one size and design. Templates are named by a path, or by an expression."""

    id: str
    name: str
    size: Size
    pieces: tuple[Piece, ...]
    columns: tuple[str, ...] = ()
    title_column: str | None = None
    copies_column: str | None = None
    outline: str = "rect"
    """The name of its `die`."""
    front: str | None = None
    """None asks for the automatic design."""
    back: str | None = None
    wording: str | None = None
    index_card: str = "white"
    """The colour of index card that a piece goes on, or `none` for paper."""
    keep_together: bool = False
    """Whether the copies of a piece lie side by side on one sheet."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Those kept inside its workbook, by the names in its cells."""
    place: Place = NOWHERE
    expect: "Expectations | None" = None
    where: str | None = None
    """An expression that is true for the rows to keep."""
    custom_die: Die | None = None
    """For any shape but a rectangle, round or hexagon. `size` is that of the piece laid flat."""
    panels: Mapping[str, str] = field(default_factory=dict)
    """Templates, by a panel's name or role."""
    holds: BoxContents | None = None
    optional: bool = False
    """It is printed only when it is asked for by name."""

    @property
    def die(self) -> Die:
        return self.custom_die or PLAIN_DIES[self.outline]

    def title_of(self, piece: Piece) -> str:
        """What to call a piece in a message or a list."""
        return " ".join(plain_text(self.typed_title_of(piece)).split()) or piece.id

    def typed_title_of(self, piece: Piece) -> str:
        """With its markup."""
        title = " ".join(piece.fields.get(self.title_column or "", "").split())
        return title or (self.name if piece.id == self.id else piece.id)


@dataclass(frozen=True, slots=True)
class FontFamily:
    """Font files, by their paths in the game's folder."""

    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


@dataclass(frozen=True, slots=True)
class Keyword:
    means: str = ""
    """The rule text that the word stands for."""
    style: Emphasis | str | None = None
    """A name is that of one of the game's `text_styles`."""
    icon: str = ""
    icon_only: bool | None = None
    """Whether the icon takes its place. If None, it takes a symbol's, and goes before a word."""


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    name: str
    folder: Path
    components: tuple[Component, ...]
    engine: str | None = None
    variant: str | None = None
    rulebook: str | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)
    """As read, every scalar is text. An engine replaces them with typed values."""
    data: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else the templates or the engine need."""
    tables: Mapping[str, tuple[Piece, ...]] = field(default_factory=dict)
    """Rows that templates look up by their ids, and that are not printed."""
    fonts: Mapping[str, FontFamily] = field(default_factory=dict)
    icons: Mapping[str, str] = field(default_factory=dict)
    """Each is a picture, or a folder or pack of them."""
    glossary: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each term, with the words that must not stand for it."""
    places: Mapping[Key, Place] = field(default_factory=dict)
    allowed_folders: tuple[Path, ...] = ()
    """Where else the user lets this game read files."""
    setup: object = None
    """The engine's typed view of the whole game: what it plays is what the templates print."""
    keywords: Mapping[str, Keyword] = field(default_factory=dict)
    play: Mapping[str, Any] = field(default_factory=dict)
    """The zones and steps of a game that is played from its words, as they were read."""
    accepted: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each code of a finding, with the pieces in which the designer means it."""
    px_per_inch: int = PX_PER_INCH
    language: str | None = None
    """The code of the language in which it is printed, if it says."""
    translation: Translation | None = None
    """Set when this is an edition in another language than the game's own."""
    variants: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()
    """The names of all that the game file has, chosen or not."""
    designers: tuple[str, ...] = ()
    text_styles: Mapping[str, Emphasis] = field(default_factory=dict)
    hyphenate: bool = False

    @property
    def kit_name(self) -> str:
        edition = self.translation.language if self.translation else None
        return "-".join(filter(None, (self.id, self.variant, edition)))

    @property
    def title(self) -> str:
        return f"{self.name} ({self.variant})" if self.variant else self.name

    def component(self, component_id: str) -> Component | None:
        return next((each for each in self.components if each.id == component_id), None)

    def pieces(self) -> Iterator[tuple[Component, Piece]]:
        return ((component, piece) for component in self.components for piece in component.pieces)

    def with_component(self, changed: Component) -> "Game":
        components = tuple(changed if each.id == changed.id else each for each in self.components)
        return replace(self, components=components)

    def place_of(self, *key: str | int) -> Place:
        return nearest_place(self.places, key)


def nearest_place(places: Mapping[Key, Place], key: Key) -> Place:
    """Where a value was written or, if it is missing, the section that should hold it."""
    while key and key not in places:
        key = key[:-1]
    return places.get(key, NOWHERE)
