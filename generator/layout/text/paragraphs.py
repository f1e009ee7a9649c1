"""Shapes spans of text into paragraphs of chunks, between which a line may end."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, pairwise
from typing import NamedTuple, TypeAlias

from generator.layout.text.direction import RIGHT_TO_LEFT, embedding_levels
from generator.layout.text.segments import (
    INLINE,
    SOFT_HYPHEN,
    WORDS,
    clusters,
    printable,
    unbreakable_parts,
)
from generator.layout.text.shaping import Atom, Shaped, Shaper
from generator.model.spans import Inline, TextSpan

GlyphSource: TypeAlias = Shaper | Inline
"""What draws a character of a paragraph."""
Looks: TypeAlias = Sequence[tuple[GlyphSource, int]]
"""For each character, what draws it and its bidi level."""


class Chunk(NamedTuple):
    """Text that stays on one line, and the spaces after it. Measures are in ems."""

    atoms: tuple[Atom, ...]
    levels: tuple[int, ...]
    """Each atom's bidi level."""
    spaces: int
    """How many of the atoms, from the last, are spaces."""
    width: float
    """When it ends a line."""
    advance: float
    """When more follows."""
    missing: tuple[str, ...]
    text: str
    """With its soft hyphens, which have no atoms."""
    looks: Looks


class Paragraph(NamedTuple):
    chunks: list[Chunk]
    level: int | None = None
    """Its own bidi level, or None if nothing in it runs from right to left."""


class ParagraphMaker:
    """Most text is the same few words in one style, so each word's chunks are made once."""

    def __init__(self) -> None:
        self._word_chunker = cache(lambda shaper: cache(partial(_word_chunks, shaper)))

    def paragraphs(
        self,
        spans: Sequence[TextSpan],
        source_of: Callable[[TextSpan], GlyphSource],
        widest: float = 0.0,
    ) -> list[Paragraph]:
        """With `widest`, chunks wider than that many ems are divided into characters."""
        runs: list[list[tuple[str, GlyphSource]]] = [[]]
        for span in spans:
            source = source_of(span)
            text = INLINE if isinstance(source, Inline) else printable(span.text)
            first, *others = text.split("\n")
            runs[-1].append((first, source))
            for line in others:
                runs.append([(line, source)])
        made = [self._paragraph(each, widest) for each in runs]
        filled = [index for index, paragraph in enumerate(made) if paragraph.chunks]
        return made[filled[0] : filled[-1] + 1] if filled else []

    def _paragraph(self, runs: list[tuple[str, GlyphSource]], widest: float) -> Paragraph:
        if len(runs) == 1 and not widest:
            text, source = runs[0]
            if isinstance(source, Shaper) and not _has_right_to_left(text):
                return Paragraph(self._plain_chunks(text, source))
        text = "".join(part for part, _ in runs)
        sources = [source for part, source in runs for _ in part]
        level, levels = None, [0] * len(text)
        if _has_right_to_left(text):
            level, levels = embedding_levels(text)
        looks = list(zip(sources, levels, strict=True))
        chunks = []
        for word in WORDS.finditer(text):
            its_looks = looks[word.start() : word.end()]
            source = sources[word.start()]
            is_plain = not widest and its_looks.count((source, 0)) == len(its_looks)
            if is_plain and isinstance(source, Shaper):
                chunks += self._plain_chunks(word[0], source)
            else:
                chunks += _chunks(word[0], its_looks, widest)
        return Paragraph(chunks, level)

    def _plain_chunks(self, text: str, shaper: Shaper) -> list[Chunk]:
        return list(chain.from_iterable(map(self._word_chunker(shaper), WORDS.findall(text))))


def _word_chunks(shaper: Shaper, word: str) -> list[Chunk]:
    return list(_chunks(word, [(shaper, 0)] * len(word)))


def _has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(RIGHT_TO_LEFT.search(text))


def _chunks(word: str, looks: Looks, widest: float = 0.0) -> Iterator[Chunk]:
    for part, its_looks in _paired(unbreakable_parts(word), looks):
        chunk = make_chunk(part, its_looks)
        if widest and chunk.width > widest:
            *firsts, last = clusters(body := part.rstrip(" "))
            parts = [*firsts, last + part[len(body) :]]
            yield from (make_chunk(*each) for each in _paired(parts, its_looks))
        else:
            yield chunk


def _paired(parts: Iterable[str], looks: Looks) -> Iterator[tuple[str, Looks]]:
    start = 0
    for part in parts:
        yield part, looks[start : start + len(part)]
        start += len(part)


def make_chunk(text: str, looks: Looks) -> Chunk:
    end = len(text.rstrip(" "))
    atoms: tuple[Atom, ...] = ()
    levels: tuple[int, ...] = ()
    missing: tuple[str, ...] = ()
    spaces, width, advance = 0, 0.0, 0.0
    for start, stop in _runs(looks, end):
        source, level = looks[start]
        if isinstance(source, Inline):
            shaped, tracking = Shaped((source,) * (stop - start)), 0.0
        else:
            shaped = source.shape(text[start:stop].replace(SOFT_HYPHEN, ""), level % 2 == 1)
            tracking = 0.0 if level % 2 else source.tracking
        atoms += shaped.atoms
        levels += (level,) * len(shaped.atoms)
        missing += shaped.missing
        for atom in shaped.atoms:
            advance += atom.width
        if start < end:
            width = max(advance - tracking, 0.0)
        else:
            spaces += len(shaped.atoms)
    return Chunk(atoms, levels, spaces, width, advance, missing, text, looks)


def _runs(looks: Looks, first_space: int) -> Iterable[tuple[int, int]]:
    """Stretches that are shaped as one: they look alike, and are all spaces or none."""
    edges = {0, first_space, len(looks)}
    if looks.count(looks[0]) < len(looks):
        edges.update(at for at in range(1, len(looks)) if looks[at] != looks[at - 1])
    return pairwise(sorted(edges))
