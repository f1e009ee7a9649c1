"""A game of Psi for a person: its picture, each decision in words, and what to pick for it."""

from generator.core.words import counted, listed
from generator.games.psi.engine.decisions import COIN, DRAW, MOVE, PASS, PLACE, SPAWN, PsiDecision
from generator.games.psi.engine.notation import cell_name
from generator.games.psi.engine.squares import each
from generator.games.psi.engine.state import BUILDING, PsiState
from generator.games.psi.engine.targets import amount
from generator.games.psi.engine.turns import ability_of, targets_of, task_of
from generator.games.psi.language import meanings as m
from generator.simulate.picture import Picture, Pile, PileCard, PrintedFace, Square, Token

_START_COLOUR = "#c9b88f"


def picture_of(state: PsiState) -> Picture:
    setup, cells = state.setup, state.map.cells
    start = PrintedFace("start", "start")
    squares = [Square(-1, -1, _START_COLOUR, "Start", size=3, face=start, key="0,0")]
    tokens, captions = [], []
    for seat, army in enumerate(state.armies):
        for square in each(state.map.tiles[seat]):
            terrain, coins = setup.terrains[state.map.terrain[square]], state.coins[square]
            note = "●" * coins if coins <= 3 else f"●{coins}"
            face = PrintedFace("territories", terrain.id)
            squares.append(
                Square(*cells[square], terrain.colour.hex, terrain.name, seat, note, 1, face)
            )
        for square in each(army):
            creature, damage = state.creature(square), state.damage.get(square)
            note = f"{state.waits.get(square, '')}{f' −{damage}' if damage else ''}".strip()
            face = PrintedFace("creatures", creature.id)
            tokens.append(Token(*cells[square], creature.name, seat, note, face))
        tally = f"{army.bit_count()} in play, {state.spawns[seat]} spawned"
        if any(goal.feat == "killed" for goal in setup.goals):
            tally += f", {state.kills[seat]} killed"
        captions.append(f"Player {seat + 1}: {'out' if seat in state.out else tally}")
    return Picture(squares, tokens, captions, rulers=True, piles=_supply(state))


def _supply(state: PsiState) -> list[Pile]:
    tiles = [
        PileCard(each.name, PrintedFace("territories", each.id), f"tile:{each.id}", copies=left)
        for each, left in zip(state.setup.terrains, state.map.supply, strict=True)
        if left
    ]
    cards = [
        PileCard(each.name, PrintedFace("creatures", each.id), f"card:{each.id}", copies=left)
        for each, left in zip(state.setup.creatures, state.supply, strict=True)
        if left
    ]
    return [Pile("Tiles", tiles), Pile("Creatures", cards)]


def clicks_for(state: PsiState, decision: PsiDecision) -> list[str]:
    verb, who, _, _, last = decision
    cells = state.map.cells
    if verb == PASS:
        return []
    if verb == PLACE:
        cell = state.map.frontier[state.turn][last]
        return [f"tile:{state.setup.terrains[who].id}", cell_name(cell)]
    if verb == SPAWN:
        return [f"card:{state.setup.creatures[who].id}", cell_name(cells[last])]
    if verb in (COIN, DRAW, MOVE):
        squares = [who, last] if verb == MOVE else [last]
    else:
        squares = [] if state.tasks else [task_of(state, decision).origin]
        squares += state.map.in_order(targets_of(state, decision))
        if verb in m.CARRYING:
            squares.append(last)
    return [cell_name(cells[square]) for square in squares]


def in_words(state: PsiState, decision: PsiDecision) -> str:
    verb, who, _, _, last = decision
    setup = state.setup
    if verb == PASS:
        return "Decline" if state.tasks else "Build nothing" if state.stage == BUILDING else "Pass"
    if verb == PLACE:
        cell = cell_name(state.map.frontier[state.turn][last])
        return f"Place {m.with_article(setup.terrains[who].name)} at {cell}"
    there = cell_name(state.map.cells[last])
    if verb == COIN:
        return f"Add a coin at {there}"
    if verb in (SPAWN, DRAW):
        name = setup.creatures[who].name if verb == SPAWN else "creature"
        return f"Spawn {m.with_article(name)} at {there}"
    if verb == MOVE:
        return f"Move {_thing(state, who)} to {there}"
    deed, task = ability_of(state, decision).deed, task_of(state, decision)
    squares = state.map.in_order(targets_of(state, decision))
    things = listed(_thing(state, square, deed.target.tiles) for square in squares)
    number = amount(state, deed, task)
    words = {
        **dict.fromkeys(m.CARRYING, f"{verb} {things} to {there}"),
        m.SUMMON: f"summon {m.with_article(deed.name.name)} at {there}",
        m.STUN: f"stun {things} for {counted(number, 'turn')}",
        m.DAMAGE: f"deal {number} damage to {things}",
        m.SWAP: f"swap places with {things}",
        m.STEAL: f"steal from {things}",
        m.CHANGE: f"turn {things} into {deed.name}",
    }.get(verb, f"{verb} {things}")
    return f"{task.source.name if task.source else ''}: {words}"


def _thing(state: PsiState, square: int, tile: bool = False) -> str:
    name = "tile" if tile or square not in state.cards else state.creature(square).name
    return f"the {name} at {cell_name(state.map.cells[square])}"
