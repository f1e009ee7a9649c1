"""Writes a plan out as a template. A header or a cell can only ever land in it as text."""

import keyword
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, partial

import jinja2

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.length import MM
from generator.core.words import variable_name
from generator.layout.automatic.columns import ColumnSurvey
from generator.layout.automatic.palette import PLAIN
from generator.layout.automatic.plan import BRIEF, CardPlan
from generator.layout.automatic.quoting import as_typed, jinja_text, yaml_text

_RESERVED = {
    *keyword.kwlist,
    *("game", "piece", "row", "low_ink", "on_card", "self", "true", "false", "none"),
    *("accent", "palette", "deep", "pale", "on_accent", "brief"),
}


def write_template(plan: CardPlan, headers: Iterable[str]) -> str:
    uses = Counter(map(variable_name, headers))

    def name(column: ColumnSurvey) -> str:
        """The expression for a column's cell."""
        plain = variable_name(column.header)
        if re.fullmatch("[a-z][a-z0-9_]*", plain) and uses[plain] == 1 and plain not in _RESERVED:
            return plain
        return f"row[{jinja_text(column.header)}]"

    return _outline("picture" if plan.is_all_picture else "card").render(
        plan=plan, name=name, names=partial(map, name), plain_colour=PLAIN, brief=BRIEF
    )


@cache
def _outline(name: str) -> jinja2.Template:
    # These brackets leave {{ and }} free for the template that is being written.
    environment = jinja2.Environment(
        "<%", "%>", "<<", ">>", "<#", "#>", trim_blocks=True, lstrip_blocks=True,
        keep_trailing_newline=True, undefined=jinja2.StrictUndefined,
    )  # fmt: skip
    environment.filters |= {"mm": _mm, "pt": _pt, "yaml": yaml_text, "literal": as_typed}
    source = (BUNDLED_TEMPLATES / "automatic" / f"{name}.yaml.j2").read_text(encoding="utf-8")
    return environment.from_string(source)


def _mm(points: float) -> str:
    return f"{round(float(points / MM), 1):g}mm"


def _pt(points: float) -> str:
    return f"{points:g}pt"
