"""A card game as it was understood: plain data, which each process compiles for itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.games.cards.engine.trees import walk
from generator.games.cards.materials import NAME, Materials
from generator.games.cards.phrases.blocks import Line, StepList
from generator.games.cards.phrases.counters import SCORE
from generator.games.cards.phrases.descriptions import Valued
from generator.games.cards.phrases.lasting import Lasting
from generator.games.cards.phrases.turns import OUT
from generator.ruletext.common import When


@dataclass(frozen=True)
class Script:
    materials: Materials
    texts: tuple[tuple[Line, ...], ...]
    """For each kind of card."""
    setup: StepList
    deal: StepList
    turn: StepList
    by_rounds: bool
    """Whether `turn` holds the steps of a whole round, which is nobody's turn."""
    after_deal: StepList
    always: tuple[Line, ...]
    end: tuple[Line, ...]
    wishes: Mapping[str, tuple[Line, ...]] = field(default_factory=dict)

    @cached_property
    def columns_played(self) -> set[str]:
        """Those that some sentence names, or names a value of."""
        materials, columns = self.materials, set()
        for node in walk((self.sections, tuple(self.wishes.values()))):
            columns |= set(getattr(node, "columns_used", ()))
            if isinstance(node, Valued):
                columns |= {c for c in materials.word_columns if materials.having(node.value, c)}
            elif isinstance(node, str):
                columns.add(node)
        return columns & {NAME, *materials.columns, *materials.word_columns}

    @cached_property
    def uses(self) -> frozenset[str]:
        """The names of the meanings in it, so that a rulebook can explain just those."""
        special: dict[object, str] = {SCORE: "Score", OUT: "Out"}
        return frozenset(special.get(node) or type(node).__name__ for node in walk(self.sections))

    @property
    def texts_when_played(self) -> list[list[Line]]:
        """For each kind, its lines without its triggers and lasting effects."""
        return [
            [line for line in lines if not isinstance(line.meaning, When | Lasting)]
            for lines in self.texts
        ]

    @property
    def sections(self) -> tuple[object, ...]:
        return self.texts, self.setup, self.deal, self.turn, self.after_deal, self.always, self.end

    @property
    def essence(self) -> object:
        """Equal for two versions only if they play alike."""
        played = self.columns_played
        kinds = tuple(
            (
                kind.copies,
                kind.home,
                {column: n for column, n in kind.numbers.items() if column in played},
                {column: words for column, words in kind.words.items() if column in played},
            )
            for kind in self.materials.kinds
        )
        return replace(self.materials, kinds=()), kinds, self.sections, self.by_rounds, self.wishes
