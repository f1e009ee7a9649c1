"""What the commands that have bots play share: opening a version of a game, and running it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator.app.flags import Location, UsageError, names_in
from generator.app.opening import choices_of, source_of
from generator.app.options import BotsRequest, GameRequest
from generator.check.acceptance import sift
from generator.core.findings import NOWHERE, BadValue, Finding, Findings
from generator.core.progress import Meter
from generator.load.game import load_game
from generator.load.records import RecordedVersion
from generator.model.game import Game
from generator.pipeline import playable_rules, prepare_game, review_game
from generator.simulate.report.examples import GameVersion
from generator.simulate.rules import GameRules
from generator.simulate.runner import run
from generator.simulate.series import RunSettings, plan
from generator.simulate.simulation import Simulation
from generator.simulate.sweep import Runner
from generator.simulate.workers import Workers, local_workers


class Opened(NamedTuple):
    game: Game
    rules: GameRules
    version: GameVersion


def open_version(request: BotsRequest, findings: Findings, label: str = "") -> Opened:
    # Found out now, this does not cost a long run its results.
    if request.report and Path(request.report).is_dir():
        raise UsageError(f"{request.report} is a folder. Name a file.", "--report")
    check_records_folder(request.records)
    return open_playable(request, findings, label)


def check_records_folder(folder: Location | None) -> None:
    if folder and Path(folder).is_file():
        raise UsageError(f"{folder} is a file. Name a folder.", "--records")


def open_playable(request: GameRequest, findings: Findings, label: str = "") -> Opened:
    source, choices = source_of(request), choices_of(request)
    as_read = load_game(source, findings, choices)
    game = prepare_game(as_read, findings)
    rules = playable_rules(game, findings)
    version = GameVersion(
        source,
        RecordedVersion(choices.variant, choices.settings),
        _fingerprint(as_read),
        tuple(folder.as_posix() for folder in choices.allow),
        label,
    )
    return Opened(game, rules, version)


def _fingerprint(game: Game) -> str:
    """Of the data as it was read, so that a later release of its engine does not change it."""
    pieces = [
        (component.id, each.id, each.copies, each.fields) for component, each in game.pieces()
    ]
    keywords = {word: keyword.means for word, keyword in game.keywords.items()}
    data = json.dumps([game.rules, game.data, game.play, keywords, pieces], sort_keys=True)
    return sha256(data.encode()).hexdigest()[:8]


def series_settings(request: BotsRequest, alternate_seats: bool) -> RunSettings:
    bots = tuple(bot for names in names_in(request.bots) for bot in names.split())
    return RunSettings(request.games, bots, alternate_seats, request.seed, request.max_rounds)


@contextmanager
def runner(request: BotsRequest, meter: Meter, findings: Findings) -> Iterator[Runner]:
    def run_with_progress(versions: Sequence[GameRules], settings: RunSettings) -> list[Simulation]:
        try:
            plan(versions, settings)
        except BadValue as problem:
            raise UsageError(f"{problem.message}. {problem.hint}", "--bots") from None
        with meter("Playing") as progress:
            played = run(versions, settings, workers, progress)
        if played[0].workers_lost:
            message = f"the cluster at {request.scheduler} lost its last worker"
            hint = "Start some with `dask worker`, and run this again for the full results."
            findings.error("worker-lost", message, hint, NOWHERE)
        return played

    with _workers(request) as workers:
        yield run_with_progress


def reviewing(run: Runner, opened: Iterable[Opened]) -> Runner:
    """Adds what `check` finds in each version's data: no game shows that a card is dominated."""
    faults = {id(each.rules): faults_in(each.game) for each in opened}
    return lambda versions, settings: [
        replace(played, faults=faults[id(played.rules)]) for played in run(versions, settings)
    ]


def faults_in(game: Game) -> tuple[Finding, ...]:
    findings = Findings()
    review_game(game, findings)
    return tuple(each for each in sift(game, findings).standing if each.severity != "note")


def _workers(request: BotsRequest) -> AbstractContextManager[Workers]:
    if request.scheduler is None:
        return local_workers(request.jobs)
    # Given no address, Dask would start a cluster of its own.
    if not request.scheduler.strip():
        raise UsageError("the address is empty", "--scheduler")
    from generator.simulate.cluster import cluster_workers

    return cluster_workers(request.scheduler.strip())
