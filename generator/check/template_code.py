"""The Jinja in a game's templates, to search for what they can print. Nothing is drawn."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from generator.core.findings import BadValue
from generator.layout.jinja.budget import KitBudget
from generator.layout.jinja.evaluate import worked_out
from generator.layout.scope import game_scope, piece_scope
from generator.load.folder import GameFolder
from generator.load.text_files import read_text
from generator.model.game import Component, Game
from generator.model.template import holds_jinja

_JINJA = re.compile(r"\{[{%](.*?)(?:[}%]\}|\Z)", re.DOTALL)
_ANOTHER_TEMPLATE = re.compile(r"""\btemplate: *(?:"(.+?)"|'(.+?)'|([^\s,}]+))|\]\((\S+\.ya?ml)""")

_Wanted: TypeAlias = tuple[str | None, Component | None]
"""A template's name as it is written, and the component whose pieces it draws."""


def code_of_game(game: Game) -> str:
    """That of the game file, the rulebook and every component."""
    whole = [(game.rulebook, None), (Path(game.place_of().file or "").name, None)]
    return _code(game, [*whole, *(each for c in game.components for each in _templates_of(c))])


def code_of_component(game: Game, component: Component) -> str:
    return _code(game, _templates_of(component))


def _templates_of(component: Component) -> list[_Wanted]:
    return [(name, component) for name in (component.wording, component.front, component.back)]


def _code(game: Game, templates: Iterable[_Wanted]) -> str:
    return "\n".join(_JINJA.findall("\n".join(_sources(game, list(templates)))))


def _sources(game: Game, wanted: list[_Wanted]) -> Iterator[str]:
    """With all that they include. Laying the game out reports any that cannot be read."""
    folder, seen = GameFolder.of(game), set[tuple[str, str]]()
    while wanted:
        written, component = wanted.pop()
        for name in _files_named(written or "", game, component):
            if (key := (name, component.id if component else "")) not in seen:
                seen.add(key)
                with suppress(BadValue):
                    yield (source := read_text(folder.find_template(name)))
                    wanted += [("".join(n), component) for n in _ANOTHER_TEMPLATE.findall(source)]


def _files_named(name: str, game: Game, component: Component | None) -> Iterator[str]:
    """A formula may name another for each piece."""
    if name and not holds_jinja(name):
        yield name
    elif name and component:
        shared, budget = game_scope(game), KitBudget()
        with suppress(BadValue):  # Laying the pieces out reports every such fault.
            for piece in budget.paced(component.pieces):
                with suppress(BadValue):
                    yield worked_out(name, piece_scope(shared, component, piece), budget)
