"""Finds a filled column that nothing reads, such as a `hp` that the engine knows as `health`.

It errs towards silence: a column counts as read if any template of the game mentions its name.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches

from generator.check.template_code import code_of_game
from generator.core.findings import Finding, Severity
from generator.core.words import listed, variable_name
from generator.model.game import Component, Game

_LET_BE = re.compile(
    r"id|(\w+_)?(note|comment|remark|memo|idea|to_?do|feedback|changelog|artist|illustrator|author"
    r"|designer)s?(_\w+)?"
)
_QUOTED = re.compile(r"""(?<=["'])[^"'\n]+(?=\\?["'])""")
_ANY_OF_THE_ROW = re.compile(
    r"""\brow(?:\[|\.get\()(?!\s*\\?["'])|\brow\.(?:items|values|keys)\b|\bin row\b(?![.\[])"""
)
_NOT_OF_A_ROW = re.compile(r"""\b(?:components|piece|rules|setup)\.\w+|"[^"\n]*"|'[^'\n]*'""")
_QUOTED_IN_TEXT = re.compile(r"\{([^{}\n]+)\}")


def find_unread_columns(game: Game, played: Mapping[str, Collection[str]]) -> Iterator[Finding]:
    """`played` has the columns that the engine reads, by component."""
    strangers = [
        (component, column)
        for component in game.components
        if component.front is not None  # The automatic design prints every column, or says so.
        for column in component.columns
        if column not in (component.title_column, component.copies_column)
        and not _LET_BE.fullmatch(variable_name(column))
        and variable_name(column) not in map(variable_name, played.get(component.id, ()))
        and any(piece.fields.get(column, "").strip() for piece in component.pieces)
    ]
    code = code_of_game(game) if strangers else ""
    if not strangers or _ANY_OF_THE_ROW.search(code):
        return
    texts = [text for _, piece in game.pieces() for text in piece.fields.values() if "{" in text]
    texts += [keyword.means for keyword in game.keywords.values()]
    names = {*re.findall(r"\w+", _NOT_OF_A_ROW.sub(" ", code)), *_QUOTED.findall(code)}
    read = set(map(variable_name, names.union(_QUOTED_IN_TEXT.findall("\n".join(texts)))))
    for component, column in strangers:
        if variable_name(column) not in read:
            own = [each for each in component.columns if variable_name(each) in read]
            yield _unread(game, component, column, [*played.get(component.id, ()), *own])


def _unread(game: Game, component: Component, column: str, known: list[str]) -> Finding:
    severity: Severity = "warning" if game.engine else "note"
    message = f"{component.id}: the column {column!r} is neither printed nor played"
    spellings = {variable_name(each): each for each in known}
    name = variable_name(column)
    if near := get_close_matches(name, spellings, n=1, cutoff=0.7):
        hint = f"The nearest column that is read is {spellings[near[0]]!r}. "
    else:
        hint = f"Those that are read are {listed(spellings.values())}. " if spellings else ""
    if game.engine:
        hint += f"Rule text can quote it, as {{{column}}}. "
    hint += (
        "If it is only for you, end its header with 'notes', or add "
        f"`accept: {{unread-column: [{column!r}]}}` to the game file."
    )
    place = next(piece.place for piece in component.pieces if piece.fields.get(column, "").strip())
    return Finding(severity, "unread-column", message, hint, place, (column,))
