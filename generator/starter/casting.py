"""Gives each column of a plan its part on a themed card."""

from collections.abc import Iterator, Sequence

from generator.core.words import slug
from generator.layout.automatic.columns import subject_of
from generator.layout.automatic.draft import LetValue
from generator.layout.automatic.formulas import RowFormulas, formula
from generator.layout.automatic.plan import CardPlan
from generator.layout.automatic.quoting import verbatim
from generator.layout.automatic.survey import ColumnSurvey
from generator.load.tables.values import is_colour_code, printed_length

_LONGEST_FIGURE, _LONGEST_LABEL = 4, 13
_MOST_STATS_WHEN_COMPACT = 3
_MOST_EMBLEMS = 12
_FEW_LETTERS = 90
_LANDS = ("land", "terrain", "habitat", "biome")
_EMBLEMS = {
    "sword": "attack weapon warrior fighter unit soldier",
    "shield": "defence defense armour armor guard tank",
    "flame": "fire dragon",
    "drop": "water",
    "ocean": "ocean sea",
    "leaf": "nature plant",
    "forest": "forest",
    "wheat": "field farm food",
    "mountain": "mountain earth",
    "snowflake": "ice frost",
    "sun": "light holy",
    "skull": "death undead shadow curse monster",
    "bolt": "action event energy lightning",
    "star": "spell magic mage",
    "gem": "item thing treasure artifact",
    "person": "character hero ally person",
    "house": "building place location",
    "coin": "money gold resource",
    "heart": "hearts heal support",
    "diamond": "diamonds",
    "clover": "clubs",
}
_SUGGESTED = {word: icon for icon, words in _EMBLEMS.items() for word in words.split()}
_NEUTRAL = (
    "start", "diamond", "hexagon", "moon", "triangle", "ring", "star", "crown", "tower", "key",
    "flag", "hourglass",
)  # fmt: skip


def cast_columns(plan: CardPlan, row: RowFormulas) -> dict[str, LetValue]:
    """The `let` of a themed front: `card`, after the look-ups that it needs."""

    def joined(columns: list[ColumnSurvey]) -> str:
        return row.joined(columns) if columns else ""

    def labelled(columns: Sequence[ColumnSurvey]) -> list[LetValue]:
        return [{"label": verbatim(each.label), "value": row.cell(each)} for each in columns]

    lands = [column for column in plan.all("stat") if column.is_called(_LANDS)]
    kinds, stats = plan.kinds + lands, _figures(plan, lands)
    look_ups: dict[str, LetValue] = {}
    card: dict[str, LetValue] = {
        "title": joined(plan.all("title", "numeral")),
        "cost": joined(plan.all("cost")),
        "type": joined(kinds),
        "art": joined(plan.all("image") if plan.is_illustrated else []),
        "rules": list(_rules(plan, row)),
        "flavour": joined(plan.all("flavour")),
        "stats": labelled(stats),
        "colour": "",
    }
    if colouring := plan.colouring:
        card["colour"], cell = row.cell(colouring), row.name(colouring)
        if plan.palette:
            own = cell if len(plan.palette) < len(colouring.values) else "''"
            look_ups["palette"] = {kind: str(colour) for kind, colour in plan.palette.items()}
            card["colour"] = formula(f"palette[{cell}] | default({own})")
    extras: dict[str, LetValue] = {
        "details": labelled([each for each in plan.all("stat") if each not in stats + lands]),
        "badges": [row.cell(column) for column in plan.all("icon")],
        "number": joined(plan.all("id")),
    }
    if not stats and 0 < sum(c.longest for c in plan.passages + plan.all("stat")) <= _FEW_LETTERS:
        extras["art_share"] = "0.52"
    if sort := next(filter(_is_a_sort, [plan.colouring, *kinds]), None):
        look_ups["emblems"] = _emblems(sort.values)
        extras["emblem"] = formula(f"emblems[{row.name(sort)}] | default('')")
    card |= {name: value for name, value in extras.items() if value}
    return {**row.wordings, **look_ups, "card": card}


def _figures(plan: CardPlan, taken: Sequence[ColumnSurvey]) -> list[ColumnSurvey]:
    """The stats that are short enough to stand large, with their names beneath."""
    short = [
        column
        for column in plan.all("stat")
        if column not in taken
        and column.longest <= _LONGEST_FIGURE
        and column.most_lines == 1
        and printed_length(column.label) <= _LONGEST_LABEL
    ]
    if plan.compact and len(short) > _MOST_STATS_WHEN_COMPACT:
        return []
    # Rules need the room that a second row would take.
    room = (plan.width - 24 * plan.scale) * (1 if plan.passages else 2)
    while any(_width(short, filled, plan.scale) > room for filled in plan.fillings):
        short.pop()
    return short


def _width(stats: Sequence[ColumnSurvey], filled: frozenset[str], scale: float) -> float:
    """About what the themes give to those that a card has, in points."""
    return sum(max(4 * len(c.label) + 3, 25 * scale) for c in stats if c.header in filled)


def _rules(plan: CardPlan, row: RowFormulas) -> Iterator[str]:
    if tags := plan.all("tag"):
        yield _if_any(f"<b>{row.joined(tags)}</b>", tags, row)
    for column in plan.all("text"):
        text = row.cell(column)
        if heading := plan.heading_of(column):
            subject = verbatim(subject_of(heading, column))
            text = f"<b>{row.cell(heading)}</b> <i>({subject})</i> {text}"
            yield _if_any(text, [heading, column], row)
        elif plan.is_labelled(column):
            label = verbatim(column.label.rstrip(":") + ":")
            yield _if_any(f"<b>{label}</b> {text}", [column], row)
        else:
            yield text


def _if_any(text: str, columns: Sequence[ColumnSurvey], row: RowFormulas) -> str:
    return f"{{% if {row.has_any(columns)} %}}{text}{{% endif %}}"


def _is_a_sort(column: ColumnSurvey | None) -> bool:
    if column is None or any(map(is_colour_code, column.values)):
        return False
    return len(column.values) <= _MOST_EMBLEMS


def _emblems(kinds: Sequence[str]) -> dict[str, LetValue]:
    """An icon for each kind, so that colour is not all that tells them apart."""
    emblems: dict[str, LetValue] = {}
    for kind in kinds:
        suggested = (_SUGGESTED[word] for word in slug(kind, " ").split() if word in _SUGGESTED)
        if icon := next((each for each in suggested if each not in emblems.values()), None):
            emblems[kind] = icon
    unused = iter([icon for icon in _NEUTRAL if icon not in emblems.values()])
    return {kind: emblems.get(kind) or next(unused) for kind in kinds}
