"""What must be cut out again: the difference between an earlier kit and the game as it is now."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple, TypeVar

from generator.changes.digests import Digests
from generator.changes.revisions import Look, Revision, Version
from generator.changes.words import change_lines, take_out_lines
from generator.layout.frame import Cutout
from generator.load.manifest import EarlierKit, EarlierPiece

# An id made from a title depends on row order (`sift`, `sift-2`), so the data counts for more.
_SAME_PIECE = (
    attrgetter("component", "title", "data", "id"),
    attrgetter("component", "title", "data"),
    attrgetter("component", "title", "id"),
    attrgetter("component", "id"),
    attrgetter("component", "title"),
)
# In the end, any copy that looks right will do.
_SAME_COPY = (
    attrgetter("revision", "number", "look"),
    attrgetter("revision", "look"),
    attrgetter("look"),
)

Item = TypeVar("Item", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Changes:
    reprint: tuple[Cutout, ...]
    described: tuple[str, ...]
    """A line for each piece, such as `Stalker: rest 3 → 2`."""
    take_out: tuple[str, ...]
    """What in the box is out of date, such as `2 × Stalker (creatures)`."""
    rulebook_changed: bool
    notes: tuple[str, ...]
    """Options that differ from the earlier kit's, and so may be why pieces do."""


class _Copy(NamedTuple):
    revision: Revision
    number: int
    look: Look


def compare_kits(
    earlier: EarlierKit,
    cutouts: Sequence[Cutout],
    rulebook_digest: str | None,
    options: Mapping[str, str],
) -> Changes:
    """`cutouts` is the whole game, and `options` are those that `write_kit` would be given."""
    wants_backs = options.get("backs") != "none"
    has_backs = wants_backs and earlier.options.get("backs") != "none"
    counts_in = {each.component.id: each.component.copies_column for each in cutouts}
    revisions = _revisions(
        _present(cutouts, wants_backs),
        [_past(piece, counts_in.get(piece.component), has_backs) for piece in earlier.pieces],
    )
    wanted = [_Copy(each, *copy) for each in revisions if each.new for copy in each.new.copies]
    in_box = [_Copy(each, *copy) for each in revisions if each.old for copy in each.old.copies]
    _, lacking, spare = _paired(wanted, in_box, _SAME_COPY)
    for copy in lacking:
        copy.revision.lacking[copy.number] = copy.look
    for copy in spare:
        copy.revision.spare[copy.number] = copy.look
    numbers = {(each.new.component, each.new.id): each.lacking for each in revisions if each.new}
    return Changes(
        reprint=tuple(c for c in cutouts if c.copy in numbers[c.component.id, c.piece.id]),
        described=tuple(change_lines(revisions)),
        take_out=tuple(take_out_lines(revisions)),
        rulebook_changed=rulebook_digest != earlier.rulebook_digest,
        notes=tuple(_notes(earlier.options, options)) if lacking else (),
    )


def _present(cutouts: Sequence[Cutout], backs: bool) -> list[Version]:
    digests = Digests()
    versions: dict[tuple[str, str], Version] = {}
    for cutout in cutouts:
        component, piece = cutout.component, cutout.piece
        if (key := (component.id, piece.id)) not in versions:
            data = _data(piece.fields, component.copies_column)
            versions[key] = Version(*key, component.title_of(piece), piece.text, data, [])
        back = digests.of(cutout.back) if cutout.back and backs else None
        look = Look(digests.of(cutout.front), back, cutout.index_card)
        versions[key].copies.append((cutout.copy, look))
    return list(versions.values())


def _past(piece: EarlierPiece, copies_column: str | None, backs: bool) -> Version:
    copies = [
        (copy.number, Look(copy.front, copy.back if backs else None, copy.index_card))
        for copy in piece.copies
    ]
    data = _data(piece.fields, copies_column)
    return Version(piece.component, piece.id, piece.title, piece.text, data, copies)


def _data(fields: Mapping[str, str], copies_column: str | None) -> tuple[tuple[str, str], ...]:
    return tuple(item for item in fields.items() if item[0] != (copies_column or "copies"))


def _revisions(now: Sequence[Version], before: Sequence[Version]) -> list[Revision]:
    """The game's pieces in order, and then those that it has lost."""
    predecessors, _, removed = _paired(now, before, _SAME_PIECE)
    kept = [Revision(predecessors.get(version), version) for version in now]
    return kept + [Revision(version, None) for version in removed]


def _paired(
    now: Sequence[Item], before: Sequence[Item], likenesses: Sequence[Callable[[Item], Hashable]]
) -> tuple[dict[Item, Item], Sequence[Item], Sequence[Item]]:
    """Partners by each likeness in turn, and what is left over on either side."""
    partners = {}
    for likeness in likenesses:
        free: dict[Hashable, list[Item]] = defaultdict(list)
        for item in reversed(before):
            free[likeness(item)].append(item)
        for item in now:
            if alike := free[likeness(item)]:
                partners[item] = alike.pop()
        taken = set(partners.values())
        now = [item for item in now if item not in partners]
        before = [item for item in before if item not in taken]
    return partners, now, before


def _notes(before: Mapping[str, str], now: Mapping[str, str]) -> Iterator[str]:
    for name, was in before.items():
        # Where the backs lie on the sheet makes no difference to the piece.
        if now.get(name, was) != was and (name != "backs" or was == "none"):
            yield f"The earlier kit was built with --{name} {was}. Add that to match it."
