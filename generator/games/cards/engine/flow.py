"""Compiles a whole game: set-up, deals, rounds and turns, then each card's text."""

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.endings import Endings
from generator.games.cards.engine.program import Get, Label
from generator.games.cards.engine.pronouns import UNAFFECTED
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.trees import walk
from generator.games.cards.engine.turn_order import (
    begin_round,
    begin_shared_turn,
    end_deal,
    end_turn,
    next_deal,
    next_round,
    round_is_over,
    show_the_result,
    turn_beginner,
)
from generator.games.cards.measures import measures_of
from generator.games.cards.phrases.blocks import Line, StepList
from generator.games.cards.phrases.counters import CounterChange
from generator.games.cards.phrases.lasting import Lasting
from generator.games.cards.phrases.marks import Noting
from generator.games.cards.phrases.triggers import declare_trigger
from generator.games.cards.phrases.turns import announce
from generator.games.cards.script import Script
from generator.ruletext.common import When, steps_of
from generator.ruletext.phrases import Unfit


def compile_script(script: Script) -> Compiler:
    """The compiler holds the program, and the lines that it could not make sense of."""
    code = Compiler(script.materials)
    nodes = list(walk(script.sections))
    code.changing = {node.name for node in nodes if isinstance(node, Noting)}
    code.has_triggers = any(isinstance(node, When) for node in nodes)
    code.program.has_deals = bool(script.deal.lines)
    code.program.by_rounds = script.by_rounds
    measures = measures_of(script, {})
    code.program.measured = frozenset((m.id, each.id) for m in measures for each in m.subjects)
    endings = Endings(code, script, nodes)
    _game(code, script, endings)
    for line in script.always:
        with code.blaming(line):
            if not _declared(code, line):
                raise Unfit(
                    "a rule under `always` starts with “When” or “At”, or is a lasting effect"
                )
    for kind, lines in enumerate(script.texts):
        code.kind = kind
        code.program.texts.append(text := _card_text(code, lines))
        if not isinstance(text, Label):
            code.program.plain_kinds.add(kind)
    code.kind = None
    return code


def _declared(code: Compiler, line: Line) -> bool:
    """Whether the line was a trigger or a lasting effect, and so is not carried out."""
    if isinstance(line.meaning, When):
        declare_trigger(code, line.meaning)
    elif isinstance(line.meaning, Lasting):
        line.meaning.declare(code)
    return isinstance(line.meaning, When | Lasting)


def _section(code: Compiler, steps: StepList) -> None:
    code.known = set()
    steps.emit(code)


def _game(code: Compiler, script: Script, endings: Endings) -> None:
    program, new_round, next_turn = code.program, Label(), Label()
    _section(code, script.setup)
    new_deal = code.place()
    _section(code, script.deal)

    code.place(new_round)
    code.step(begin_round)
    announce(code, "start of a round")
    turn = code.place()
    code.step(begin_shared_turn if script.by_rounds else turn_beginner(next_turn))
    _moment(code, "start of a turn")
    _section(code, script.turn)

    code.place(program.turn_end)
    code.step(end_turn)
    _moment(code, "end of a turn")
    if code.changing or script.materials.piles_in_play:
        code.step(lambda table: table.expire("turn"))
        code.check_endings()
    endings.check_after("turn")
    code.place(next_turn)
    if not script.by_rounds:
        code.step(lambda table: None if round_is_over(table) else turn.at)
    _moment(code, "end of a round")
    endings.check_after("round")
    code.step(next_round)
    code.jump(new_round)

    code.place(program.deal_end)
    code.step(end_deal)
    _section(code, script.after_deal)
    code.step(lambda table: program.game_end.at if table.ending else None)
    endings.check_after("deal")
    code.step(show_the_result)
    code.step(next_deal)
    code.jump(new_deal)

    code.place(program.game_end)
    endings.finale()


def _moment(code: Compiler, moment: str) -> None:
    if code.has_triggers:
        announce(code, moment)
        code.check_endings()


def _card_text(code: Compiler, lines: tuple[Line, ...]) -> Label | Get[None] | None:
    played = []
    for line in lines:
        with code.blaming(line):
            code.known = set()
            if not _declared(code, line):
                played.append(line)
    if not (code.has_triggers or played):
        return None
    if not (code.has_triggers or code.referee) and (quick := _just_gains(code, played)):
        return quick
    code.known, entry, end = set(), code.place(), Label()
    if code.has_triggers:
        code.step(_announce_play)
        code.run_triggers()
        code.step(lambda table: end.at if _was_prevented(table) else None)
    for line in played:
        line.emit(code)
    code.place(end)
    if UNAFFECTED in code.changing:
        code.step(lambda table: table.expire("card"))
    code.step(CardTable.come_back)
    return entry


def _just_gains(code: Compiler, lines: list[Line]) -> Get[None] | None:
    """Most cards played in a deck builder only add to a counter, and need no routine."""
    match [effect for line in lines for effect in steps_of(line.meaning)]:
        case [CounterChange(amount=int()) as change] if change.is_own:
            return change.step(code)
    return None


def _announce_play(table: CardTable) -> None:
    table.announce("played", table.this, table.you)


def _was_prevented(table: CardTable) -> bool:
    prevented, table.prevented = table.prevented, False
    return prevented
