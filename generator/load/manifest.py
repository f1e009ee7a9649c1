"""Reads the manifest of an earlier kit."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from generator.core.findings import BadValue, ContentError, Place
from generator.core.limits import JSON_VALUES, MANIFEST_SIZE
from generator.load.json_text import enforce_values
from generator.load.text_files import read_bytes, shown
from generator.model.snapshot import KitSnapshot, PieceSnapshot

MANIFEST = "manifest.json"
FORMAT = 1

_REBUILD = "Build the whole kit again, without --changed."


class _Record(BaseModel):
    """Unknown keys are passed over, so that a later version may add some."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class _Document(_Record):
    kind: str
    digest: str | None


class _Manifest(_Record):
    game: str
    options: dict[str, str]
    documents: tuple[_Document, ...]
    pieces: tuple[PieceSnapshot, ...]


def read_manifest(source: Path) -> KitSnapshot:
    """The kit in a folder, or described by a copy of its manifest. Raises ContentError."""
    is_a_copy = source.suffix.lower() == ".json" and not source.is_dir()
    path = source if is_a_copy else source / MANIFEST
    try:
        if not path.exists():
            hint = "Build the kit once without --changed, or name its folder with --since."
            raise BadValue(f"there is no earlier kit in {shown(source)}", hint, "no-earlier-kit")
        manifest = _read(path)
        if "export" in manifest:
            hint = "Name a folder that `cutsheet build` wrote."
            raise BadValue("this describes an export, not a kit", hint, "no-earlier-kit")
        kit = _Manifest.model_validate(manifest)
        rulebook = next((each.digest for each in kit.documents if each.kind == "rules"), None)
        return KitSnapshot(kit.pieces, rulebook, kit.options)
    except ValidationError as failure:
        key = ".".join(map(str, failure.errors()[0]["loc"]))
        problem = BadValue(f"this manifest has no usable {key!r}", _REBUILD, "bad-manifest")
    except OSError as error:
        problem = BadValue(f"cannot read the manifest: {error.strerror}", _REBUILD, "unreadable")
    except BadValue as refusal:
        problem = refusal
    raise ContentError(problem.at(Place(shown(path))))


def read_checksums(folder: Path) -> dict[str, object] | None:
    """The files that we wrote in a folder. None if it has no manifest of ours."""
    try:
        files = _read(folder / MANIFEST).get("files")
    except BadValue as problem:
        if problem.code == "unreadable":
            raise
        return None
    return files if isinstance(files, dict) else None


def _read(path: Path) -> dict[str, Any]:
    data = read_bytes(path, MANIFEST_SIZE)
    enforce_values(data.decode("latin-1"), JSON_VALUES, path.name)
    try:
        manifest = json.loads(data)
    except (ValueError, RecursionError):
        manifest = None
    if not isinstance(manifest, dict) or not isinstance(manifest.get("format"), int):
        raise BadValue("this is not a kit's manifest, or it is damaged", _REBUILD, "bad-manifest")
    if manifest["format"] != FORMAT:
        message = f"this manifest has format {manifest['format']}, and Cutsheet reads {FORMAT}"
        raise BadValue(message, f"{_REBUILD} Or upgrade Cutsheet.", "bad-manifest")
    return manifest
