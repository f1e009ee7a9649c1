"""What the readers of JSON share: a limit to hold before parsing, and advice after a failure."""

from itertools import islice
from json import JSONDecodeError

from generator.core.limits import Limit
from generator.core.patterns import deferred

STRING = r'"(?:[^"\\]++|\\.?)*+"?'
"""A pattern for one of JSON's texts, even if it is never closed."""

_UP_TO_A_VALUE = deferred(rf'(?:{STRING}|[^",\[{{]++)*+(?:[,\[{{]|\Z)')


def enforce_values(text: str, limit: Limit, what: str) -> None:
    """Two bytes of JSON can take eighty of memory. Each value follows a comma or a bracket."""
    may_pass = sum(map(text.count, ",[{")) > limit.most
    if may_pass and any(islice(_UP_TO_A_VALUE.finditer(text), limit.most + 1, None)):
        raise limit.refusal(what)


def hint_for(error: JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith("```"):
        return "Remove the ``` lines, which were copied with the example."
    if after.startswith(("//", "/*", "#")):
        return "Remove the comment: JSON has none."
    # Python 3.13 points at the comma, and earlier versions at the bracket.
    if (before.endswith(",") or after.startswith(",")) and after.lstrip(", \t\n")[:1] in ("]", "}"):
        return "Remove the comma after the last item."
    return "Check its commas and brackets, and that every text is in double quotes."
