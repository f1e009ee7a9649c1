"""Says what happened to each piece since an earlier kit, and which to take out of the box."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from generator.changes.revisions import Revision
from generator.core.words import counted, listed
from generator.model.snapshot import PieceSnapshot

_LONGEST_VALUE = 40


def change_lines(revisions: Sequence[Revision]) -> Iterator[str]:
    """Such as `Stalker: rest 3 → 2`. Pieces that share a title are told apart."""
    changed = [
        (piece, each)
        for each in revisions
        if (each.lacking or each.spare) and (piece := each.new or each.old)
    ]
    titles = Counter(piece.title for piece, _ in changed)
    for piece, revision in changed:
        which = f" ({piece.component}.{piece.id})" if titles[piece.title] > 1 else ""
        yield f"{piece.title}{which}: {story(revision)}"


def take_out_lines(revisions: Sequence[Revision]) -> Iterator[str]:
    """Such as `2 × Stalker (creatures)`, with enough more to find the right ones in the box."""
    namesakes: dict[tuple[str, str], list[PieceSnapshot]] = defaultdict(list)
    for old in (each.old for each in revisions if each.old):
        namesakes[old.component, old.title].append(old)
    telling = {key: _telling_columns(pieces) for key, pieces in namesakes.items()}
    for old, spare in ((each.old, each.spare) for each in revisions if each.old and each.spare):
        details = [old.component]
        for column in telling[old.component, old.title]:
            details.append(f"{column} {_quoted(old.fields.get(column, '').split())}")
        alike = len({(copy.front, copy.back) for copy in old.copies}) == 1
        if len(spare) < len(old.copies) and not alike:
            details.append(f"copy {listed(copy.number for copy in spare)}")
        yield f"{len(spare)} × {old.title} ({', '.join(details)})"


def _telling_columns(namesakes: Sequence[PieceSnapshot]) -> list[str]:
    """Just enough columns to tell the pieces apart. An id comes last, as it is seldom printed."""
    rows = [piece.fields for piece in namesakes]
    columns: list[str] = []
    kinds = 1
    for column in sorted(rows[0], key=lambda name: name.casefold() == "id"):
        if kinds == len(rows):
            break
        with_it = len({tuple(map(row.get, (*columns, column))) for row in rows})
        if with_it > kinds:
            columns, kinds = [*columns, column], with_it
    return columns


def story(revision: Revision) -> str:
    if not revision.new:
        return "removed"
    if not revision.old:
        copies = len(revision.new.copies)
        return "new" if copies == 1 else f"new, {copies} copies"
    return "; ".join(_edits(revision.old, revision.new)) or _redrawn(revision)


def _edits(old: PieceSnapshot, new: PieceSnapshot) -> Iterator[str]:
    before, after = old.fields, new.fields
    values = {name: (before.get(name, ""), after.get(name, "")) for name in {**after, **before}}
    edited = {name: pair for name, pair in values.items() if pair[0] != pair[1]}
    if not edited and old.text != new.text:
        edited["wording"] = old.text, new.text
    if len(old.copies) != len(new.copies):
        edited["copies"] = str(len(old.copies)), str(len(new.copies))
    for name, (was, now) in edited.items():
        yield f"{name} {' → '.join(_excerpts(was, now))}"


def _excerpts(was: str, now: str) -> tuple[str, str]:
    """Short values whole. Long ones from just before the first word that differs."""
    first, second = was.split(), now.split()
    skipped = 0
    if max(len(was), len(now)) > _LONGEST_VALUE:
        pairs = zip([*first, ""], [*second, " "], strict=False)
        skipped = max(0, next(at for at, (a, b) in enumerate(pairs) if a != b) - 2)
    return _quoted(first, skipped), _quoted(second, skipped)


def _quoted(words: list[str], skipped: int = 0) -> str:
    text = "…" * bool(skipped) + " ".join(words[skipped:])
    if len(text) > _LONGEST_VALUE:
        text = f"{text[:_LONGEST_VALUE].rstrip()}…"
    return "(blank)" if not words else f'"{text}"' if len(words) > 1 else text


def _redrawn(revision: Revision) -> str:
    """Why a piece differs when its data does not."""
    lacking, spare = revision.lacking, revision.spare
    if not (lacking and spare):
        copies = counted(len(lacking or spare), "copy", "copies")
        return f"{copies} {'more' if lacking else 'fewer'}"
    new, old = lacking[0], spare[0]
    if new.index_card != old.index_card:
        return f"now on {new.index_card} index card" if new.index_card else "now on paper"
    if new.front == old.front and not old.back:
        return "now has a back"
    faces = [face for face in ("front", "back") if getattr(new, face) != getattr(old, face)]
    return f"the {listed(faces)} {'looks' if len(faces) == 1 else 'look'} different"
