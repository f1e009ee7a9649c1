import json
import shutil
import socket
import sys

import pytest
from distributed import LocalCluster

from generator.core.findings import Findings
from generator.pipeline import open_game, playable_rules
from generator.simulate import cluster, runner
from generator.simulate.series import RunSettings
from tests.support.cli import copy_bundled, run
from tests.support.race import RACE

pytestmark = pytest.mark.usefixtures("race_installed")

SWEEP = ("sweep", RACE, "--vary", "rules.goal=6,9", "--games", 60, "--max-rounds", 20, "--json")


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 60)


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )


def test_a_cluster_gives_the_same_results_without_the_games_files(tmp_path):
    folder, findings = copy_bundled("psi", tmp_path), Findings()
    psi = [playable_rules(open_game(str(folder), findings), findings)]
    shutil.rmtree(folder)
    settings = RunSettings(games=6, bots=("greedy",), max_rounds=20)
    with local_cluster(2) as dask:
        there = run(*SWEEP, "--scheduler", dask.scheduler_address)
        assert dask.scheduler.n_tasks > 0
        with cluster.cluster_workers(dask.scheduler_address) as workers:
            (simulation,) = runner.run(psi, settings, workers)
    assert (there.exit_code, there.stdout) == (0, run(*SWEEP, "--jobs", 1).stdout)
    assert simulation.total == runner.run(psi, settings)[0].total


def test_a_cluster_without_workers_is_reported(monkeypatch):
    check = cluster._check_workers

    def check_in_haste(*arguments):
        monkeypatch.setattr(cluster, "PATIENCE", 0.3)
        check(*arguments)

    monkeypatch.setattr(cluster, "_check_workers", check_in_haste)
    with local_cluster(0) as dask:
        result = run(*SWEEP, "--scheduler", dask.scheduler_address)
    assert result.exit_code == 1
    assert "has no workers" in result.stderr


def test_a_cluster_that_loses_its_last_worker_gives_what_it_has(monkeypatch):
    add = runner._Job.add
    with local_cluster(1) as dask:

        def add_then_lose_the_worker(job, batch):
            add(job, batch)
            monkeypatch.setattr(cluster, "PATIENCE", 1)
            dask.scale(0)

        monkeypatch.setattr(runner._Job, "add", add_then_lose_the_worker)
        many = ("--games", 10**9, "--json", "--scheduler", dask.scheduler_address)
        result = run("simulate", RACE, *many)
    assert result.exit_code == 1
    assert "lost its last worker [worker-lost]" in result.stderr
    played = json.loads(result.stdout)
    assert played["interrupted"] and played["games"] > 0


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        result = run(*SWEEP, "--scheduler", address)
    assert result.exit_code == 1
    assert f"no Dask scheduler answered at {address}" in result.stderr


def test_a_cluster_with_another_version_is_refused(tmp_path, monkeypatch):
    (tmp_path / "cutsheet-99.dist-info").mkdir()
    (tmp_path / "cutsheet-99.dist-info/METADATA").write_text("Name: cutsheet\nVersion: 99\n")
    with local_cluster(1) as dask:
        monkeypatch.syspath_prepend(tmp_path)
        result = run(*SWEEP, "--scheduler", dask.scheduler_address)
    assert result.exit_code == 1
    assert "this is Cutsheet 99, but the cluster has" in result.stderr


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:port", "bogus://", "127.0.0.1"])
def test_a_malformed_address_is_refused(address):
    result = run(*SWEEP, "--scheduler", address)
    assert result.exit_code == 1
    assert "is not the address of a Dask scheduler" in result.stderr


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run(*SWEEP, "--scheduler", "unused")
    assert result.exit_code == 1
    assert "cutsheet[cluster]" in result.stderr
