"""How a decision is written in a game record, and read from one."""

import re
from collections import Counter

from generator.games.psi.engine.decisions import COIN, DRAW, MOVE, PASS, PLACE, SPAWN, PsiDecision
from generator.games.psi.engine.options import legal_decisions
from generator.games.psi.engine.state import PsiState
from generator.games.psi.engine.tile_map import Coordinates
from generator.games.psi.engine.turns import ability_of, targets_of
from generator.games.psi.language.abilities import ways_to_begin
from generator.games.psi.language.meanings import ANY, CARRYING, CONVERT, ONE_AT_A_TIME, VERBS

_CELL = re.compile(r"-?[0-9]{1,9},-?[0-9]{1,9}")


def cell_name(cell: Coordinates) -> str:
    return f"{cell[0]},{cell[1]}"


def written(state: PsiState, decision: PsiDecision) -> str:
    """The line for a decision that is about to be played."""
    line = _unnumbered(state, decision)
    if _has_a_rival(state, decision):
        rivals = (each for each in legal_decisions(state) if each[0] == decision[0])
        if any(each[2] != decision[2] and _unnumbered(state, each) == line for each in rivals):
            return f"{line} ({decision[2] + 1})"
    return line


def decisions_by_line(state: PsiState) -> dict[str, PsiDecision]:
    """Those that a record may hold now. It says which card a blind draw gave."""
    settled: list[PsiDecision] = []
    for decision in legal_decisions(state):
        if decision[0] == DRAW:
            settled += [(SPAWN, card, 0, 0, decision[4]) for card in state.affordable(decision[4])]
        else:
            settled.append(decision)
    lines = [_unnumbered(state, decision) for decision in settled]
    uses = Counter(lines)
    return {
        line if uses[line] == 1 else f"{line} ({decision[2] + 1})": decision
        for line, decision in zip(lines, settled, strict=True)
    }


def tidy(line: str) -> str:
    """Without its comment, and forgiving case, spaces, a typographic minus and targets' order."""
    text = " ".join(line.partition("#")[0].casefold().replace("−", "-").replace("(", " (").split())
    words = re.sub(" ?, ?", ",", text).split(" ")
    if words[0] in VERBS - CARRYING:
        cells = [at for at in range(2, len(words)) if _CELL.fullmatch(words[at])]
        in_order = sorted((words[at] for at in cells), key=lambda c: [*map(int, c.split(","))])
        for at, cell in zip(cells, in_order, strict=True):
            words[at] = cell
    return " ".join(words)


def _has_a_rival(state: PsiState, decision: PsiDecision) -> bool:
    """Whether another ability has the same verb, and so might give the same line."""
    verb, user = decision[:2]
    if verb not in VERBS:
        return False
    ways = (
        ways_to_begin(state.tasks[0].effects[0]) if state.tasks else state.creature(user).abilities
    )
    return sum(way.deed.verb == verb for way in ways) > 1


def _unnumbered(state: PsiState, decision: PsiDecision) -> str:
    verb, who, _, _, last = decision
    setup, cells = state.setup, state.map.cells
    if verb == PASS:
        return verb
    if verb == PLACE:
        return f"{verb} {cell_name(state.map.frontier[state.turn][last])} {setup.terrains[who].id}"
    square = cell_name(cells[last])
    if verb == COIN:
        return f"{verb} {square}"
    if verb == DRAW:
        return f"{SPAWN} {square}"
    if verb == SPAWN:
        return f"{verb} {square} {setup.creatures[who].id}"
    if verb == MOVE:
        return f"{verb} {cell_name(cells[who])} {square}"
    ability = ability_of(state, decision)
    source = state.tasks[0].source if state.tasks else state.creature(who)
    user = source.id if source and (ability.group or verb == CONVERT) else cell_name(cells[who])
    if ability.deed.target.count == ANY and verb not in ONE_AT_A_TIME:
        return f"{verb} {user} all"
    targets = [cell_name(cells[each]) for each in state.map.in_order(targets_of(state, decision))]
    landing = [square] if verb in CARRYING else []
    return " ".join([verb, user, *targets, *landing])
