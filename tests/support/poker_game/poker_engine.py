"""Kuhn poker: the least that a package needs to add a game with secrets to Cutsheet.

Everyone pays a chip and is dealt a card. In turn, each passes or bets one more. After a bet, each
of the others may match it. The highest card of those who paid most takes the pot.
"""

from dataclasses import replace
from random import Random

from generator import (
    Chance,
    Findings,
    Game,
    GameRules,
    GameState,
    Measure,
    Outcome,
    Picture,
    Pile,
    PileCard,
    PrintedFace,
    Readout,
    Sample,
    Schema,
    SearchBudget,
    Subject,
    validate,
)


class Options(Schema):
    players: int = 2


class Card(Schema):
    id: str
    name: str
    rank: int


class Poker(GameState[str]):
    def __init__(self, players: int, deck: list[Card], said: tuple[str, ...] = ()) -> None:
        """The first cards of the deck are the players' own."""
        self.players, self.deck, self.said = players, deck, said
        self.player, self.round, self.outcome = len(said) % players, 1, None

    def legal(self) -> list[str]:
        return ["pass", "bet"]

    def play(self, action: str, chance: Chance) -> None:
        self.said += (action,)
        self.player = len(self.said) % self.players
        opened = self.said.index("bet") if "bet" in self.said else 0
        if len(self.said) == opened + self.players:
            paid = self._paid()
            winner = max(range(self.players), key=lambda seat: (paid[seat], self.deck[seat].rank))
            scores = tuple(sum(paid) * (seat == winner) - each for seat, each in enumerate(paid))
            ending = "showdown" if paid.count(max(paid)) > 1 else "fold"
            self.outcome = Outcome((winner,), scores, f"It ended in a {ending}.", ending)

    def _paid(self) -> list[int]:
        return [1 + ("bet" in self.said[seat :: self.players]) for seat in range(self.players)]

    def copy(self) -> "Poker":
        copied = Poker(self.players, self.deck.copy(), self.said)
        copied.outcome = self.outcome
        return copied

    def write(self, action: str) -> str:
        return action

    def describe(self, action: str, seat: int | None = None) -> str:
        answering = {"pass": "Fold", "bet": "Match the bet"}
        return answering[action] if "bet" in self.said else action.capitalize()

    def view(self, seat: int) -> object:
        return self.deck[seat].id, self.said

    def redealt(self, seat: int, random: Random) -> "Poker":
        copied = self.copy()
        own = copied.deck.pop(seat)
        copied.deck.sort(key=lambda card: card.id)  # Their true order must leave no trace.
        random.shuffle(copied.deck)
        copied.deck.insert(seat, own)
        return copied

    def picture(self, seat: int | None = None) -> Picture:
        hands = []
        for owner, card in enumerate(self.deck[: self.players]):
            face_up = PileCard(card.name, PrintedFace("cards", card.id))
            hands.append(Pile("Hand", [face_up if seat in (None, owner) else PileCard()], owner))
        paid = [Readout("Paid", chips, owner) for owner, chips in enumerate(self._paid())]
        return Picture(captions=[", ".join(self.said)], piles=hands, readouts=paid)

    def samples(self) -> list[Sample]:
        held = enumerate(self.deck[: self.players])
        return [Sample("won", card.id, seat in self.outcome.winners) for seat, card in held]


class PokerRules(GameRules):
    search_budget = SearchBudget(playouts=30)

    def __init__(self, players: int, cards: list[Card]) -> None:
        self.players, self.cards = players, cards
        self.essence = players, [(card.id, card.rank) for card in cards]
        subjects = tuple(Subject(card.id, card.name) for card in cards)
        self.measures = [Measure("won", "Which cards win?", "won", subjects)]

    def start(self, chance: Chance) -> Poker:
        deck = self.cards.copy()
        chance.shuffle(deck, name=lambda card: card.id)
        return Poker(self.players, deck)


class PokerPlugin:
    def prepare(self, game: Game, findings: Findings) -> Game:
        options = validate(Options, game.rules, lambda *key: game.place_of("rules", *key), findings)
        cards = []
        for _, piece in game.pieces():
            fields = {key: text for key, text in piece.fields.items() if key in Card.model_fields}
            cards.append(validate(Card, fields, lambda *_, at=piece.place: at, findings, piece.id))
        rules = PokerRules((options or Options()).players, list(filter(None, cards)))
        if len(rules.cards) < rules.players:
            hint = "Add a card for each player."
            findings.error("bad-value", "there are too few cards", hint, game.place_of("rules"))
        return replace(game, setup=rules)

    def review(self, game: Game, findings: Findings) -> None:
        """It has no faults that can be seen without playing it."""

    def rules(self, game: Game) -> PokerRules:
        return game.setup


plugin = PokerPlugin()
