"""The rows that `combine` stands for: one for each suit with each rank."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from generator.core.limits import CELL_LENGTH, CELLS, ROWS
from generator.core.words import slug


def combined_rows(columns: Mapping[str, Sequence[str]]) -> Iterator[dict[str, str]]:
    """The last column changes fastest. Hearts and A make the id `hearts-a`, named `Hearts A`."""
    count = math.prod(map(len, columns.values()))
    ROWS.enforce(count, "this combination")
    CELLS.enforce(count * len(columns), "this combination")
    for values in columns.values():
        CELL_LENGTH.enforce(max(map(len, values)), "a value")
    named = any(slug(column) in ("name", "title") for column in columns)
    uses: Counter[str] = Counter()
    for values in product(*columns.values()):
        stem = "-".join(filter(None, map(_id_part, values))) or "card"
        uses[stem] += 1
        row = {"id": stem if uses[stem] == 1 else f"{stem}-{uses[stem]}"}
        if not named:
            row["name"] = " ".join(filter(None, values))
        yield row | dict(zip(columns, values, strict=True))


def _id_part(value: str) -> str:
    """A symbol such as ♥ goes by its name."""
    return slug(value) or slug(" ".join(unicodedata.name(each, "") for each in value[:1]))
