"""Writes a design out as a template file, for a designer to take over."""

from collections.abc import Iterator, Mapping, Sequence

from generator.core.length import MM
from generator.layout.automatic.draft import Draft, DraftPart, DraftStyle, LetValue
from generator.layout.automatic.quoting import yaml_text
from generator.model.elements import Element
from generator.model.values import Distance

_WIDEST_LINE = 110
_IN_POINTS = ("size", "stroke_width")
_IN_MILLIMETRES = ("radius", "gap")


def write_template(draft: Draft) -> str:
    styles = dict.fromkeys(_styles(draft.parts))
    sections = {
        "let": [line for name, value in draft.lets.items() for line in _let(name, value)],
        "styles": [f"{s.name}: {_inline(_keys(s.element, s.formulas))}" for s in styles],
        "elements": list(_listed(draft.parts, 2)),
    }
    blocks = ["".join(f"# {comment}\n" for comment in draft.comments)]
    for name, lines in sections.items():
        blocks += [f"{name}:\n" + "".join(f"  {line}\n" for line in lines)] if lines else []
    return "\n".join(blocks)


def _styles(parts: Sequence[DraftPart]) -> Iterator[DraftStyle]:
    for part in parts:
        yield from [part.style] if part.style else _styles(part.children)


def _let(name: str, value: LetValue) -> list[str]:
    if isinstance(value, str) or not value:
        return [f"{yaml_text(name)}: {_on_one_line(value)}"]
    if isinstance(value, list):
        lines = [f"- {_on_one_line(item)}" for item in value]
    else:
        lines = [line for key, item in value.items() for line in _let(key, item)]
    return [f"{yaml_text(name)}:", *(f"  {line}" for line in lines)]


def _on_one_line(value: LetValue) -> str:
    if isinstance(value, str):
        return yaml_text(value)
    if isinstance(value, list):
        return f"[{', '.join(map(_on_one_line, value))}]"
    return _inline({yaml_text(key): _on_one_line(item) for key, item in value.items()})


def _listed(parts: Sequence[DraftPart], indent: int) -> Iterator[str]:
    for part in parts:
        if part.comment:
            yield f"# {part.comment}"
        keys = {"type": part.element.type} | ({"style": part.style.name} if part.style else {})
        keys |= _keys(part.element, part.formulas, part.style)
        if not part.children and indent + len(_inline(keys)) < _WIDEST_LINE:
            yield f"- {_inline(keys)}"
            continue
        for name, value in keys.items():
            yield f"{'-' if name == 'type' else ' '} {name}: {value}"
        if part.children:
            yield "  elements:"
            yield from (f"    {line}" for line in _listed(part.children, indent + 4))


def _keys(
    element: Element, formulas: Mapping[str, str], style: DraftStyle | None = None
) -> dict[str, str]:
    """Those that its style or its defaults do not already say."""
    usual = style.element if style else type(element)()
    given = style.formulas if style else {}
    keys = {name: yaml_text(text) for name, text in formulas.items() if given.get(name) != text}
    for name, key in element.properties.items():
        value = getattr(element, key.field)
        if name not in formulas and value != getattr(usual, key.field):
            keys[name] = _written(name, value)
    return keys


def _written(name: str, value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case Distance(points, share):
            return f"{100 * share:g}%" if share else _millimetres(points)
        case float() | int() if name in _IN_MILLIMETRES:
            return _millimetres(value)
        case float() | int():
            return f"{value:g}pt" if name in _IN_POINTS else f"{value:g}"
    return yaml_text(str(value))


def _millimetres(points: float) -> str:
    return f"{round(float(points / MM), 1):g}mm"


def _inline(keys: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{name}: {value}" for name, value in keys.items()) + "}"
