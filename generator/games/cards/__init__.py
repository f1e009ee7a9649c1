"""Any card game, played from its `play` section and the words on its cards."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.core.findings import ContentError, Findings
from generator.model.game import Component, Game, Piece
from generator.plugins import PieceReading, StepReading

if TYPE_CHECKING:
    from generator.ruletext.phrasebook import PhraseEntry
    from generator.simulate.rules import GameRules


class CardsPlugin:
    def prepare(self, game: Game, findings: Findings) -> Game:
        from generator.games.cards.prepare import prepare

        return prepare(game, findings)

    def review(self, game: Game, findings: Findings) -> None:
        from generator.games.cards.review import review

        review(game, findings)

    def rules(self, game: Game) -> "GameRules":
        from generator.games.cards.rules import CardRules
        from generator.games.cards.setup import setup_of

        setup = setup_of(game)
        if setup.obstacles:
            raise ContentError(*(replace(each, severity="error") for each in setup.obstacles))
        places = {(component.id, piece.id): piece.place for component, piece in game.pieces()}
        materials = setup.script.materials
        rows = (places[kind.component, kind.id] for kind in materials.kinds)
        return CardRules(
            setup.script, game.place_of("play"), dict(zip(materials.ids, rows, strict=True))
        )

    def reading(self, game: Game, component: Component, piece: Piece) -> PieceReading:
        from generator.games.cards.setup import setup_of

        reading = setup_of(game).readings.get((component.id, piece.id))
        return (
            PieceReading(not reading.unread, reading.plain) if reading else PieceReading(True, "")
        )

    def phrases(self, game: Game) -> Sequence["PhraseEntry"]:
        from generator.games.cards.language import card_language
        from generator.games.cards.setup import setup_of
        from generator.ruletext.phrasebook import phrasebook

        setup = setup_of(game)
        return phrasebook(card_language(setup.script.materials, game.keywords, setup.phases))

    def steps(self, game: Game) -> Sequence[StepReading]:
        from generator.games.cards.setup import setup_of
        from generator.games.cards.steps import step_readings

        return list(step_readings(setup_of(game).script))

    def columns_read(self, game: Game, component: Component) -> Collection[str]:
        from generator.games.cards.review import columns_read

        return columns_read(game, component)


plugin = CardsPlugin()
