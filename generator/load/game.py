"""Reads whatever the user named into a Game, and applies their variant and settings."""

from dataclasses import replace

from generator.core import limits
from generator.core.findings import (
    BadValue,
    Findings,
    Place,
    did_you_mean,
    gathering,
)
from generator.load.choices import AS_WRITTEN, Choices
from generator.load.locate import locate
from generator.load.overrides import apply_changes, parse_setting
from generator.load.sources.address import fetch_table
from generator.load.sources.game_file import Variants, read_game_file
from generator.load.sources.kinds import kind_of, warn_of_unused
from generator.load.sources.lone import read_lone_rows, read_lone_table
from generator.load.text_files import shown
from generator.load.translation.columns import set_translations_aside
from generator.load.web.links import is_web_address
from generator.model.boxes import with_boxes_sized
from generator.model.game import Game
from generator.model.translation import Translation


def load_game(source: str, findings: Findings, choices: Choices = AS_WRITTEN) -> Game:
    """The game with the user's variant and settings applied. Its engine has not seen it yet."""
    with gathering(findings):
        game, variants = _read(source, choices, findings)
        if choices.variant is not None and choices.variant not in variants:
            hint = did_you_mean(choices.variant, variants)
            raise BadValue(f"{game.id} has no variant {choices.variant!r}", hint, "unknown-variant")
        changes = [*variants.get(choices.variant or "", ()), *map(parse_setting, choices.settings)]
        allowed = (*choices.allow, *game.allowed_folders)
        game = replace(game, variant=choices.variant, allowed_folders=allowed)
        game = _in_language(apply_changes(game, changes, findings), choices.language)
        game = with_boxes_sized(game, findings)
        limits.PIECES.enforce(sum(piece.copies for _, piece in game.pieces()), game.id)
    return game


def _in_language(game: Game, language: str | None) -> Game:
    game = set_translations_aside(game)
    if language is None or language == game.language:
        return replace(game, translation=None)
    return replace(game, language=language, translation=game.translation or Translation(language))


def _read(source: str, choices: Choices, findings: Findings) -> tuple[Game, Variants]:
    if choices.rows is not None:
        return read_lone_rows(source, choices.rows, choices, findings), {}
    if is_web_address(source):
        warn_of_unused(choices, "table", Place(source), findings)
        path, data = fetch_table(source, choices.table)
        return read_lone_table(path, choices, findings, data), {}
    path = locate(source)
    kind = kind_of(path)
    warn_of_unused(choices, kind, Place(shown(path)), findings)
    if kind == "folder of pictures":
        from generator.load.sources.picture_folder import read_picture_folder

        return read_picture_folder(path, choices, findings), {}
    if kind == "PDF":
        from generator.load.sources.pdf_cards import read_pdf_cards

        return read_pdf_cards(path, choices, findings), {}
    if kind == "table":
        return read_lone_table(path, choices, findings), {}
    return read_game_file(path, choices, findings)
