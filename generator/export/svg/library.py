"""svgwrite, loaded without two modules that make up most of its cost and that we never call on.

One fetches fonts from the web, and brings TLS and e-mail with it. The other validates paths.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType

__all__ = ["Drawing"]


@contextmanager
def _postponed(module: str, *functions: str) -> Iterator[None]:
    """Whoever imports these in the block gets functions that import the real ones when called."""
    if module in sys.modules or threading.active_count() > 1:  # Another thread may want it all.
        yield
        return

    def call(function: str, *arguments: object) -> object:
        return getattr(import_module(module), function)(*arguments)

    stand_in = sys.modules[module] = ModuleType(module)
    vars(stand_in).update({each: partial(call, each) for each in functions})
    try:
        yield
    finally:
        del sys.modules[module]


_VALIDATORS = "is_valid_transferlist", "is_valid_pathdata", "is_valid_animation_timing"
with _postponed("urllib.request", "urlopen"), _postponed("svgwrite.data.svgparser", *_VALIDATORS):
    from svgwrite import Drawing
