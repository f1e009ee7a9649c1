"""Ctrl-C, as a terminal sends it: to every process in the command's group."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.support.race import RACE

pytestmark = [
    pytest.mark.usefixtures("race_installed"),
    pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX terminals and process groups"),
]


@pytest.fixture
def endless():
    """Starts a run that cannot finish, and waits for its progress bar to move."""
    import pty

    terminal, its_end = pty.openpty()
    processes = []

    def start(*arguments):
        command = [sys.executable, "-c", "from generator.cli import main; main()", *arguments]
        process = subprocess.Popen(
            [*command, RACE, "--games", "1000000000", "--json"],
            stdout=subprocess.PIPE,
            stderr=its_end,
            env={**os.environ, "TERM": "xterm"},
            start_new_session=True,
            # A test run in the background inherits an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        processes.append(process)
        os.close(its_end)
        shown = b""
        # The bar gives a time to go once some games have come back.
        while not re.search(rb"\d:\d\d:\d\d", shown):
            shown += os.read(terminal, 4096)
        return process, terminal

    yield start
    for process in processes:
        process.kill()
    os.close(terminal)


def rest_of(terminal):
    """Ends only when every process that holds the terminal has gone."""
    shown = b""
    with suppress(OSError):
        while more := os.read(terminal, 4096):
            shown += more
    return shown.decode()


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_gives_the_results_so_far(endless, jobs):
    process, terminal = endless("simulate", "--jobs", jobs)
    os.killpg(process.pid, signal.SIGINT)
    result = json.loads(process.communicate(timeout=60)[0])
    shown = rest_of(terminal)
    assert process.returncode == 130
    assert result["interrupted"] and result["games"] > 0
    assert sum(result["wins"]) == result["finished"]
    assert "Stopped early" in shown and "Traceback" not in shown


def test_workers_do_not_outlive_a_command_that_is_killed(endless):
    process, terminal = endless("simulate", "--jobs", "2")
    process.kill()
    assert "Traceback" not in rest_of(terminal)
