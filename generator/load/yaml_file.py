"""YAML in which every scalar stays text (`no`, `1.10`, `010`) and every value keeps its line."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generator.core import limits
from generator.core.findings import BadValue, ContentError, Finding, Findings, Place
from generator.load.text_files import read_text, shown
from generator.model.game import Key, nearest_place

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COLOUR_READ_AS_COMMENT = re.compile(r":\s+(#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8}))\b", re.I)
_TEXT_READ_AS_COMMENT = re.compile(r" (#[^\s#].{0,40})")
_PRINTED_KEYS = {(key,) for key in ("text", "title", "description", "effect", "means")}
_CHARACTERS_A_VALUE = 100
"""A long text counts for more, since aliases can repeat it."""
_QUOTE_EXPRESSION = 'Put the whole value in quotes, as in text: "{{ name }}".'


@dataclass(frozen=True)
class YamlFile:
    data: dict[str, Any]
    places: Mapping[Key, Place]

    def place_of(self, *key: str | int) -> Place:
        return nearest_place(self.places, key)


def read_yaml(path: Path, findings: Findings) -> YamlFile:
    """The file's top-level mapping. Raises ContentError if there is none to be had."""
    file = shown(path)
    try:
        text = read_text(path)
    except BadValue as problem:
        raise ContentError(problem.at(Place(file))) from None
    return parse_yaml(text, file, findings)


def parse_yaml(text: str, file: str, findings: Findings) -> YamlFile:
    data, places = parse_yaml_value(text, file, findings)
    if not isinstance(data, dict):
        hint = "It should hold lines of the form `key: value`."
        raise ContentError(BadValue("the file has no keys", hint, "yaml-syntax").at(places[()]))
    return YamlFile(data, places)


def parse_yaml_value(text: str, file: str, findings: Findings) -> tuple[Any, Mapping[Key, Place]]:
    """Whatever the file holds, and where each part of that was written."""
    builder = _YamlTree(text, file, findings)
    try:
        data = builder.document()
    except BadValue as problem:
        raise ContentError(problem.at(Place(file, builder.line))) from None
    except yaml.YAMLError as error:
        raise ContentError(builder.syntax_finding(error)) from None
    return data, builder.places


class _YamlTree:
    """Builds values from the parser's events, so that a limit stops the work at once."""

    def __init__(self, text: str, file: str, findings: Findings) -> None:
        self.places: dict[Key, Place] = {(): Place(file, 1)}
        self.line = 1
        self._text = text
        self._lines = text.split("\n")
        self._file = file
        self._findings = findings
        self._events: Iterator[Any] = iter(())
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Any:
        self._events = yaml.parse(self._text, _LOADER)
        documents = [
            self._value(self._next(), ())
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if document != ""]
        if len(documents) > 1:
            raise BadValue("the file holds several YAML documents", "Remove the `---` lines.")
        return documents[0] if documents else ""

    def syntax_finding(self, error: yaml.YAMLError) -> Finding:
        mark = getattr(error, "problem_mark", None)
        opening = getattr(error, "context_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable text")
        if opening and (not mark or "end of stream" in problem or "':'" in problem):
            mark = opening
        line = min(mark.line + 1, len(self._lines)) if mark else self.line
        text = self._lines[line - 1]
        # The parser looks ahead, and may meet its own limit before we meet ours.
        if "nesting depth" in problem:
            return limits.YAML_DEPTH.refusal("the nesting").at(Place(self._file, line))
        if "\t" in text:
            hint = "Indent with spaces, not tabs."
        elif "\u00a0" in "".join(self._lines[max(0, line - 2) : line]):
            hint = "Retype the spaces here and on the line above: one is a no-break space."
        elif text.startswith("```"):
            hint = "Remove the ``` lines, which were copied with the example."
        elif re.search(r"""[:-]\s+[^"'\s][^"']*\{[{%]|:\s+\{[{%]""", text):
            hint = _QUOTE_EXPRESSION
        else:
            hint = "Check the indentation, and put quotes round text that holds : # { or [."
        message = f"this is not valid YAML: {problem}"
        return Finding("error", "yaml-syntax", message, hint, Place(self._file, line))

    def _next(self) -> Any:
        event = next(self._events)
        self.line = min(event.start_mark.line + 1, len(self._lines))
        return event

    def _count(self, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        limits.YAML_VALUES.enforce(self._values, "the file")
        limits.YAML_DEPTH.enforce(depth, "the nesting")

    def _value(self, event: Any, key: Key) -> Any:
        self.places.setdefault(key, Place(self._file, self.line))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), key)
        values_before, deepest_before = self._values, self._deepest
        self._deepest = 0
        self._count(1, len(key))
        value: Any
        if isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(key)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                value.append(self._value(item, (*key, len(value))))
        else:
            value = self._scalar(event, key)
            self._count(len(value) // _CHARACTERS_A_VALUE, len(key))
        if event.anchor:
            size, depth = self._values - values_before, self._deepest - len(key)
            self._anchors[event.anchor] = (value, size, depth)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _alias(self, anchor: str, key: Key) -> Any:
        if anchor not in self._anchors:
            hint = "Put quotes round text that starts with *, or define the anchor above."
            raise BadValue(f"nothing above is marked &{anchor}", hint, "yaml-syntax")
        value, size, depth = self._anchors[anchor]
        self._count(size, len(key) + depth)
        return value

    def _scalar(self, event: Any, key: Key) -> str:
        if not event.style:
            self._report_text_read_as_comment(event, key)
        if event.style or event.value not in ("", "~", "null"):
            return str(event.value)
        place = self.places[key]
        if colour := _COLOUR_READ_AS_COMMENT.search(self._lines[(place.line or 1) - 1]):
            message = f"{colour[1]} is read as a comment"
            self._findings.error("yaml-syntax", message, f'Write "{colour[1]}" in quotes.', place)
        return ""

    def _report_text_read_as_comment(self, event: Any, key: Key) -> None:
        end = event.end_mark
        line = self._lines[min(end.line, len(self._lines) - 1)]
        lost = _TEXT_READ_AS_COMMENT.match(line, end.column)
        if not lost or (not event.value and _COLOUR_READ_AS_COMMENT.search(line)):
            return
        message, hint = f"{lost[1]!r} is read as a comment", "Put the whole value in quotes."
        place = Place(self._file, self.line)
        if lost[1].startswith("#{{") and event.value:
            self._findings.error("yaml-syntax", message, hint, place)
        # A real comment seldom lacks its space, but `copies: 3 #4 before` is one.
        elif key[-1:] in _PRINTED_KEYS or (lost[1][1].isdigit() and event.value[-1:].isalpha()):
            hint += " If it is a comment, put a space after the #."
            self._findings.warning("yaml-comment", message, hint, place)

    def _mapping(self, key: Key) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise BadValue("a key must be plain text", _QUOTE_EXPRESSION, "yaml-syntax")
            name, place = event.value, Place(self._file, self.line)
            first = self.places.setdefault((*key, name), place)
            if name in mapping:
                hint = f"Keep this one or the one on line {first.line}."
                self._findings.error("duplicate-key", f"{name!r} is given twice", hint, place)
            mapping[name] = self._value(self._next(), (*key, name))
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping
