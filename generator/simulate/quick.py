"""The short run that `check` plays: enough to prove a stall or an exploit, and nothing else."""

from dataclasses import replace

from generator.core.findings import Finding
from generator.simulate.faults import endless_turns, exploits, stalls
from generator.simulate.play import play_game
from generator.simulate.rules import GameRules, matchups_of
from generator.simulate.series import RunSettings, Series, plan, share_out
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.tally import Tally, observe

_MORE = "`cutsheet simulate` plays more games, and saves one that shows this."
_ENOUGH_ENDLESS = 2
"""Games with a turn that never ends. Each is slow to give up on, and more would prove no more."""


def quick_findings(rules: GameRules, games: int, seed: int) -> list[Finding]:
    """Plays in this process, and writes nothing."""
    quick = {matchup.bots for matchup in matchups_of(rules) if matchup.quick}
    if not (quick and games):
        return []
    settings = RunSettings(games=sum(each.weight for each in matchups_of(rules)), seed=seed)
    chosen = [series for (series,) in plan([rules], settings) if series.bots in quick]
    shares = share_out(games, [1] * len(chosen))
    results = (_play(replace(each, games=n)) for each, n in zip(chosen, shares, strict=True) if n)
    simulation = Simulation(rules, replace(settings, games=games), tuple(results))
    return [
        replace(verdict.finding, hint=f"{verdict.finding.hint} {_MORE}")
        for verdict in (*endless_turns(simulation), *exploits(simulation), *stalls(simulation))
    ]


def _play(series: Series) -> SeriesResult:
    tally, endless = Tally(), 0
    for index in range(series.games):
        game = play_game(series, index)
        tally += Tally.of([observe(index, game)])
        endless += game.loop is not None
        if endless == _ENOUGH_ENDLESS:
            return SeriesResult(replace(series, games=index + 1), tally)
    return SeriesResult(series, tally)
