"""Translates the words that a template writes itself, and reports those that it cannot."""

from dataclasses import replace
from functools import cache
from pathlib import PurePath

from generator.core.findings import Findings
from generator.core.languages import codes_for
from generator.load.translation.gaps import has_words
from generator.model.elements import TextElement
from generator.model.game import Game
from generator.model.template import Blueprint, Formula, holds_jinja
from generator.model.translation import Translation


class FixedText:
    def __init__(self, game: Game, translation: Translation, findings: Findings) -> None:
        self._game = game
        self._translation = translation
        self._findings = findings
        self.translated = cache(self._translated)

    def value(self, text: str) -> str:
        """What a formula gave. Only now is it translated, so conditions still see the original."""
        return self._translation.of(text) or text

    def _translated(self, blueprint: Blueprint) -> Blueprint:
        """A text element is looked up as it was written, formulas and all."""
        translation, element = self._translation, blueprint.element
        if not isinstance(element, TextElement):
            return blueprint
        formulas = dict(blueprint.formulas)
        written = str(formulas.pop("text").source) if "text" in formulas else element.text
        if (text := translation.of(written)) is None:
            self._report(written, blueprint, translation.language)
            return blueprint
        if holds_jinja(text):
            place = self._game.place_of("translations", translation.language, "words", written)
            formulas["text"] = Formula(text, place)
        return replace(blueprint, element=element.with_values(text=text), formulas=formulas)

    def _report(self, written: str, blueprint: Blueprint, language: str) -> None:
        suffixes = PurePath(blueprint.place.file or "").suffixes
        is_its_own = any(f".{code}" in suffixes for code in codes_for(language))
        if not is_its_own and (has_words(written) or "counted(" in written):
            message = f"{' '.join(written.split())!r} has no {language} translation"
            hint = f"Add it to `words`, under `translations` and `{language}` in a game file."
            self._findings.warning("untranslated", message, hint, blueprint.place)
