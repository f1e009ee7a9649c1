"""Puts what the sheets say into the game's language."""

import re

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import NOWHERE, Findings
from generator.core.languages import codes_for
from generator.model.translation import Translation


class Sayings:
    def __init__(self, translation: Translation | None, findings: Findings) -> None:
        self._findings = findings
        self._words: dict[str, str] = {}
        self._language = translation.language if translation else "en"
        if translation:
            import tomllib

            file = BUNDLED_TEMPLATES / "languages" / f"{codes_for(self._language)[-1]}.toml"
            bundled = tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
            self._words = bundled | dict(translation.words)

    def say(self, english: str, **values: object) -> str:
        """Each `{name}` in it is filled from `values`."""
        text = self._words.get(english)
        if not text and "en" not in codes_for(self._language):
            message = f"the sheets say {english!r}, which has no {self._language} translation"
            hint = f"Add it to `words`, under `translations` and `{self._language}` in a game file."
            self._findings.note("untranslated", message, hint, NOWHERE)
        return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), text or english)
