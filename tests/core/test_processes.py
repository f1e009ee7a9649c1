import os
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor

import pytest

from generator.core.processes import ProcessPool


def test_long_replies_errors_and_prints_all_come_back_right():
    with ProcessPool(2) as pool:
        printing, long = pool.submit(print, "noise", flush=True), pool.submit(bytes, 5_000_000)
        assert (printing.result(), long.result()) == (None, bytes(5_000_000))
        with pytest.raises(ValueError, match="'x'"):
            pool.submit(int, "x").result()
        assert os.getpid() not in {pool.submit(os.getpid).result() for _ in range(4)}


def test_a_worker_that_dies_fails_its_calls():
    with ProcessPool(1) as pool:
        for call in pool.submit(os._exit, 1), pool.submit(len, bytes(5_000_000)):
            assert isinstance(call.exception(), BrokenExecutor)


def test_leaving_the_block_drops_the_work_in_hand():
    with ProcessPool(1) as pool:
        endless = [pool.submit(time.sleep, 10**6) for _ in range(2)]
    assert all(each.cancelled() or each.exception() for each in endless)


def test_a_script_with_no_main_guard_runs_once(tmp_path):
    (tmp_path / "script.py").write_text(
        "from generator.core.processes import ProcessPool\n"
        "print('started')\n"
        "with ProcessPool(2) as pool:\n"
        "    print(*pool.map(abs, [-1, -2, -3]))\n"
    )
    done = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("started\n1 2 3\n", "")
