import random
import tempfile
import tracemalloc

from generator.core import spool


def test_data_comes_back_whole_and_is_not_held_meanwhile(monkeypatch):
    monkeypatch.setattr(spool, "_FULL_BYTES", 1_000_000)
    tracemalloc.start()
    readers = [spool.set_aside(random.Random(seed).randbytes(300_000)) for seed in range(10)]
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 300_000
    for seed in (7, 0, 9, 7):
        assert readers[seed]() == random.Random(seed).randbytes(300_000)


def test_without_a_temporary_folder_it_stays_in_memory(monkeypatch, tmp_path):
    monkeypatch.setattr(spool, "_FULL_BYTES", 0)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert spool.set_aside(b"art" * 50_000)() == b"art" * 50_000
