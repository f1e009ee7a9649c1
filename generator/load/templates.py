"""Reads templates, each once, and checks every key and every value that is not an expression."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, TypeAlias, get_args

from generator.core.findings import BadValue, ContentError, Findings, Place, did_you_mean
from generator.core.length import PX_PER_INCH, with_usual_px
from generator.load.folder import GameFolder
from generator.load.game_schema import FORMAT, parse_piece_size
from generator.load.text_files import read_text, shown
from generator.load.yaml_file import YamlFile, read_yaml
from generator.model.elements import (
    AMERICAN_KEYS,
    ELEMENTS,
    ContainerElement,
    Element,
    GroupElement,
    ImageElement,
)
from generator.model.game import Key
from generator.model.keys import Property
from generator.model.template import Blueprint, Formula, LowInk, Template, TextTemplate, holds_jinja
from generator.model.values import as_flag, as_text, as_written_flag, one_of

TEMPLATE_KEYS = ("format", "size", "low_ink", "let", "styles", "elements")
_STYLE_KEYS = {key for kind in ELEMENTS.values() for key in kind.properties}
_PICTURE = re.compile(r".*\.(?:png|jpe?g|svg|gif|webp|bmp|pdf)(?:#[^/]*)?", re.IGNORECASE)
_TEST_OUTSIDE_BRACES = re.compile(r"\}\}\s*(?:[<>=!]|(?:and|or|in|is|not)\b)|^not\s")
# What other tools call things, where the nearest spelling would mislead.
_OUR_WORDS = {
    "circle": "ellipse",
    "box": "rect",
    "square": "rect",
    "picture": "image",
    "font_size": "size",
    "font_family": "font",
    "text_align": "align",
    "src": "file",
    "left": "x",
    "top": "y",
    "padding": "inset",
    "margin": "inset",
    "children": "elements",
    "colour": "fill",
    "background": "fill",
    "border": "stroke",
}

_Written: TypeAlias = dict[str, tuple[Any, Key]]
"""Each key's value, and the way to it in the file."""


class Templates:
    def __init__(
        self, folder: GameFolder, findings: Findings, px_per_inch: int = PX_PER_INCH
    ) -> None:
        self.px_per_inch = px_per_inch
        self._folder = folder
        self._findings = findings
        self._designs: dict[str, Template | None] = {}

    def design(self, name: str, *, is_back: bool = False) -> Template | None:
        """None if it is broken, which has been reported. Raises BadValue if it is missing.

        A picture's name stands for a face that it fills.
        """
        if _PICTURE.fullmatch(name):
            return _picture_face(name, is_back)
        if name not in self._designs:
            path = self._folder.find_template(name)
            try:
                file = read_yaml(path, self._findings)
                self._designs[name] = _TemplateReader(
                    file, self._findings, self.px_per_inch
                ).template()
            except ContentError as failure:
                self._findings.add(*failure.findings)
                self._designs[name] = None
        return self._designs[name]

    def text(self, name: str) -> TextTemplate:
        path = self._folder.find_template(name)
        return TextTemplate(read_text(path), shown(path))


@lru_cache(maxsize=1024)
def _picture_face(file: str, is_back: bool) -> Template:
    """A sideways back turns the other way, so that its top is behind the top of the front."""
    face = ImageElement(file=file, fit="cover", turn="left" if is_back else "right")
    return Template(Blueprint(face, Place(file)))


class _TemplateReader:
    def __init__(self, file: YamlFile, findings: Findings, px_per_inch: int) -> None:
        self._px_per_inch = px_per_inch
        self._file = file
        self._findings = findings
        self._mentions_low_ink = False
        self._styles: dict[str, _Written] = {}

    def template(self) -> Template:
        data = self._file.data
        self._refuse_unknown(self._written(data, ()), TEMPLATE_KEYS)
        if data.get("format", str(FORMAT)) != str(FORMAT):
            hint = f"This Cutsheet reads format {FORMAT}. Upgrade it to read newer files."
            self._report(BadValue("the template's format is unknown", hint), ("format",))
        for name, style in self._section(data, ("styles",), dict).items():
            self._styles[name] = self._written(style, ("styles", name))
            self._refuse_unknown(self._styles[name], sorted(_STYLE_KEYS))
        size = self._setting("size", lambda text: parse_piece_size(as_text(text)))
        low_ink = self._setting("low_ink", one_of(*get_args(LowInk)))
        root = self._build(GroupElement, data, {}, ())
        return Template(root, size, low_ink, self._mentions_low_ink)

    def _setting(self, name: str, parse: Callable[[Any], Any]) -> Any:
        written = with_usual_px(self._file.data.get(name), self._px_per_inch)
        try:
            return None if written is None else parse(written)
        except BadValue as problem:
            self._report(problem, (name,))
            return None

    def _blueprint(self, data: Any, key: Key) -> Blueprint | None:
        written = self._written(data, key)
        named = written.get("type", ("", key))[0]
        if not isinstance(named, str) or named not in ELEMENTS:
            problem = f"unknown element type {named!r}" if named else "this element has no `type`"
            self._report(BadValue(problem, _meant(str(named), ELEMENTS)), (*key, "type"))
            return None
        kind = ELEMENTS[named]
        contents = ["elements"] if issubclass(kind, ContainerElement) else []
        self._refuse_unknown(written, [*contents, *kind.properties, "type", "style", "let"])
        written = self._styled(data.get("style", ""), (*key, "style")) | written
        for name, wanted in kind.properties.items():
            if wanted.required and name not in written:
                problem = f"this {named} element has no {name!r}"
                self._report(BadValue(problem, f"Add {name}: {wanted.about}", "missing-key"), key)
                return None
        return self._build(kind, data, written, key)

    def _build(
        self, kind: type[Element], data: dict[str, Any], written: _Written, key: Key
    ) -> Blueprint:
        constants: dict[str, Any] = {}
        formulas = {}
        is_broken = False
        for name, wanted in kind.properties.items():
            value, where = written.get(name, ("", key))
            if holds_jinja(value):
                if wanted.parse is as_flag and _TEST_OUTSIDE_BRACES.search(str(value)):
                    hint = 'Put all of it inside the braces, as in "{{ cost > 5 }}".'
                    self._report(BadValue(f"{name}: this would always be true", hint), where)
                formulas[name] = self._named_value(value, where)
            elif value != "" or wanted.required:
                try:
                    constants[wanted.field] = _parse_constant(wanted, value, self._px_per_inch)
                except BadValue as problem:
                    code = problem.code if problem.code == "limit-exceeded" else "bad-value"
                    self._report(BadValue(f"{name}: {problem.message}", problem.hint, code), where)
                    is_broken = True
        if is_broken:
            constants["if_"] = False
            formulas.pop("if", None)
        named = self._section(data, (*key, "let"), dict).items()
        lets = {name: self._named_value(value, (*key, "let", name)) for name, value in named}
        holds_others = issubclass(kind, ContainerElement)
        listed = self._section(data, (*key, "elements"), list) if holds_others else []
        children = [self._blueprint(item, (*key, "elements", n)) for n, item in enumerate(listed)]
        place = self._file.place_of(*key)
        return Blueprint(kind(**constants), place, formulas, lets, tuple(filter(None, children)))

    def _styled(self, names: Any, key: Key) -> _Written:
        """The keys that the named styles give. A later style wins."""
        merged: _Written = {}
        for name in names if isinstance(names, list) else str(names).replace(",", " ").split():
            if str(name) in self._styles:
                merged |= self._styles[name]
            else:
                hint = did_you_mean(str(name), self._styles)
                self._report(BadValue(f"unknown style {name!r}", hint, "unknown-style"), key)
        return merged

    def _named_value(self, value: Any, key: Key) -> Any:
        """A Formula if it holds Jinja anywhere. Otherwise plain data, with numbers as numbers."""
        if isinstance(value, dict):
            read: Any = {
                name: self._named_value(item, (*key, name)) for name, item in value.items()
            }
        elif isinstance(value, list):
            read = [self._named_value(item, (*key, n)) for n, item in enumerate(value)]
        else:
            read = _typed(value)
            self._mentions_low_ink |= "low_ink" in value
        return Formula(read, self._file.place_of(*key)) if holds_jinja(value) else read

    def _written(self, data: Any, key: Key) -> _Written:
        if not isinstance(data, dict):
            self._report(BadValue("expected `key: value` lines here", "Check the indent."), key)
            return {}
        return {AMERICAN_KEYS.get(k, str(k)): (value, (*key, k)) for k, value in data.items()}

    def _section(self, data: dict[str, Any], key: Key, shape: type[Any]) -> Any:
        value = data.get(str(key[-1])) or shape()
        if isinstance(value, shape):
            return value
        wanted = "a list, each item after `- `" if shape is list else "`name: value` lines"
        self._report(BadValue(f"{key[-1]} has the wrong shape", f"It should hold {wanted}."), key)
        return shape()

    def _refuse_unknown(self, written: _Written, known: list[str] | tuple[str, ...]) -> None:
        for name, (value, key) in written.items():
            if name not in known:
                hint = _meant(name, known)
                if value == "" and "text" in written:
                    hint = f"If it is part of the text, put the whole text in quotes. {hint}"
                self._report(BadValue(f"unknown key {name!r}", hint, "unknown-key"), key)

    def _report(self, problem: BadValue, key: Key) -> None:
        self._findings.add(problem.at(self._file.place_of(*key)))


def _meant(wrong: str, known: Collection[str]) -> str:
    ours = _OUR_WORDS.get(wrong.replace("-", "_"), wrong)
    return did_you_mean(ours if ours in known else wrong, known)


def _parse_constant(wanted: Property, value: Any, px_per_inch: int) -> Any:
    # `if: cost` would always be true, and is surely meant as `if: "{{ cost }}"`.
    return as_written_flag(value) if wanted.parse is as_flag else wanted.read(value, px_per_inch)


def _typed(text: str) -> object:
    if re.fullmatch(r"-?(0|[1-9]\d{0,8})(\.\d{0,8}[1-9])?", text):
        return float(text) if "." in text else int(text)
    return {"true": True, "false": False}.get(text, text)
