"""What a game says once about all its text: its named styles, its keywords, and hyphenation."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from generator.core.findings import did_you_mean
from generator.load.fonts import FontBook
from generator.model.emphasis import Emphasis
from generator.model.game import Game, Keyword
from generator.model.markup import plain_text
from generator.model.spans import TextFault, TextSpan

# A letter of a script that has spaces between its words, and no endings joined on to them.
_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\ud7ff]"
_NOT_IN_A_WORD = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_GAP_AFTER_AN_ICON = "\N{NARROW NO-BREAK SPACE}"
_LEFT_ALONE = Keyword()


@dataclass(frozen=True)
class HouseStyle:
    styles: Mapping[str, Emphasis] = field(default_factory=dict)
    keywords: Mapping[str, Keyword] = field(default_factory=dict)
    """By each of their spellings."""
    hyphenate: bool = False

    @classmethod
    def of(cls, game: Game) -> "HouseStyle":
        keywords: dict[str, Keyword] = {}
        for word, keyword in game.keywords.items():
            if word.strip() and (keyword.style or keyword.icon):
                printed = (game.translation and game.translation.of(word)) or word
                keywords.setdefault(printed[0].upper() + printed[1:], keyword)
                keywords[printed] = keyword
        if words := [word for word in keywords if _is_a_word(word)]:
            # The Guard in a card named Royal Guard is no keyword.
            titles = (plain_text(each.typed_title_of(piece)) for each, piece in game.pieces())
            names = filter(_pattern_of(words).search, titles)
            keywords = dict.fromkeys(names, _LEFT_ALONE) | keywords
        return cls(game.text_styles, keywords, game.hyphenate)

    def with_keywords(self, spans: Sequence[TextSpan]) -> Sequence[TextSpan]:
        return [part for span in spans for part in self._parts(span)] if self.keywords else spans

    def emphasis(self, span: TextSpan) -> Emphasis:
        whole = Emphasis()
        for each in span.emphases:
            whole = (self.styles.get(each, whole) if isinstance(each, str) else each).over(whole)
        return whole

    def least_scale(self, spans: Iterable[TextSpan]) -> float:
        """Of the smallest words, against the size of their text. Raised and lowered ones aside."""
        emphases = [self.emphasis(span) for span in spans if span.emphases and span.text.strip()]
        return min([1.0, *(each.size or 1.0 for each in emphases if not each.position)])

    def faults(self, spans: Iterable[TextSpan], fonts: FontBook) -> Iterator[TextFault]:
        for span in spans:
            if span.fault:
                yield span.fault
            for name in span.emphases:
                if isinstance(name, str) and name not in self.styles:
                    yield _unknown("text style", name, self.styles, "text_styles")
            if span.emphases and (font := self.emphasis(span).font) and font not in fonts.names:
                yield _unknown("font", font, fonts.names, "fonts")

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return _pattern_of(self.keywords)

    def _parts(self, span: TextSpan) -> Iterator[TextSpan]:
        if span.icon or span.picture or span.fault:
            yield span
            return
        for index, text in enumerate(self._pattern.split(span.text)):
            keyword = self.keywords[text] if index % 2 else _LEFT_ALONE
            style = (keyword.style,) if keyword.style else ()
            part = span._replace(text=text, emphases=(*style, *span.emphases))
            if keyword.icon:
                yield part._replace(text=f":{keyword.icon}:", icon=keyword.icon)
                if not _is_a_word(text) if keyword.icon_only is None else keyword.icon_only:
                    continue
                part = part._replace(text=_GAP_AFTER_AN_ICON + text)
            if text:
                yield part


def _is_a_word(keyword: str) -> bool:
    return keyword[0].isalnum()


def _pattern_of(keywords: Iterable[str]) -> re.Pattern[str]:
    """Finds whole words, the longest first."""
    words = "|".join(map(re.escape, sorted(keywords, key=len, reverse=True)))
    return re.compile(f"{_NOT_IN_A_WORD}({words}){_NOT_IN_A_WORD}")


def _unknown(kind: str, name: str, known: Iterable[str], key: str) -> TextFault:
    hint = f"{did_you_mean(name, known)} Add your own under `{key}:` in game.yaml.".lstrip()
    return TextFault("warning", "unknown-markup", f"there is no {kind} named {name!r}", hint)
