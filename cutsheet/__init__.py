"""Cutsheet for scripts, notebooks and CI jobs: `cutsheet.build("psi", paper="a4").folder`.

Each function is a command, and its keywords are that command's flags. See docs/python.md.
"""

from generator.app import requests as _requests
from generator.app.build import BuiltKit
from generator.app.build import build as _build
from generator.app.check import Checked
from generator.app.check import check as _check
from generator.app.compare import compare as _compare
from generator.app.export import export as _export
from generator.app.options import GameRequest as _GameRequest
from generator.app.phrases import Phrasebook
from generator.app.phrases import phrases as _phrases
from generator.app.played import Played
from generator.app.pull import Pulled
from generator.app.pull import pull as _pull
from generator.app.results import Written
from generator.app.scripting import CutsheetError, for_scripts, saving
from generator.app.show import Shown
from generator.app.show import show as _show
from generator.app.simulate import simulate as _simulate
from generator.app.stats import Stats
from generator.app.stats import stats as _stats
from generator.app.sweep import sweep as _sweep
from generator.core.findings import Finding

build = for_scripts(_requests.BuildRequest, _build)
check = for_scripts(_requests.CheckRequest, _check)
show = for_scripts(_GameRequest, _show)
phrases = for_scripts(_GameRequest, _phrases)
pull = for_scripts(_requests.PullRequest, _pull)
stats = for_scripts(_requests.StatsRequest, _stats)
export = for_scripts(_requests.ExportRequest, _export)
simulate = for_scripts(_requests.SimulateRequest, saving(_simulate))
compare = for_scripts(_requests.CompareRequest, saving(_compare))
sweep = for_scripts(_requests.SweepRequest, saving(_sweep))

__all__ = [
    "BuiltKit",
    "Checked",
    "CutsheetError",
    "Finding",
    "Phrasebook",
    "Played",
    "Pulled",
    "Shown",
    "Stats",
    "Written",
    "build",
    "check",
    "compare",
    "export",
    "phrases",
    "pull",
    "show",
    "simulate",
    "stats",
    "sweep",
]
