"""A decision as a line of a record, and in words."""

from generator.games.cards.engine.program import CARRY_ON, NOBODY, CardChoice, Decision
from generator.games.cards.engine.table import Table


def line(table: Table, decision: Decision) -> str:
    """`play Forge`, `name Hearts`, `stop`. A line that another option would share is numbered."""
    text = _words(table, decision)
    alike = [each for each in table.options if _words(table, each) == text]
    number = alike.index(decision) + 1 if decision in alike else 1
    return text if number == 1 else f"{text} ({number})"


def _words(table: Table, decision: Decision) -> str:
    if decision == CARRY_ON:
        return "carry on"
    branch, item = table.program.branches[decision[0]], decision[1]
    if item is None:
        return branch.verb or branch.option
    if isinstance(item, CardChoice):
        return f"{branch.verb} {_card(table, item)}"
    return f"{branch.option}: {item}" if branch.option else f"{branch.verb} {item}"


def _card(table: Table, choice: CardChoice) -> str:
    kinds = table.program.materials.kinds
    text = "an unseen card" if choice.kind == NOBODY else " ".join(kinds[choice.kind].name.split())
    if choice.position is not None:
        text += f" at {choice.position + 1}"
    rivals = (item for _, item in table.options if isinstance(item, CardChoice))
    if any(each.kind == choice.kind and each.pile != choice.pile for each in rivals):
        text += f" from {pile_name(table, choice.pile)}"
    return text


def pile_name(table: Table, pile: int) -> str:
    stack = table.stacks[pile]
    whose = "the" if stack.owner is None else f"player {stack.owner + 1}'s"
    return f"{whose} {stack.zone.name}"


def description(table: Table, decision: Decision, seat: int | None) -> str:
    text = line(table, decision)
    choice = decision[1]
    if isinstance(choice, CardChoice) and seat not in (None, table.player):
        branch, bit = table.program.branches[decision[0]], 1 << (seat or 0)
        if not (table.stacks[choice.pile].sees_all | branch.shown_to(table)) & bit:
            text = f"{branch.verb} a card from {pile_name(table, choice.pile)}"
    return text[0].upper() + text[1:]
