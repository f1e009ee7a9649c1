"""The ways in which a game of Psi ends."""

from generator.core.words import listed
from generator.games.psi.engine.squares import each
from generator.games.psi.engine.state import PsiState, Task
from generator.games.psi.engine.targets import matching
from generator.games.psi.engine.tile_map import START
from generator.simulate.state import Outcome


def judge(state: PsiState) -> None:
    """Asked once a decision, and all that it set off, is over."""
    if state.setup.goals:
        _by_goal(state)
    if not state.outcome and min(state.spawns) >= state.setup.settings.spawns_to_win:
        _by_elimination(state)


def end_round(state: PsiState) -> None:
    limit = state.setup.settings.round_limit
    if limit is not None and state.round >= limit:
        scores = _head_count(state)
        if scores.count(max(scores)) == 1:
            winner, most = scores.index(max(scores)), "more" if len(scores) == 2 else "the most"
            reason = f"Player {winner + 1} has {most} creatures at the end of round {state.round}."
            state.outcome = Outcome((winner,), scores, reason, "round limit", by_clock=True)
            return
    state.round += 1


def count_streaks(state: PsiState) -> None:
    """Asked as a turn starts."""
    seat = state.turn
    for index, goal in enumerate(state.setup.goals):
        if goal.feat == "holds":
            held = matching(state, goal.target, Task((), seat, START))
            state.streaks[seat, index] = progress(state, seat, index) + 1 if held else 0
    _by_goal(state)


def progress(state: PsiState, seat: int, index: int) -> int:
    """How much of a goal's number a player has."""
    goal = state.setup.goals[index]
    match goal.feat:
        case "owns":
            return matching(state, goal.target, Task((), seat, START)).bit_count()
        case "killed":
            return state.kills[seat]
        case "spawned":
            return state.spawns[seat]
        case "coins":
            return sum(state.coins[tile] for tile in each(state.map.tiles[seat]))
        case "holds":
            return state.streaks.get((seat, index), 0)


def _by_goal(state: PsiState) -> None:
    """If several get there at once, the player to move wins, or else the next to play."""
    players = len(state.armies)
    for seat in ((state.turn + ahead) % players for ahead in range(players)):
        for index, goal in enumerate(state.setup.goals):
            if seat not in state.out and progress(state, seat, index) >= goal.number:
                feat = str(goal).removeprefix("a player who ").removesuffix(" wins")
                state.outcome = Outcome(
                    (seat,), _head_count(state), f"Player {seat + 1} {feat}.", feat
                )
                return


def _by_elimination(state: PsiState) -> None:
    state.out |= {seat for seat, army in enumerate(state.armies) if not army}
    left = tuple(seat for seat in range(len(state.armies)) if seat not in state.out)
    if len(left) < 2:
        losers = listed(seat + 1 for seat in sorted(state.out))
        who = f"Player {losers} has" if len(state.out) == 1 else f"Players {losers} have"
        state.outcome = Outcome(
            left, _head_count(state), f"{who} no creatures left.", "elimination"
        )


def _head_count(state: PsiState) -> tuple[int, ...]:
    return tuple(army.bit_count() for army in state.armies)
