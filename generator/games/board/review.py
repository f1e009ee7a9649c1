"""Finds sample rules that cannot be played with, and tokens that cannot be told apart."""

from collections.abc import Iterator

from generator.core.findings import Finding, Findings, Severity
from generator.core.words import variable_name
from generator.games.board.conditions import Rule
from generator.games.board.engine.board import Board
from generator.games.board.engine.judge import Judge
from generator.games.board.meaning import Moves, all_moves, meaning, obeying
from generator.games.board.setup import BoardSetup, setup_of
from generator.games.board.tables import OFF_LIMITS, OFF_LIMITS_HINT
from generator.model.game import Game, Piece


def review(game: Game, findings: Findings) -> None:
    setup = setup_of(game)
    findings.add(*_like_players(setup), *_missing_slips(game), *_faulty_rules(setup))
    for component, piece in game.pieces():
        if component.id == "sample-rules" and piece.copies:
            findings.add(*_off_limits(piece))


def _like_players(setup: BoardSetup) -> Iterator[Finding]:
    for trait in ("symbol", "colour"):
        firsts: dict[object, str] = {}
        for player in setup.players:
            first = firsts.setdefault(getattr(player, trait), player.id)
            if first != player.id:
                message = f"{player.id} has the same {trait} as {first}"
                hint = "Tokens are sorted by payer, so each set needs its own symbol and colour."
                yield Finding(
                    "warning", "like-tokens", message, hint, player.place, (player.id, first)
                )


def _missing_slips(game: Game) -> Iterator[Finding]:
    slips = game.component("slips")
    if slips and not any(piece.copies for piece in slips.pieces):
        message, hint = "there are no slips to write rules on", "Give the slip 1 copy or more."
        yield Finding("warning", "no-slips", message, hint, slips.place)


def _faulty_rules(setup: BoardSetup) -> Iterator[Finding]:
    possible, die = all_moves(setup, setup.free_steps), setup.components.die
    rolled = all_moves(setup, [step for step in range(-die, die + 1) if step])
    everything = meaning(Rule("", ""), possible, setup)
    board, judge = Board(setup.components), Judge(setup.deck, setup.components)
    openings = list(board.choices(setup.free_steps))
    firsts: dict[frozenset[Moves], Rule] = {}
    for bit, rule in enumerate(setup.deck):
        meant = meaning(rule, possible, setup)
        first = firsts.setdefault(meant, rule)
        if not meant:
            cause, hint = _obstacle(list(obeying(rule, possible, setup)), setup)
            yield _about(rule, "error", "impossible-rule", f"no move can obey it: {cause}", hint)
        elif meant == everything:
            hint = "Give it a condition that some moves fail."
            yield _about(rule, "warning", "always-obeyed", "every move obeys it", hint)
        elif setup.settings.roll_die and not meaning(rule, rolled, setup):
            message = f"no move can obey it with roll_die, since the die rolls 1 to {die}"
            hint = "Change its distance or the die, or leave this card out."
            yield _about(rule, "warning", "impossible-rule", message, hint)
        elif first is not rule:
            message = f"exactly the same moves obey {first.name}"
            hint = "Change one of them, or make them one row with more copies."
            yield _about(rule, "warning", "duplicate-rule", message, hint, first.id)
        elif not judge.obeying(bit, board, openings):
            message = "no move obeys it at the start, so its owner may have no first move"
            hint = "Change the rule, or the pieces' `starts_on`."
            yield _about(rule, "warning", "no-first-move", message, hint)


def _obstacle(remains: list[Moves], setup: BoardSetup) -> tuple[str, str]:
    components = setup.components
    if not any(each.piece_types for each in remains):
        return "the set has no such piece", "Change its piece or attribute."
    if not any(each.routes for each in remains):
        nearest = 1 if setup.settings.visible_change else 0
        reach = f"A piece moves {nearest} to {components.longest_move} squares."
        hint = f"Change its distance, direction or squares. {reach}"
        return "the board has no such square or journey", hint
    hint = (
        f"The set has {components.piece_count} pieces, and from_crowd counts the one that leaves."
    )
    return "the squares can never be so crowded, or so empty", hint


def _off_limits(piece: Piece) -> Iterator[Finding]:
    """In its sentence, its name, or a column that would make them a condition."""
    printed = [("its sentence", piece.text)]
    for header, text in piece.fields.items():
        if variable_name(header) == "name":
            printed.append(("its name", text))
        elif text.strip():
            printed.append((f"the column {header!r}", header))
    for where, text in printed:
        if found := OFF_LIMITS.search(text):
            message = f"{piece.id}: {where} mentions players or tokens ({found[0]!r})"
            yield Finding(
                "warning", "mentions-players", message, OFF_LIMITS_HINT, piece.place, (piece.id,)
            )


def _about(
    rule: Rule, severity: Severity, code: str, message: str, hint: str, *others: str
) -> Finding:
    return Finding(severity, code, f"{rule.name}: {message}", hint, rule.place, (rule.id, *others))
