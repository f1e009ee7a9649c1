"""A game folder, by its `game.yaml`."""

from pathlib import Path
from typing import TypeAlias

from generator.core.findings import BadValue, ContentError, Findings, did_you_mean
from generator.core.languages import codes_for
from generator.core.validation import validate
from generator.load.choices import Choices
from generator.load.folder import GameFolder
from generator.load.game_schema import ComponentEntry, GameFile
from generator.load.overrides import Change
from generator.load.sources.components import ComponentReader
from generator.load.sources.lone import id_from
from generator.load.text_files import shown
from generator.load.yaml_file import YamlFile, read_yaml
from generator.model.game import FontFamily, Game, Keyword
from generator.model.translation import Translation

Variants: TypeAlias = dict[str, list[Change]]


def read_game_file(path: Path, choices: Choices, findings: Findings) -> tuple[Game, Variants]:
    if path.suffix.lower() not in (".yaml", ".yml"):
        hint = "Name a game's folder, or a table saved as CSV, XLSX, XLS, ODS, JSON or YAML."
        raise BadValue(f"{shown(path)} is neither a game file nor a table", hint, "missing-game")
    folder = GameFolder(path.parent, choices.allow)
    file = read_yaml(folder.find(path.name), findings)
    reader = ComponentReader(file, folder, choices.language, findings)
    entry = validate(GameFile, file.data, file.place_of, findings)
    if entry is None:
        _check_readable_components(file, reader)
        raise ContentError
    components = [reader.component(*item) for item in entry.components.items()]
    tables = {name: reader.look_up_table(name, table) for name, table in entry.tables.items()}
    if None in components or None in tables.values():
        raise ContentError
    game_id = entry.id or id_from(path.resolve().parent.name)
    game = Game(
        id=game_id,
        name=entry.name or game_id,
        folder=path.parent,
        components=tuple(filter(None, components)),
        designers=tuple(filter(None, map(str.strip, entry.designers))),
        engine=entry.engine,
        rulebook=entry.rulebook,
        rules=entry.rules,
        data=entry.data,
        tables={name: rows or () for name, rows in tables.items()},
        fonts={name: FontFamily(**dict(files)) for name, files in entry.fonts.items()},
        icons=entry.icons,
        px_per_inch=entry.px_per_inch,
        glossary=entry.glossary,
        accepted=entry.accept,
        keywords={word: Keyword(**dict(each)) for word, each in entry.keywords.items()},
        text_styles=entry.text_styles,
        hyphenate=entry.hyphenate,
        play=entry.play,
        language=entry.language,
        translation=_translation(entry, choices.language),
        variants=tuple(entry.variants),
        translations=tuple(entry.translations),
        places=file.places,
    )
    chosen = entry.variants.get(choices.variant or "")
    for name, addition in chosen.add.items() if chosen else ():
        key = ("variants", str(choices.variant), "add", name)
        if component := game.component(name):
            game = game.with_component(reader.extended(component, addition, *key))
        else:
            message, hint = f"there is no component {name!r}", did_you_mean(name, entry.components)
            findings.error("unknown-key", message, hint, file.place_of(*key))
    variants = {
        name: [
            Change(key, value, file.place_of("variants", name, "set", key))
            for key, value in variant.set.items()
        ]
        for name, variant in entry.variants.items()
    }
    return game, variants


def _translation(entry: GameFile, language: str | None) -> Translation | None:
    """What `pt` has, `pt-BR` has too, unless it says otherwise."""
    if language is None:
        return None
    given = list(filter(None, map(entry.translations.get, codes_for(language))))
    return Translation(
        language,
        name=next((each.name for each in given if each.name), None),
        rulebook=next((each.rulebook for each in given if each.rulebook), None),
        words={" ".join(k.split()): v for each in reversed(given) for k, v in each.words.items()},
    )


def _check_readable_components(file: YamlFile, reader: ComponentReader) -> None:
    """A fault elsewhere in the game file need not hide the faults in its tables."""
    components = file.data.get("components")
    for name, data in components.items() if isinstance(components, dict) else ():
        if entry := validate(ComponentEntry, data, file.place_of, Findings()):
            reader.component(name, entry)
