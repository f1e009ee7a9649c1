"""Regular expressions that are compiled when first used.

One with a wide range of Unicode, or that ignores case, takes milliseconds to compile, and most
commands never use most of ours.
"""

import re
from typing import cast


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        value = vars(self)[name] = getattr(re.compile(self._source, self._flags), name)
        return value


def deferred(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`. Call its methods: the functions of `re` do not take it."""
    return cast("re.Pattern[str]", _Deferred(source, flags))
