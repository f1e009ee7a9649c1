"""What must be cut out again: the difference between an earlier kit and the game as it is now."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import NamedTuple, TypeVar

from generator.changes.revisions import Revision
from generator.changes.words import change_lines, story, take_out_lines
from generator.layout.frame import Cutout
from generator.model.markup import plain_text
from generator.model.snapshot import CopySnapshot, KitSnapshot, PieceKey, PieceSnapshot

# An id made from a title depends on row order (`sift`, `sift-2`), so the data counts for more.
_SAME_PIECE: Sequence[Callable[[PieceSnapshot], Hashable]] = (
    lambda piece: (piece.component, *piece.fields.items(), piece.id),
    lambda piece: (piece.component, *piece.fields.items()),
    lambda piece: (piece.component, _plain_title(piece), piece.id),
    attrgetter("component", "id"),
    lambda piece: (piece.component, _plain_title(piece)),
)
# In the end, any copy that looks right will do.
_SAME_COPY = (
    attrgetter("revision", "copy"),
    attrgetter("revision", "copy.look"),
    attrgetter("copy.look"),
)

Item = TypeVar("Item", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Changes:
    revisions: Sequence[Revision] = ()
    rulebook_changed: bool = False
    notes: tuple[str, ...] = ()
    """Options that differ from the earlier kit's, and so may be why pieces do."""

    @property
    def described(self) -> tuple[str, ...]:
        """A line for each piece, such as `Stalker: rest 3 → 2`."""
        return tuple(change_lines(self.revisions))

    @property
    def take_out(self) -> tuple[str, ...]:
        """What in the box is out of date, such as `2 × Stalker (creatures)`."""
        return tuple(take_out_lines(self.revisions))

    @property
    def stories(self) -> dict[PieceKey, str]:
        """What happened to each piece that is new or changed, such as `rest 3 → 2`."""
        changed = (each for each in self.revisions if each.lacking or each.spare)
        return {each.new.key: story(each) for each in changed if each.new}

    @property
    def removed(self) -> list[str]:
        """The titles of the pieces that the game has lost."""
        gone = (each.old for each in self.revisions if each.spare and not each.new)
        return [piece.title for piece in gone if piece]

    def to_reprint(self, cutouts: Iterable[Cutout]) -> list[Cutout]:
        lacking = {
            (*each.new.key, copy.number)
            for each in self.revisions
            if each.new
            for copy in each.lacking
        }
        return [
            each for each in cutouts if (each.component.id, each.piece.id, each.copy) in lacking
        ]


class _Copy(NamedTuple):
    revision: Revision
    copy: CopySnapshot


def compare_kits(before: KitSnapshot, now: KitSnapshot) -> Changes:
    wants_backs = now.options.get("backs") != "none"
    has_backs = wants_backs and before.options.get("backs") != "none"
    revisions = _revisions(
        [_as_printed(piece, now.copies_columns, wants_backs) for piece in now.pieces],
        [_as_printed(piece, now.copies_columns, has_backs) for piece in before.pieces],
    )
    wanted = [_Copy(each, copy) for each in revisions if each.new for copy in each.new.copies]
    in_box = [_Copy(each, copy) for each in revisions if each.old for copy in each.old.copies]
    _, lacking, spare = _paired(wanted, in_box, _SAME_COPY)
    for revision, copy in lacking:
        revision.lacking.append(copy)
    for revision, copy in spare:
        revision.spare.append(copy)
    notes = tuple(_notes(before.options, now.options)) if lacking else ()
    return Changes(revisions, now.rulebook != before.rulebook, notes)


def _as_printed(
    piece: PieceSnapshot, copies_columns: Mapping[str, str | None], backs: bool
) -> PieceSnapshot:
    """Without the cell that counts its copies, or backs that were never printed."""
    count = copies_columns.get(piece.component) or "copies"
    fields = {column: text for column, text in piece.fields.items() if column != count}
    copies = piece.copies if backs else [replace(copy, back=None) for copy in piece.copies]
    return replace(piece, fields=fields, copies=copies)


def _plain_title(piece: PieceSnapshot) -> str:
    """A stored manifest may have it with its markup."""
    return " ".join(plain_text(piece.title).split())


def _revisions(now: Sequence[PieceSnapshot], before: Sequence[PieceSnapshot]) -> list[Revision]:
    """The game's pieces in order, and then those that it has lost."""
    predecessors, _, removed = _paired(now, before, _SAME_PIECE)
    kept = [Revision(predecessors.get(piece), piece) for piece in now]
    return kept + [Revision(piece, None) for piece in removed]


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
