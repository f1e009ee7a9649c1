"""JSON Schemas for game files and templates, which give editors completion."""

from typing import Any, get_args

from generator.load.game_schema import GameFile
from generator.model.elements import AMERICAN_KEYS, ELEMENTS, ContainerElement, Element
from generator.model.keys import Property
from generator.model.template import LowInk

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
# An editor reads `2` as a number and a blank as null, where Cutsheet reads text.
_SCALAR = ["string", "number", "boolean", "null"]
_LET = {"type": "object", "description": "Named values, worked out in order."}
_ELEMENT_LIST = {"type": "array", "items": {"$ref": "#/$defs/element"}}


def json_schemas() -> dict[str, dict[str, Any]]:
    """Each schema, under its file name."""
    game = _as_editors_read_it(GameFile.model_json_schema())
    return {
        "game.schema.json": {"$schema": _DRAFT, **game, "title": "A Cutsheet game"},
        "template.schema.json": _template_schema(),
    }


def _as_editors_read_it(schema: Any) -> Any:
    """Widens pydantic's types to the scalars and shorthands that the loader accepts."""
    if isinstance(schema, list):
        return [_as_editors_read_it(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    widened = {key: _as_editors_read_it(value) for key, value in schema.items()}
    kind = schema.get("type")
    if kind == "string":
        widened["type"] = _SCALAR
    elif kind == "array" or schema.get("title") in ("TableEntry", "FontEntry"):
        widened["type"] = [kind, "string"]
    elif kind == "object":
        widened["type"] = [kind, "null"]
    return widened


def _template_schema() -> dict[str, Any]:
    style = {
        name: _key(wanted) for kind in ELEMENTS.values() for name, wanted in kind.properties.items()
    }
    element = {
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"enum": list(ELEMENTS)}},
        "allOf": [
            {"if": {"properties": {"type": {"const": name}}}, "then": _element(kind)}
            for name, kind in ELEMENTS.items()
        ],
    }
    return {
        "$schema": _DRAFT,
        "title": "A Cutsheet template",
        **_closed(
            {
                "format": {"const": 1, "description": "The version of this file's format."},
                "size": {"type": "string", "description": "The size of a rulebook's figure."},
                "low_ink": {"enum": list(get_args(LowInk)), "description": "What --ink low does."},
                "let": _LET,
                "styles": {"type": "object", "additionalProperties": _closed(style)},
                "elements": _ELEMENT_LIST,
            }
        ),
        "$defs": {"element": element},
    }


def _element(kind: type[Element]) -> dict[str, Any]:
    keys = {name: _key(wanted) for name, wanted in kind.properties.items()}
    keys |= {"type": {}, "let": _LET, "style": {"description": "One or more named styles."}}
    return _closed(
        keys | ({"elements": _ELEMENT_LIST} if issubclass(kind, ContainerElement) else {})
    )


def _key(wanted: Property) -> dict[str, Any]:
    # Any value may be an expression, so choices are offered and not enforced.
    offered = {"examples": list(wanted.choices)} if wanted.choices else {}
    return {"description": wanted.about, **offered}


def _closed(keys: dict[str, Any]) -> dict[str, Any]:
    aliases = {alias: keys[name] for alias, name in AMERICAN_KEYS.items() if name in keys}
    return {"type": "object", "properties": keys | aliases, "additionalProperties": False}
