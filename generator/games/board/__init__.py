"""Board: The Game: each player invents a secret rule, and everyone probes for the others'."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from generator.core.findings import Findings
from generator.games.board.prepare import prepare
from generator.games.board.tables import COLUMNS
from generator.model.game import Component, Game

if TYPE_CHECKING:
    from generator.simulate.protocol import Rules


class BoardPlugin:
    """Printing needs only `prepare`, so the rest is imported on demand."""

    def prepare(self, game: Game, findings: Findings) -> Game:
        return prepare(game, findings)

    def columns_read(self, game: Game, component: Component) -> Collection[str]:
        return COLUMNS.get(component.id, ())

    def review(self, game: Game, findings: Findings) -> None:
        from generator.games.board.review import review

        review(game, findings)

    def rules(self, game: Game) -> "Rules":
        from generator.games.board.rules import BoardRules

        return BoardRules(game)


plugin = BoardPlugin()
