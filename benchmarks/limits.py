"""Tries input past each limit, within 1 GiB and 10 s. Run: python -m benchmarks.limits [WORD...]

With words, it tries only the cases whose titles hold one.
"""

import multiprocessing
import os
import re
import resource
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from tempfile import TemporaryDirectory

from benchmarks import oversized, oversized_rules
from benchmarks.measure import CUTSHEET, finished, print_table
from benchmarks.oversized import Arguments

CASES = oversized.CASES | oversized_rules.CASES
_MEBIBYTES, _SECONDS = 1024, 10
_LIMIT_NAMED = re.compile(r"(?:past the|the game is for) (.*?)(?: limit|, not)|endless-turn")


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (_MEBIBYTES * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (2 * _SECONDS,) * 2)


def _write(title: str, folder: str) -> Arguments:
    with chdir(folder):
        return CASES[title]()


def _tried(title: str) -> tuple[str, float, float]:
    """The limit that its refusal names, if any, and the processor time and memory that took."""
    # A child's peak memory starts from its parent's, so the input is made in another process.
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as writer,
    ):
        child = subprocess.Popen(
            [CUTSHEET, *writer.submit(_write, title, folder).result()],
            cwd=folder,
            env=os.environ | {"no_proxy": "127.0.0.1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=_cap,
        )
        with child:
            assert child.stdout
            said = child.stdout.read().decode()
            cpu, mebibytes = finished(child)
    named = _LIMIT_NAMED.search(said) if child.returncode == 1 else None
    if not named or "Traceback" in said:
        print(f"{title}: no limit was named (exit status {child.returncode})\n{said[-500:]}")
        return "", cpu, mebibytes
    return named[1] or named[0], cpu, mebibytes


def main(words: list[str]) -> None:
    titles = [title for title in CASES if not words or any(word in title for word in words)]
    rows, failed = [], []
    for title in titles:
        named, cpu, mebibytes = _tried(title)
        rows.append((title, named, f"{cpu:.1f}", f"{mebibytes:.0f}"))
        failed += [title] * (not named or cpu > _SECONDS or mebibytes > _MEBIBYTES)
    print_table(("Input", "Limit named", "CPU s", "MiB"), *rows)
    if failed:
        raise SystemExit(f"not refused in time: {'; '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
