"""What can be seen to be wrong with a card game without playing it."""

from generator.core.findings import Findings
from generator.core.words import variable_name
from generator.games.cards.engine.trees import walk
from generator.games.cards.inventory import text_column
from generator.games.cards.phrases.endings import Finish
from generator.games.cards.phrases.turns import Flow
from generator.games.cards.setup import setup_of
from generator.model.game import Component, Game


def review(game: Game, findings: Findings) -> None:
    script = setup_of(game).script
    flows = {node.name for node in walk(script.sections) if isinstance(node, Flow)}
    finishes = (each.meaning for each in script.end if isinstance(each.meaning, Finish))
    if not (
        script.uses & {"WinOrOut", "LastLeft", "Out"}
        or flows & {"win the game", "end the game"}
        or any(each.scope == "game" for each in finishes)
        or setup_of(game).obstacles
    ):
        hint = "Add a sentence under `end`, such as “The game ends after 10 rounds.”"
        findings.warning(
            "unfinished-games", "nothing ends the game", hint, game.place_of("play", "end")
        )


def columns_read(game: Game, component: Component) -> set[str]:
    setup = setup_of(game)
    quoted = {
        name
        for (of, _), each in setup.readings.items()
        if of == component.id
        for name in each.columns
    }
    read = quoted | setup.script.columns_played
    return {
        "text",
        text_column(component) or "text",
        *(h for h in component.columns if variable_name(h) in read),
    }
