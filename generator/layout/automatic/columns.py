"""Decides what each column of a table is for, from its header and from what it holds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from generator.core.colour import Colour, parse_colour
from generator.core.findings import BadValue
from generator.core.words import slug
from generator.layout.automatic.rewording import (
    is_for_another_tool,
    readable,
    split_flags,
    without_dashes,
)
from generator.layout.automatic.survey import ColumnSurvey
from generator.load.tables import vocabulary
from generator.load.tables.values import is_address, is_colour_code, is_picture
from generator.model.game import Component

Role: TypeAlias = Literal[
    "title", "numeral", "id", "face", "image", "icon", "colour", "kind", "tag", "cost", "stat",
    "heading", "text", "flavour",
]  # fmt: skip
HasPictures: TypeAlias = Callable[[ColumnSurvey], bool]

LONGEST_NUMERAL = 3

_LONGEST_STAT = 22
_LONGEST_HEADING = 40
_MOST_UNKNOWN_COLOURS = 24
_SOLE_ROLES = ("colour", "cost", "id")
_PARTS_OF_A_SIDE = (
    *vocabulary.TITLE, *vocabulary.TEXT, *vocabulary.IMAGE, *("card", "icon", "number", "file"),
)  # fmt: skip


class ColumnRoles(NamedTuple):
    front: dict[ColumnSurvey, Role]
    """In the table's order."""
    back: list[ColumnSurvey]
    unprinted: dict[str, str]
    """The headers of columns that are not for players, each with the reason."""


def colour_named(text: str) -> Colour | None:
    try:
        return parse_colour(text)
    except BadValue:
        return None


def holds_pictures(column: ColumnSurvey) -> bool:
    pictures = sum(map(is_picture, column.values))
    if column.mentions(vocabulary.IMAGE):
        pictures += sum(is_address(text) and not is_picture(text) for text in column.values)
    return 2 * pictures > len(column.values)


def column_roles(component: Component, has_pictures: HasPictures) -> ColumnRoles:
    unprinted: dict[str, str] = {}
    columns = list(_surveyed(component, unprinted))
    titles = {text for c in columns if c.header == component.title_column for text in c.values}
    back = [column for column in columns if _is_on_the_back(column, component, titles)]
    back = back if len(back) < len(columns) else []
    columns = [column for column in columns if column not in back]
    art = max(filter(holds_pictures, columns), key=_claim_to_be_art, default=None)
    if art and _is_of_side(art, vocabulary.FRONT) and has_pictures(art):
        others = (c.header for c in columns if c is not art and c.header != component.title_column)
        unprinted |= dict.fromkeys(others, f"{art.header!r} is the whole face")
        return ColumnRoles({art: "face"}, back, unprinted)
    roles: dict[ColumnSurvey, Role] = {}
    for column in columns:
        if column is art:
            if component.title_column is None and not has_pictures(art):
                roles[readable(art)] = "title"  # Nothing else would tell these cards apart.
            roles[art] = "image"
        elif column.header == component.title_column:
            roles[readable(column)] = "title"
        elif holds_pictures(column) and len(column.values) == 1 and not column.has_blanks:
            unprinted[column.header] = "the same picture is on every card"
        elif holds_pictures(column) and has_pictures(column):
            roles[column] = "icon"
        else:
            roles |= _worded_roles(column, set(roles.values()))
    return ColumnRoles(_refined(roles, has_pictures), back, unprinted)


def _surveyed(component: Component, unprinted: dict[str, str]) -> Iterator[ColumnSurvey]:
    printed = [piece for piece in component.pieces if piece.copies]
    seen: dict[tuple[str, ...], str] = {}
    for header in component.columns:
        cells = [piece.fields.get(header, "") for piece in printed]
        column = ColumnSurvey.of(header, cells)
        if header == component.title_column:
            yield column
        elif not column.values or header == component.copies_column:
            continue
        elif is_for_another_tool(column) and not holds_pictures(column):
            unprinted[header] = "it is meant for another tool"
        elif _is_wordy(column) and (first := seen.setdefault(_gist(cells), header)) != header:
            unprinted[header] = f"it repeats {first!r}"
        else:
            yield column


def _is_wordy(column: ColumnSurvey) -> bool:
    """So varied that another column could not match it by chance."""
    return sum(len(text) > 4 and text[0].isalpha() for text in column.values[:50]) > 2


def _gist(cells: Sequence[str]) -> tuple[str, ...]:
    return tuple(text.casefold().replace("_", " ") for text in cells)


def _is_on_the_back(column: ColumnSurvey, component: Component, titles: set[str]) -> bool:
    """A bare `Back` may be a number for the rear rank, or name the card on the other side."""
    is_title = column.header == component.title_column
    names_cards = not is_title and titles.issuperset(column.values)
    if column.is_called(vocabulary.BACK) and (column.is_numeric or names_cards):
        return False
    return _is_of_side(column, vocabulary.BACK)


def _is_of_side(column: ColumnSurvey, side: Sequence[str]) -> bool:
    """`Back`, `back image` or `Card back`, but not `Back row`."""
    words = vocabulary.words_of(column.header)
    rest = [word for word in words if word not in side]
    return len(rest) < len(words) and all(word in _PARTS_OF_A_SIDE for word in rest)


def _claim_to_be_art(column: ColumnSurvey) -> tuple[bool, bool, bool, int]:
    is_named = column.mentions(vocabulary.IMAGE + vocabulary.FRONT)
    return len(column.values) > 1, is_named, not column.has_blanks, len(column.values)


def _worded_roles(column: ColumnSurvey, taken: set[Role]) -> dict[ColumnSurvey, Role]:
    is_answer = column.is_called(vocabulary.ANSWER)
    tags, rest = (None, column) if is_answer else split_flags(column)
    roles: dict[ColumnSurvey, Role] = {tags: "tag"} if tags and tags.values else {}
    if (rest := readable(rest)).values:
        role = _special_role(rest)
        is_taken = role in _SOLE_ROLES and role in taken
        role = _plain_role(rest) if role is None or is_taken else role
        roles[without_dashes(rest) if role in ("text", "flavour") else rest] = role
    return roles


def _special_role(column: ColumnSurvey) -> Role | None:
    if _holds_colours(column):
        return "colour"
    if column.is_called(vocabulary.FLAVOUR) or column.mentions(("flavour", "flavor")):
        return "flavour"
    if column.longest > _LONGEST_STAT + 8:
        return None
    if column.is_called(vocabulary.ID + vocabulary.SERIAL):
        return "id"
    if column.amounts_to(vocabulary.KIND + vocabulary.PILE) and not column.is_numeric:
        return "kind"
    is_short = max(map(len, column.values)) <= LONGEST_NUMERAL and len(column.header) <= 6
    return "cost" if column.is_called(vocabulary.COST) and is_short else None


def _holds_colours(column: ColumnSurvey) -> bool:
    if not column.is_called(vocabulary.COLOUR):
        codes = [text for text in column.values if is_colour_code(text)]
        # `#001` would be a colour, but is far likelier to be the first card of a set.
        if 2 * len(codes) <= len(column.values) or all(code[1:].isdigit() for code in codes):
            return False
    unknown = sum(colour_named(text) is None for text in column.values)
    return unknown <= _MOST_UNKNOWN_COLOURS and column.longest <= _LONGEST_STAT


def _plain_role(column: ColumnSurvey) -> Role:
    prose = vocabulary.TEXT + vocabulary.ANSWER
    if column.is_called(prose) or column.is_a_line or column.longest > 2 * _LONGEST_STAT:
        return "text"
    return "stat" if column.widest_line <= _LONGEST_STAT and column.most_lines <= 2 else "text"


def _refined(
    roles: dict[ColumnSurvey, Role], has_pictures: HasPictures
) -> dict[ColumnSurvey, Role]:
    """Roles that only show beside the others."""
    match list(roles.items()):
        case [(only, "id")]:
            return {only: "title"}
        case [(only, "image")] if has_pictures(only):
            return {only: "face"}
    for name, passage in pairwise(list(roles)):
        is_free = roles[name] in ("stat", "text") and roles[passage] == "text"
        if is_free and name.longest <= _LONGEST_HEADING and subject_of(name, passage):
            roles[name] = "heading"
    # A card that is only a rank or a value, perhaps of some suit, is known by that.
    match [(c, role) for c, role in roles.items() if role not in ("id", "kind", "colour")]:
        case [(only, "stat" | "cost")] if only.longest <= LONGEST_NUMERAL:
            roles[only] = "numeral"
    return roles


def subject_of(name: ColumnSurvey, passage: ColumnSurvey) -> str:
    """`Move`, if one column is `Move Name` or `Move`, and the next is `Move Description`."""
    *subject, last = passage.header.replace("_", " ").split() or [""]
    words = [word for word in vocabulary.words_of(name.header) if word not in vocabulary.TITLE]
    wanted = slug(" ".join(subject), " ").split()
    is_pair = slug(last) in vocabulary.TEXT and wanted and words[-len(wanted) :] == wanted
    return " ".join(subject) if is_pair and not name.is_numeric else ""
