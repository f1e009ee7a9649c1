"""What goes into a new game folder."""

import json
import os
import re
from pathlib import Path

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import BadValue, Findings, did_you_mean
from generator.core.words import slug
from generator.layout.automatic.quoting import yaml_text
from generator.load.choices import Choices
from generator.load.game import load_game
from generator.load.locate import GAME_FILE, bundled_games
from generator.load.schemas import json_schemas
from generator.load.sources.kinds import SourceKind, kind_of
from generator.load.text_files import read_bytes
from generator.load.web.links import is_web_address
from generator.starter.from_faces import faces_game
from generator.starter.from_table import table_game, themed_example
from generator.starter.themes import Theme

_STARTER = BUNDLED_TEMPLATES / "starter"
_SCHEMAS = "schemas"


def starter_files(
    folder: Path,
    source: str | None,
    choices: Choices,
    findings: Findings,
    theme_name: str | None = None,
) -> dict[str, bytes]:
    """Each file under its path in the folder. `source` is a bundled game, a deck or nothing."""
    folder_name = folder.resolve().name
    game_id = _game_id(folder_name)
    own = {"id": game_id, "name": re.sub("[-_]+", " ", folder_name).title().strip() or game_id}
    bundled = bundled_games()
    kind = starting_kind(source)
    theme = Theme(theme_name) if theme_name else None
    if source is None:
        files = _files_in(_STARTER / "common") | _files_in(_STARTER / "example")
        files |= themed_example(_STARTER / "example", theme, findings) if theme else {}
    elif source in bundled:
        files = _files_in(bundled[source])
        files |= _files_in(BUNDLED_TEMPLATES / source, f"templates/{source}/")
        del own["name"]
    elif kind == "game folder":
        hint = (
            f"{did_you_mean(source, bundled)} A table, a folder of pictures or a PDF will do too."
        )
        raise BadValue(f"{source!r} is neither a bundled game nor a table", hint, "missing-game")
    elif kind == "table":
        files = _files_in(_STARTER / "common") | table_game(source, choices, findings, theme)
    else:
        game = load_game(source, findings, choices)
        findings.stop_on_errors()
        files = faces_game(game)
    files |= theme.files() if theme else {}
    files[GAME_FILE] = _with_values(files[GAME_FILE], own)
    files["START-HERE.md"] = read_bytes(_STARTER / "START-HERE.md")
    files = {name: _with_schema(name, data) for name, data in files.items()}
    for name, schema in json_schemas().items():
        files[f"{_SCHEMAS}/{name}"] = json.dumps(schema, indent=1).encode() + b"\n"
    return dict(sorted(files.items()))


def starting_kind(source: str | None) -> SourceKind:
    """A bundled game's name, like anything else that is not a deck, counts as a game folder."""
    if source and is_web_address(source):
        return "table"
    is_bundled = source in bundled_games()
    if not source or is_bundled or os.path.isfile(Path(source, GAME_FILE)):  # noqa: PTH113
        return "game folder"
    return kind_of(Path(source))


def _game_id(folder_name: str) -> str:
    usable = folder_name if re.fullmatch(r"\w[\w-]*", folder_name) else slug(folder_name)
    return usable[:80] or "game"


def _files_in(folder: Path, prefix: str = "") -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): read_bytes(path) for path in paths}


def _with_values(game_file: bytes, values: dict[str, str]) -> bytes:
    """Changes top-level keys in the text itself, so that its comments stay."""

    def changed(line: re.Match[str]) -> str:
        return f"{line[1]}: {yaml_text(values[line[1]])}"

    keys = "|".join(values)
    return re.sub(rf"(?m)^({keys}): [^\r\n]*", changed, game_file.decode()).encode()


def _with_schema(name: str, data: bytes) -> bytes:
    """The comment that tells an editor's YAML support where to find the keys."""
    if name != GAME_FILE and not re.fullmatch(r"templates/.*\.yaml", name):
        return data
    schema = f"{'../' * name.count('/')}{_SCHEMAS}/{'game' if name == GAME_FILE else 'template'}"
    return f"# yaml-language-server: $schema={schema}.schema.json\n".encode() + data
