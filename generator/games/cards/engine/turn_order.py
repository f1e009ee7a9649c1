"""The steps that begin and end turns, rounds and deals."""

from generator.games.cards.engine.program import NEXT_DEAL, NOBODY, PAUSE, Get, Label
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.values import Stage


def begin_round(table: CardTable) -> None:
    table.stage, table.this_round, table.effort = Stage.PLAYING, (), 0


def next_round(table: CardTable) -> None:
    table.round += 1


def round_is_over(table: CardTable) -> bool:
    if any(seat in table.seats for seat in table.extra_turns):
        return False
    if len(table.seats) == table.players:
        return len(table.this_round) >= table.players
    return sum(seat in table.seats for seat in table.this_round) >= len(table.seats)


def turn_beginner(skip: Label) -> Get[int | None]:
    def begin(table: CardTable) -> int | None:
        if table.extra_turns and (extra := [n for n in table.extra_turns if n in table.seats]):
            seat, table.extra_turns = extra[0], tuple(extra[1:])
            if table.next_turn == NOBODY:
                table.next_turn = table.neighbour(table.turn, table.direction)
        else:
            seat, table.next_turn, table.texts_begun = table.next_turn, NOBODY, 0
            if seat not in table.seats:
                seat = table.neighbour(table.turn if seat == NOBODY else seat, table.direction)
            table.this_round += (seat,)
        table.turn = table.you = table.actor = seat
        table.plays = ()
        if seat in table.skips:
            at = table.skips.index(seat)
            table.skips = table.skips[:at] + table.skips[at + 1 :]
            return skip.at
        _count_turn(table, seat)
        table.in_turn = True
        return None

    return begin


def begin_shared_turn(table: CardTable) -> None:
    seat = table.turn if table.next_turn == NOBODY else table.next_turn
    if seat not in table.seats:
        seat = table.neighbour(seat, table.direction)
    table.turn = table.you = table.actor = seat
    table.next_turn, table.texts_begun, table.in_turn, table.plays = NOBODY, 0, True, ()
    for each in table.seats:
        _count_turn(table, each)


def _count_turn(table: CardTable, seat: int) -> None:
    table.turns_had[seat] += 1
    if table.notes:
        table.expire((seat, table.turns_had[seat]))


def end_turn(table: CardTable) -> None:
    table.in_turn = False


def end_deal(table: CardTable) -> None:
    table.stage, table.in_turn = Stage.SCORING, False


def show_the_result(table: CardTable) -> int | None:
    if not table.unhurried:
        return None
    table.options = (NEXT_DEAL,)
    return PAUSE


def next_deal(table: CardTable) -> None:
    """Gathers the cards, brings everyone back in, and moves the first turn one seat on."""
    table.collect_cards()
    table.notes, table.played_by, table.named, table.pending = {}, {}, {}, ()
    table.stage, table.seats = Stage.DEALING, tuple(range(table.players))
    table.direction, table.extra_turns, table.skips = 1, (), ()
    table.turn = table.you = table.actor = table.next_turn = table.deal % table.players
    table.deal += 1
    table.rounds_before_deal = table.round
    table.round += 1
