"""How a running game puts a choice to a player, and goes on from the answer."""

from generator.games.cards.engine.program import PAUSE, STOP, Branch, Decision, Label, Step
from generator.games.cards.engine.table import CardTable


def offering(
    numbered: list[tuple[int, Branch]], stop: Decision, stopping: Label, may_stop: bool
) -> Step:
    """Pauses only for a real choice. With nothing on offer it takes `stop`, to `stopping`."""
    first, only = numbered[0]
    has_several = len(numbered) > 1

    def offer(table: CardTable) -> int:
        # People see even a stop that is forced, or a chosen one would tell of a hidden hand.
        shows_stop = may_stop and table.unhurried
        if has_several or shows_stop:
            options = [(n, item) for n, branch in numbered for item in branch.offers(table)]
        elif not (items := only.offers(table)):
            table.done = False
            return stopping.at
        elif len(items) == 1 and not (may_stop or table.unhurried):
            return decide(table, (first, items[0]))
        else:
            options = [(first, item) for item in items]
        if not (options or shows_stop):
            return decide(table, stop)
        if may_stop:
            options.append(stop)
        elif len(options) == 1 and not table.unhurried:
            return decide(table, options[0])
        table.options, table.player = options, table.actor
        return PAUSE

    return offer


def decide(table: CardTable, decision: Decision) -> int:
    """Gives the step to go on from."""
    branch = table.program.branches[decision[0]]
    table.done = branch.verb != STOP
    if branch.accept:
        branch.accept(table, decision[1])
    return branch.entry.at
