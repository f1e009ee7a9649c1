"""Project Psi: players grow territory and duel with creatures."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from generator.core.findings import Findings
from generator.games.psi.creatures import CREATURE_COLUMNS
from generator.games.psi.prepare import language_for, prepare
from generator.games.psi.setup import Creature, Territory, setup_of
from generator.games.psi.territories import TERRITORY_COLUMNS
from generator.model.game import Component, Game, Piece
from generator.plugins import PieceReading
from generator.ruletext.phrasebook import PhraseEntry, phrasebook
from generator.ruletext.reading import as_sentence

if TYPE_CHECKING:
    from generator.simulate.rules import GameRules


class PsiPlugin:
    """Printing needs neither the review nor the rules of play, so they are imported on demand."""

    def prepare(self, game: Game, findings: Findings) -> Game:
        return prepare(game, findings)

    def review(self, game: Game, findings: Findings) -> None:
        from generator.games.psi.review import review

        review(game, findings)

    def rules(self, game: Game) -> "GameRules":
        from generator.games.psi.rules import PsiRules

        return PsiRules(game)

    def reading(self, game: Game, component: Component, piece: Piece) -> PieceReading:
        holder = next((each for each in _holders(game, component) if each.id == piece.id), None)
        if holder is None:
            return PieceReading(True, "")
        refused = any(each.place == holder.place for each in setup_of(game).unplayable)
        plain = " ".join(map(as_sentence, holder.rules()))
        return PieceReading(not (holder.reading.unread or refused), plain)

    def phrases(self, game: Game) -> Sequence[PhraseEntry]:
        return phrasebook(language_for(game))

    def columns_read(self, game: Game, component: Component) -> Collection[str]:
        own = {
            "creatures": chain(*CREATURE_COLUMNS),
            "territories": chain(*TERRITORY_COLUMNS, ["effect"]),
        }.get(component.id, ())
        quoted = {name for each in _holders(game, component) for name in each.reading.columns}
        return [*own, *sorted(quoted)]


def _holders(game: Game, component: Component) -> Sequence[Territory | Creature]:
    setup = setup_of(game)
    if component.id == "territories":
        return setup.terrains
    return setup.creatures if component.id == "creatures" else ()


plugin = PsiPlugin()
