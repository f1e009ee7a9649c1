"""Fuzzes for longer than the tests do. Run: python -m tests.fuzz 0-999 [READER...]"""

import signal
import sys
import time
import traceback
from contextlib import chdir
from tempfile import TemporaryDirectory

from tests.fuzz.trials import TRIALS, attempt

_CPU_SECONDS = 10


class _Hang(BaseException):
    """Not an Exception, which a reader might take for damage."""


def _give_up(*_):
    raise _Hang


def fuzz(reader: str, seeds: range) -> int:
    """Prints the first seed of each fault, and gives how many faults there were."""
    faults, accepted, started = set(), 0, time.process_time()
    for seed in seeds:
        with TemporaryDirectory() as folder, chdir(folder):
            signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)
            try:
                accepted += attempt(reader, seed)
            except (Exception, _Hang) as error:
                frames = traceback.extract_tb(error.__traceback__)
                ours = [each for each in frames if "generator" in each.filename] or frames
                if (fault := (type(error), ours[-1].filename, ours[-1].lineno)) not in faults:
                    faults.add(fault)
                    print(f"{reader} {seed}: {error!r:.200}", flush=True)
                    print(*traceback.format_list(ours[-2:]), sep="", flush=True)
            signal.setitimer(signal.ITIMER_PROF, 0)
    counts = f"{len(seeds)} tried, {accepted} accepted, {len(faults)} faults"
    print(f"{reader}: {counts}, {time.process_time() - started:.0f} s", flush=True)
    return len(faults)


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, _give_up)
    first, _, last = sys.argv[1].partition("-")
    seeds = range(int(first), int(last or first) + 1)
    sys.exit(bool(sum(fuzz(reader, seeds) for reader in sys.argv[2:] or TRIALS)))
