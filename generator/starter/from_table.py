"""A game folder round a lone table: the table, its options, its pictures and its design."""

import posixpath
from dataclasses import replace
from pathlib import Path
from string import Template

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import BadValue, Findings
from generator.layout.assets import Assets
from generator.layout.automatic import automatic_design
from generator.layout.automatic.design import BACK_FILE, AutomaticDesign
from generator.layout.automatic.quoting import yaml_text
from generator.layout.automatic.writer import write_template
from generator.load.choices import AS_WRITTEN, Choices
from generator.load.folder import GameFolder
from generator.load.game import load_game
from generator.load.locate import GAME_FILE, locate
from generator.load.sources.address import fetch_table
from generator.load.sources.lone import read_lone_table
from generator.load.tables import read_table
from generator.load.tables.values import is_picture
from generator.load.text_files import read_bytes, read_text
from generator.load.translation.columns import set_translations_aside
from generator.load.web.links import is_web_address
from generator.model.game import Component
from generator.model.table import TableOptions
from generator.starter.expectations import starting_rules
from generator.starter.from_faces import PictureCopier
from generator.starter.sizes import written_size
from generator.starter.themes import Theme


def table_game(
    source: str, choices: Choices, findings: Findings, theme: Theme | None
) -> dict[str, bytes]:
    address, reading = source if is_web_address(source) else None, Findings()
    table, data = fetch_table(address, choices.table) if address else (locate(source), None)
    game = set_translations_aside(read_lone_table(table, choices, reading, data))
    for finding in reading:
        # A lone table may repeat an id, but a game folder that did so would not build.
        findings.add(
            replace(finding, severity="error") if finding.code == "duplicate-id" else finding
        )
    findings.stop_on_errors()
    [cards] = game.components
    options = read_table(table, choices.table, Findings(), lone=True, data=data).options
    if len(read_table(table, options, Findings(), data=data).pieces) > len(cards.pieces):
        options = replace(options, skip_placeholders=True)
    assets = Assets(
        replace(game, allowed_folders=(*choices.allow, *game.allowed_folders)), findings
    )
    design = (theme.design if theme else automatic_design)(game, cards, assets, findings)
    copier = PictureCopier(assets.folder)
    back = copier.copy(cards.back) if cards.back else design.back_if or BACK_FILE
    game_file = Template(read_text(BUNDLED_TEMPLATES / "starter" / "table" / GAME_FILE)).substitute(
        size=written_size(cards.size),
        expect="\n    # ".join(starting_rules(cards)),
        table=_table_keys(table, address, options, cards),
        back=yaml_text(back),
    )
    if cards.back or design.back:
        game_file = game_file.replace("\n    # back:", "\n    back:", 1)
    return {
        **copier.files,
        **_pictures(cards, assets.folder, findings),
        table.name: read_bytes(table) if data is None else data,
        GAME_FILE: game_file.encode(),
        **_templates(design),
    }


def themed_example(folder: Path, theme: Theme, findings: Findings) -> dict[str, bytes]:
    """The templates that take the place of the example's own."""
    game = load_game(str(folder), findings, AS_WRITTEN)
    return _templates(theme.design(game, game.components[0], Assets(game, findings), findings))


def _templates(design: AutomaticDesign) -> dict[str, bytes]:
    faces = {"card.yaml": design.front, BACK_FILE: design.back}
    return {f"templates/{n}": write_template(face).encode() for n, face in faces.items() if face}


def _table_keys(table: Path, address: str | None, options: TableOptions, cards: Component) -> str:
    """The guesses are written down too, where the designer can see them and change them."""
    keys = {
        "file": table.name,
        "source": address,
        "worksheet": options.worksheet,
        "encoding": options.encoding,
        "header": None if options.header else "false",
        "header_rows": str(options.header_rows or ""),
        "skip_placeholders": "true" if options.skip_placeholders else None,
        "title_column": cards.title_column or "none",
        "copies_column": cards.copies_column or (options.copies_column and "none"),
    }
    lines = [f"{key}: {yaml_text(value)}" for key, value in keys.items() if value]
    if options.columns:
        lines.append(f"columns: [{', '.join(map(yaml_text, options.columns))}]")
    return "\n      ".join(lines)


def _pictures(cards: Component, folder: GameFolder, findings: Findings) -> dict[str, bytes]:
    """Those that the cells name. A missing one is left for `build` to report."""
    named = {
        text: piece.place
        for piece in cards.pieces
        for text in piece.fields.values()
        if is_picture(text) and text not in cards.pictures
    }
    pictures = {}
    for text, place in named.items():
        name = posixpath.normpath(text.replace("\\", "/"))
        try:
            if "://" not in text and (Path(name).anchor or name.startswith("../")):
                hint = "Copy it into the new folder, and write its path from there in the table."
                message = f"{text} was not copied: its path does not start from the table's folder"
                findings.warning("missing-image", message, hint, place)
            elif folder.has(text):
                pictures[name] = read_bytes(folder.find(text))
        except BadValue as problem:
            findings.warning(problem.code, problem.message, problem.hint, place)
    return pictures
