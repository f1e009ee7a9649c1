"""A decision as a line of a record, and in words."""

import re

from generator.games.cards.engine.program import CARRY_ON, NOBODY, Branch, CardChoice, Decision
from generator.games.cards.engine.table import CardTable

_LONGEST_REFUSED = 50
"""Characters. To decline a longer deed is just to pass, so that it fits on a button."""


def line(table: CardTable, decision: Decision) -> str:
    """`play Forge`, `name Hearts`, `stop`. A line that another option would share is numbered."""
    text = _words(table, decision)
    alike = [each for each in table.options if _words(table, each) == text]
    number = alike.index(decision) + 1 if decision in alike else 1
    return text if number == 1 else f"{text} ({number})"


def _words(table: CardTable, decision: Decision) -> str:
    if decision == CARRY_ON:
        return "carry on"
    branch, item = table.program.branches[decision[0]], decision[1]
    if item is None:
        return branch.verb or branch.option
    if isinstance(item, CardChoice):
        return f"{branch.verb} {_card(table, item)}"
    return f"{branch.option}: {item}" if branch.option else f"{branch.verb} {item}"


def _name(table: CardTable, choice: CardChoice) -> str:
    kinds = table.program.materials.kinds
    return "an unseen card" if choice.kind == NOBODY else " ".join(kinds[choice.kind].name.split())


def _card(table: CardTable, choice: CardChoice) -> str:
    text = _name(table, choice)
    if choice.position is not None:
        text += f" at {choice.position + 1}"
    rivals = (item for _, item in table.options if isinstance(item, CardChoice))
    if any(each.kind == choice.kind and each.pile != choice.pile for each in rivals):
        text += f" from {pile_name(table, choice.pile)}"
    return text


def pile_name(table: CardTable, pile: int) -> str:
    stack = table.stacks[pile]
    whose = "the" if stack.owner is None else f"player {stack.owner + 1}'s"
    return f"{whose} {stack.zone.name}"


def description(table: CardTable, decision: Decision, seat: int | None) -> str:
    """Only the chooser is told it apart from like options, which may be hidden from the rest."""
    text, choice = _plainly(table, decision), decision[1]
    if seat is None or seat == table.player:
        if sum(_plainly(table, each) == text for each in table.options) > 1:
            text = line(table, decision)
    elif isinstance(choice, CardChoice):
        branch = table.program.branches[decision[0]]
        if not (table.stacks[choice.pile].sees_all | branch.shown_to(table)) >> seat & 1:
            text = f"{branch.verb} a card from {pile_name(table, choice.pile)}"
    if isinstance(choice, CardChoice) and (whither := table.program.branches[decision[0]].whither):
        text += f" {whither(table)}"
    return text[0].upper() + text[1:]


def _plainly(table: CardTable, decision: Decision) -> str:
    if isinstance(choice := decision[1], CardChoice):
        return f"{table.program.branches[decision[0]].verb} {_name(table, choice)}"
    is_bare = choice is None and decision != CARRY_ON
    return (is_bare and table.program.branches[decision[0]].spoken) or _words(table, decision)


def what_one_may_do(wording: str) -> str:
    """`name a mask`, from “You may name a mask.” Blank unless the text has just one “may”."""
    deeds = re.findall(r"\bmay (?=([^.,;:]*))", wording, re.IGNORECASE)
    return " ".join(deeds[0].split()) if len(deeds) == 1 else ""


def refusal_of(branch: Branch) -> str:
    return f"do not {branch.spoken}" if 0 < len(branch.spoken) <= _LONGEST_REFUSED else "pass"
