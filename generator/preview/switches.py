"""What the page lets a designer choose: paper, ink, variant and language."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.app.requests import PreviewRequest
from generator.app.summary import paper_name
from generator.core.languages import known_language
from generator.core.length import PAPER_SIZES, Size
from generator.load.tables import is_table
from generator.load.translation.columns import translated_columns, writes_sentences
from generator.model.game import Game


class Switch(NamedTuple):
    key: str
    """The request's field. A blank value leaves it unset."""
    chosen: str
    choices: Mapping[str, str]
    """Each value, with its name."""

    def as_json(self) -> dict[str, object]:
        # A variant that is chosen may since have been taken out of the game.
        choices = {**self.choices, self.chosen: self.choices.get(self.chosen, self.chosen)}
        named = {"key": self.key, "name": self.key.title()}
        return {**named, "chosen": self.chosen, "choices": list(choices.items())}


def switches_for(
    game: Game, request: PreviewRequest, first: PreviewRequest, first_paper: Size
) -> list[Switch]:
    """`first` is what the command asked for, which can always be chosen again."""
    papers = {name: name.title() for name, size in PAPER_SIZES.items() if size != first_paper}
    languages = sorted({*_languages(game), first.language or ""} - {""})
    switches = [
        Switch(
            "paper", request.paper or "", {first.paper or "": paper_name(first_paper), **papers}
        ),
        Switch("ink", request.ink, {"full": "Full", "low": "Low"}),
        Switch("variant", request.variant or "", {"": "None", **{v: v for v in game.variants}}),
        Switch("language", request.language or "", {"": "Original", **{c: c for c in languages}}),
    ]
    return [each for each in switches if len(each.choices) > 1 or each.chosen]


def switched(
    request: PreviewRequest, offered: Sequence[Switch], chosen: object
) -> PreviewRequest | None:
    """None unless every choice is one that was offered."""
    choices = {each.key: (*each.choices, each.chosen) for each in offered}
    if not isinstance(chosen, dict) or any(v not in choices.get(k, ()) for k, v in chosen.items()):
        return None
    changes: dict[str, Any] = {key: value or None for key, value in chosen.items()}
    return replace(request, **changes)


def _languages(game: Game) -> Iterator[str]:
    """Those that the game file, a column or a second table names."""
    yield from game.translations
    for component in game.components:
        headers = component.pieces[0].fields if component.pieces else ()
        columns = translated_columns(headers, writes_sentences(game, component))
        yield from (column.language for column in columns.values())
    for table in filter(is_table, game.folder.glob("*.*.*")):
        yield known_language(table.stem.rpartition(".")[2]) or ""
