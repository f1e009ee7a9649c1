"""Which games a run plays: who sits where, how often, and on which seeds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from generator.core.findings import BadValue, did_you_mean
from generator.core.words import counted, listed
from generator.simulate.rules import GameRules, Matchup, matchups_of


@dataclass(frozen=True, slots=True)
class RunSettings:
    games: int = 1000
    bots: tuple[str, ...] = ()
    """Repeated until every seat is filled. With none, the game's own match-ups are played."""
    alternate_seats: bool = False
    seed: int = 0
    max_rounds: int = 200


@dataclass(frozen=True, slots=True)
class Series:
    """Games between the same bots, under the same rules. Each is fixed by its index."""

    rules: GameRules
    id: str
    """The same in every version of the game, whatever its number of players."""
    bots: tuple[str, ...]
    games: int
    alternates: bool
    seed: int
    max_rounds: int

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.bots))

    @property
    def title(self) -> str:
        """`greedy v greedy`, `6 × learner`, `2 × copier and 2 × random`."""
        if len(self.bots) == 2:
            return " v ".join(self.bots)
        seats = Counter(self.bots).items()
        return listed(name if count == 1 else f"{count} × {name}" for name, count in seats)

    @property
    def probes(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if self.rules.bots[name].probe)

    @property
    def opponents(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name not in self.probes)

    @property
    def tested_probes(self) -> tuple[str, ...]:
        """The exploit probes that have an ordinary opponent to beat them."""
        return self.probes if self.opponents else ()

    @property
    def seats_are_comparable(self) -> bool:
        """Otherwise a stronger bot would pass for a favoured seat."""
        return len(self.bots) > 1 and (self.alternates or len(self.names) == 1)

    @property
    def is_fair_contest(self) -> bool:
        """Whether unlike bots meet, and each sits in every seat."""
        return self.alternates and len(self.names) > 1

    def seating(self, index: int) -> tuple[str, ...]:
        turn = index % len(self.bots) if self.alternates else 0
        return self.bots[turn:] + self.bots[:turn]

    def chance(self, index: int, user: str) -> Random:
        """Each user has its own stream, so that a rule change disturbs as little as it can."""
        return Random(f"{self.seed}/{self.id}/{index}/{user}")


def plan(versions: Sequence[GameRules], settings: RunSettings) -> list[tuple[Series, ...]]:
    """For each match-up that all versions share, its series in each of them."""
    offers = [_matchups(rules, settings.bots) for rules in versions]
    shared = [key for key in offers[0] if all(key in offer for offer in offers)]
    if not shared:
        raise BadValue("there is no match-up to play", "Name the bots with --bots.", "no-matchup")
    shares = share_out(settings.games, [offers[0][key].weight for key in shared])
    alternates = settings.alternate_seats or not settings.bots
    return [
        tuple(
            Series(
                rules, key, offer[key].bots, games, alternates, settings.seed, settings.max_rounds
            )
            for rules, offer in zip(versions, offers, strict=True)
        )
        for key, games in zip(shared, shares, strict=True)
        if games
    ]


def share_out(games: int, weights: Sequence[int]) -> list[int]:
    """Whole shares that add up to `games`, by largest remainder."""
    exact = [divmod(games * weight, sum(weights)) for weight in weights]
    spare = games - sum(whole for whole, _ in exact)
    lucky = sorted(range(len(exact)), key=lambda index: -exact[index][1])[:spare]
    return [whole + (index in lucky) for index, (whole, _) in enumerate(exact)]


def _matchups(rules: GameRules, bots: tuple[str, ...]) -> dict[str, Matchup]:
    by_id: dict[str, Matchup] = {}
    for matchup in [Matchup(_fill_seats(rules, bots))] if bots else matchups_of(rules):
        key = "-".join(dict.fromkeys(matchup.bots))
        by_id[f"{key}-{len(by_id) + 1}" if key in by_id else key] = matchup
    return by_id


def _fill_seats(rules: GameRules, bots: tuple[str, ...]) -> tuple[str, ...]:
    for name in bots:
        if name not in rules.bots:
            hint = did_you_mean(name, rules.bots)
            raise BadValue(f"this game has no bot named {name!r}", hint, "unknown-bot")
    if len(bots) > rules.players:
        message = f"{len(bots)} bots were named for {counted(rules.players, 'seat')}"
        raise BadValue(message, "Name one for each seat, or fewer to repeat.", "too-many-bots")
    return tuple(islice(cycle(bots), rules.players))
