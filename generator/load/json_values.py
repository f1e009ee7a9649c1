"""Measures JSON before it is parsed, since two bytes of it can take eighty of memory."""

from itertools import islice

from generator.core.limits import Limit
from generator.core.patterns import deferred

STRING = r'"(?:[^"\\]++|\\.?)*+"?'
"""A pattern for one of JSON's texts, even if it is never closed."""

_UP_TO_A_VALUE = deferred(rf'(?:{STRING}|[^",\[{{]++)*+(?:[,\[{{]|\Z)')


def enforce_values(text: str, limit: Limit, what: str) -> None:
    """Each value follows a comma or a bracket. Most files have too few of those to need a look."""
    may_pass = sum(map(text.count, ",[{")) > limit.most
    if may_pass and any(islice(_UP_TO_A_VALUE.finditer(text), limit.most + 1, None)):
        raise limit.refusal(what)
