"""Opens Board: The Game with changes, and seats players at it with rules of the test's choosing."""

from functools import cache
from random import Random

from generator import pipeline
from generator.core.bundled import BUNDLED_CONTENT
from generator.core.findings import Findings
from generator.games.board import plugin
from generator.games.board.engine.board import Move
from generator.games.board.engine.match import BoardMatch
from generator.layout.wording import word_pieces
from generator.load.game import load_game
from generator.load.overrides import apply_changes, parse_setting
from tests.support.cli import copy_bundled

BOARD = str(BUNDLED_CONTENT / "board")


@cache
def _as_written():
    return load_game(BOARD, Findings())


def as_read(*settings):
    """The game after `--set`. A setting that names no section is about a sample rule."""
    sections = ("rules.", "tokens.", "slips.")
    keys = [each if each.startswith(sections) else f"sample-rules.{each}" for each in settings]
    findings = Findings()
    game = apply_changes(_as_written(), map(parse_setting, keys), findings)
    findings.stop_on_errors()
    return game


def opened(*settings, findings=None):
    findings = Findings() if findings is None else findings
    return word_pieces(plugin.prepare(as_read(*settings), findings), findings)


@cache
def rules_of(*settings):
    findings = Findings()
    return pipeline.playable_rules(opened(*settings, findings=findings), findings).inner


def reviewed(*settings):
    findings = Findings()
    plugin.review(opened(*settings, findings=findings), findings)
    return list(findings)


def blank_rule(card="retreat", **cells):
    """Settings that clear every condition of a card but these."""
    columns = "verb piece attribute distance direction from_square to_square from_crowd to_crowd"
    return tuple(f"{card}.{column}={cells.get(column, '')}" for column in columns.split())


def sentence(card, *settings):
    pieces = opened(*settings).component("sample-rules").pieces
    return next(piece.text for piece in pieces if piece.id == card)


def edited(folder, name, old, new):
    """A copy of the game with one piece of text replaced."""
    game = copy_bundled("board", folder)
    text = (game / name).read_text(encoding="utf-8")
    assert old in text
    (game / name).write_text(text.replace(old, new), encoding="utf-8")
    return game


def legal_moves(match):
    choices = match.view().choices
    return [Move(piece, verb, where) for piece, verb, wheres in choices for where in wheres]


class Table(BoardMatch):
    """A seat for each card named. Moves are written `pawn 2 +3`, `pawn 2 off` and `pawn on 5`."""

    def __init__(self, cards, *settings, seed=0):
        cards = cards.split()
        rules = rules_of(f"rules.players={len(cards)}", *settings)
        ids = [rule.id for rule in rules.setup.deck]
        self.chance = Random(seed)
        dealt = [ids.index(card) for card in cards]
        super().__init__(rules.setup, rules.judge, rules.bands, dealt, self.chance)

    def offered(self, words):
        """The legal moves that fit. A kind of piece may follow its colour: `white-pawn`."""
        name, first, second = words.split()
        if first == "on":
            origin, verb, where = None, "place", int(second) - 1
        else:
            origin = int(first) - 1
            verb, where = ("remove", origin) if second == "off" else ("move", int(second))

        def is_named(piece):
            each = self.board.type_of(piece)
            return set(name.split("-")) <= {each.kind, *each.attributes}

        return [
            move
            for move in legal_moves(self)
            if (self.board.standing[move.piece], move.verb, move.where) == (origin, verb, where)
            and is_named(move.piece)
        ]

    def make(self, *moves):
        """Returns the seats, from 1, that paid for the last move."""
        for words in moves:
            self.play(self.offered(words)[0], self.chance)
        return [int(seat) for seat in self.record()[-1].partition("|")[2].split()]

    def skip_first_turns(self):
        """Leaves the pieces where they start."""
        self.turns = len(self.seats)
        self._begin_turn(self.chance)
        return self
