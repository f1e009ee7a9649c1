"""What the game file says about an edition in another language."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Translation:
    language: str
    name: str | None = None
    rulebook: str | None = None
    words: Mapping[str, str] = field(default_factory=dict)
    """Fixed texts and their translations. A key's words are set apart by single spaces."""

    def of(self, text: str) -> str | None:
        return self.words.get(" ".join(text.split())) or None
