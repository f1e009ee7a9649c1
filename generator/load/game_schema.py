"""The keys of `game.yaml`. Editors' completion and the reference page are held to these."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from generator.core import limits
from generator.core.findings import BadValue
from generator.core.languages import parse_language
from generator.core.length import (
    MM,
    PX_PER_INCH,
    Size,
    parse_length,
    parse_size,
    with_usual_px,
)
from generator.core.validation import Schema, Words, shorthand
from generator.load.web.links import checked_address
from generator.model.emphasis import Emphasis, as_emphasis
from generator.model.expectations import Expectations
from generator.model.table import TableOptions

FORMAT = 1


def parse_piece_size(text: str) -> Size:
    size = parse_size(text)
    limits.PIECE_SIDE.enforce(float(max(size) / MM), text)
    if min(size) < 3 * MM:
        raise BadValue(f"{text!r} is too small to cut out", "Make each side 3mm or more.")
    return size


def _piece_size(text: str) -> str:
    parse_piece_size(text)
    return text


def _length(least: float, most: float) -> AfterValidator:
    """The bounds are in millimetres."""

    def checked(text: str) -> str:
        if not least <= float(parse_length(text) / MM) <= most:
            raise BadValue(f"{text!r} is out of range", f"Give {least}mm to {most}mm.")
        return text

    return AfterValidator(checked)


def _name_for_files(text: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,79}", text):
        hint = "Use up to 80 letters, digits, - and _, since it goes into file names."
        raise BadValue(f"{text!r} cannot be an id", hint)
    return text


def _condition(text: str) -> str:
    if not re.fullmatch(r"\s*(?:\{\{(?:(?!\}\}).)*\}\}|\{%.*%\})\s*", text, re.DOTALL):
        hint = """Put all of it inside one pair of braces, as in "{{ status != 'cut' }}"."""
        raise BadValue("this would be the same for every row", hint)
    return text


def _text_style(written: object) -> Emphasis:
    if not isinstance(written, dict):
        raise BadValue("this is not a text style", "Write one such as {bold: true, colour: red}.")
    return as_emphasis(written)


def _style_or_name(written: object) -> Emphasis | str:
    return written if isinstance(written, str) else _text_style(written)


def _known_format(number: int) -> int:
    if number != FORMAT:
        hint = f"This Cutsheet reads format {FORMAT}. Upgrade it to read newer files."
        raise BadValue(f"format {number} is unknown", hint)
    return number


LanguageCode = Annotated[str, AfterValidator(parse_language)]
Id = Annotated[str, AfterValidator(_name_for_files)]


class TableEntry(Schema):
    file: str = Field(description="A table or a list of cards in the game's folder.")
    source: Annotated[str, AfterValidator(checked_address)] | None = Field(
        None, description="The web address from which `cutsheet pull` refreshes the file."
    )
    worksheet: str | None = Field(None, description="The worksheets to read: names, or all.")
    encoding: str | None = Field(None, description="A text table's encoding, such as cp850.")
    header: bool = Field(True, description="False when no row names the columns.")
    header_rows: int | None = Field(None, ge=1, le=2, description="2 if two rows name them.")
    title_column: str | None = Field(None, description="The column that names each piece.")
    copies_column: str | None = Field(None, description="The column that counts the copies.")
    columns: Words | None = Field(None, description="The columns to use, in order.")
    skip_placeholders: bool = Field(False, description="Skip rows with no title and little else.")

    @property
    def options(self) -> TableOptions:
        return TableOptions(**self.model_dump(exclude={"file", "source"}))


TableOrFile = Annotated[TableEntry, shorthand(lambda file: {"file": file})]


class ComponentEntry(Schema):
    name: str | None = Field(None, description="What to call these pieces.")
    size: Annotated[str, AfterValidator(_piece_size)] | None = Field(
        None, description="A card size by name (poker), both sides (63x88mm), or one for both."
    )
    shape: Literal["rect", "round", "hex", "path", "tuck-box", "dice", "standee", "stand"] = Field(
        "rect", description="How a piece is cut, and how it folds."
    )
    path: str | None = Field(None, description="For `shape: path`, the outline as SVG path data.")
    folds: str | None = Field(None, description="Lines to fold on, in the units of `path`.")
    holds: Words = Field((), description="The components that a tuck box is sized for.")
    depth: Annotated[str, _length(3, 300)] | None = Field(
        None, description="The inside of a tuck box, from front to back."
    )
    thickness: Annotated[str, _length(0.05, 30)] | None = Field(
        None, description="Of one piece in a tuck box: 0.3mm, or 0.6mm if sleeved."
    )
    sleeved: bool = Field(False, description="Whether a tuck box's cards are in sleeves.")
    panels: dict[str, str] = Field(
        {}, description="A template for each panel of a piece that folds."
    )
    optional: bool = Field(False, description="Print it only when --only names it.")
    table: TableOrFile | None = Field(
        None, description="The table of pieces: a file, or a file with options."
    )
    pieces: list[dict[str, str]] | None = Field(None, description="Rows, instead of a table.")
    combine: dict[str, Annotated[Words, Field(min_length=1)]] = Field(
        {}, description="Columns and their values. There is a piece for each combination."
    )
    where: Annotated[str, AfterValidator(_condition)] | None = Field(
        None, description="An expression that is true for the rows to keep."
    )
    front: str | None = Field(None, description="The front's template. Left out: automatic.")
    back: str | None = Field(None, description="The back's template, if there is a back.")
    wording: str | None = Field(None, description="A Jinja template that makes piece.text.")
    index_card: str = Field("white", description="The colour of index card to use, or none.")
    keep_together: bool = Field(False, description="Keep each piece's copies side by side.")
    expect: Expectations | None = Field(None, description="Your own rules, for `check` to hold.")


class FontEntry(Schema):
    regular: str = Field(description="A TTF or OTF file in the game's folder.")
    bold: str | None = Field(None, description="The bold style's file.")
    italic: str | None = Field(None, description="The italic style's file.")
    bold_italic: str | None = Field(None, description="The bold italic style's file.")


class KeywordEntry(Schema):
    means: str = Field("", description="The rule text that the word stands for.")
    style: Annotated[Any, AfterValidator(_style_or_name)] = Field(
        None, description="How it is printed: a text style's name, or keys such as bold and colour."
    )
    icon: str = Field("", description="An icon to print before the word, or in place of a symbol.")
    icon_only: bool | None = Field(None, description="Whether the icon takes its place.")


class AdditionEntry(Schema):
    table: TableOrFile | None = Field(None, description="A table of further pieces.")
    pieces: list[dict[str, str]] = Field([], description="Further rows, written in place.")
    columns: Words = Field((), description="Further columns, blank until `set` fills them.")


class VariantEntry(Schema):
    description: str = Field("", description="What the variant is for.")
    add: dict[str, AdditionEntry] = Field({}, description="Rows and columns, by component.")
    set: dict[str, str] = Field({}, description="Changes, with the same keys as --set.")


class TranslationEntry(Schema):
    name: str | None = Field(None, description="The game's name in this language.")
    rulebook: str | None = Field(None, description="The rulebook's template in this language.")
    words: dict[str, str] = Field({}, description="Fixed texts, each with its translation.")


class GameFile(Schema):
    format: Annotated[int, AfterValidator(_known_format)] = Field(
        FORMAT, description="The version of this file's format."
    )
    id: Id | None = Field(None, description="Names the kit. Left out: the folder's name.")
    name: str | None = Field(None, description="The game's printed name.")
    designers: Words = Field((), description="Who made the game, for the rulebook to credit.")
    language: LanguageCode | None = Field(None, description="The language that it is written in.")
    translations: dict[LanguageCode, TranslationEntry] = Field(
        {}, description="What each edition needs beyond its translated columns, by language."
    )
    engine: str | None = Field(None, description="The installed engine that plays this game.")
    rulebook: str | None = Field(None, description="A Jinja Markdown template for the rules.")
    rules: dict[str, Any] = Field({}, description="Settings that --set rules.KEY can change.")
    data: dict[str, Any] = Field({}, description="Anything else for the templates or the engine.")
    tables: dict[Id, TableOrFile] = Field(
        {}, description="Tables that templates look things up in. They are not printed."
    )
    fonts: dict[str, Annotated[FontEntry, shorthand(lambda file: {"regular": file})]] = Field(
        {}, description="The game's own fonts, by the names that templates use."
    )
    icons: Annotated[dict[str, str], shorthand(lambda source: {"*": source})] = Field(
        {}, description="The game's own icons: images by name, folders and Iconify packs."
    )
    px_per_inch: int = Field(PX_PER_INCH, ge=10, le=2400, description="The size of the px unit.")
    glossary: dict[str, Words] = Field(
        {}, description="Each term, with the words that must not stand for it."
    )
    keywords: dict[str, Annotated[KeywordEntry, shorthand(lambda means: {"means": means})]] = Field(
        {}, description="The game's own words in rule text, and what each means."
    )
    text_styles: dict[str, Annotated[Any, AfterValidator(_text_style)]] = Field(
        {}, description="Named looks for a few words, as in <span style=NAME>."
    )
    hyphenate: bool = Field(False, description="Divide long words, on pieces and in the rulebook.")
    play: dict[str, Any] = Field({}, description="Zones, steps and endings, for `engine: cards`.")
    components: dict[Id, ComponentEntry] = Field(
        min_length=1, description="The kinds of piece in the kit, by id."
    )
    accept: dict[str, Words] = Field(
        {}, description="Each code of a finding, with the pieces in which it is meant."
    )
    variants: dict[Id, VariantEntry] = Field({}, description="Named sets of changes.")

    @field_validator("components", mode="before")
    @classmethod
    def _sized_in_usual_px(cls, components: Any, read: ValidationInfo) -> Any:
        def sized(entry: Any) -> Any:
            if not (isinstance(entry, dict) and "size" in entry and "px_per_inch" in read.data):
                return entry
            return entry | {"size": with_usual_px(entry["size"], read.data["px_per_inch"])}

        is_sound = isinstance(components, dict)
        return {name: sized(each) for name, each in components.items()} if is_sound else components
