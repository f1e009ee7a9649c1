"""Builds the kit again after a save, keeping the last good one to show while a file is broken."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from time import monotonic

from generator.changes.comparison import Changes, compare_kits
from generator.check.acceptance import sift
from generator.core.findings import NOWHERE, BadValue, ContentError, Finding, Findings
from generator.layout.assets import Assets
from generator.layout.pieces import lay_out_pieces
from generator.load.choices import Choices
from generator.model.game import Game
from generator.pipeline import KitOptions, make_kit, open_game, review_game
from generator.preview.edition import Edition, Json, drawn_pieces

# With these errors the new picture says more than the last good one: the piece wears a badge.
_SHOWN_ON_THE_PIECE = {"text-overflow", "missing-glyph", "missing-image"}
_SLOW_SECONDS = 0.5
_FIRST_LOOK = 24


class Superseded(Exception):
    """Another save has come, so the build in hand is of no use."""


@dataclass(frozen=True)
class Showing:
    """All that the page shows at one moment."""

    edition: Edition | None = None
    findings: Sequence[Finding] = ()
    changes: Changes = field(default_factory=Changes)
    is_stale: bool = False
    """Whether the edition is from before the errors."""
    is_partial: bool = False
    """Whether more of this save is still to be drawn."""

    @cached_property
    def as_json(self) -> Json:
        edition = self.edition
        return {
            "title": edition.game.title if edition else None,
            "components": edition.components_json(self.changes.stories) if edition else [],
            "documents": edition.documents_json() if edition else [],
            "removed": self.changes.removed,
            "findings": [finding.as_json() for finding in self.findings],
            "stale": self.is_stale,
            "partial": self.is_partial,
        }


class Builder:
    def __init__(
        self,
        source: str,
        choices: Choices,
        options: KitOptions,
        slow_seconds: float = _SLOW_SECONDS,
    ) -> None:
        self._source, self._choices = source, choices
        self._options = replace(options, look=replace(options.look, mark_errors=True))
        self._slow_seconds = slow_seconds
        self._view = Showing()
        self._seconds = 0.0

    def views(
        self, on_screen: Sequence[str], is_superseded: Callable[[], bool]
    ) -> Iterator[Showing]:
        """The game as saved. Where that is slow, a first look at a few pieces comes before it.

        `on_screen` holds the ids of the pieces in sight.
        """

        def progress(done: int, total: int) -> None:
            if is_superseded():
                raise Superseded

        findings, edition = Findings(), None
        try:
            game = open_game(self._source, findings, self._choices)
            if self._seconds > self._slow_seconds and not findings.errors:
                yield from self._first_look(game, on_screen)
            started = monotonic()
            edition = Edition.of(make_kit(game, findings, self._options, progress))
            if self._view.edition and _spoils_the_picture(findings):
                edition = None
            review_game(game, findings)
            findings = Findings(sift(game, findings).standing)
            self._seconds = monotonic() - started
        except Superseded:
            return
        except ContentError as failure:
            findings.add(*failure.findings)
        except BadValue as problem:
            findings.add(problem.at(NOWHERE))
        except Exception as error:  # The next save may well avoid it, so the server stays up.
            hint = "This is a fault in Cutsheet. `cutsheet build` shows where."
            findings.error("internal-error", f"the build failed: {error!r}", hint, NOWHERE)
        if edition:
            self._view = Showing(edition, tuple(findings), self._changes(edition))
        else:
            self._view = replace(self._view, findings=tuple(findings), is_stale=True)
        yield self._view

    def _first_look(self, game: Game, on_screen: Sequence[str]) -> Iterator[Showing]:
        """The last edition, with the edited rows and the pieces in sight drawn afresh."""
        if not (last := self._view.edition):
            return
        printed = ((each, piece) for each, piece in game.pieces() if not each.optional)
        pieces = {(each.id, piece.id): piece for each, piece in printed if piece.copies}
        kept = {key: last.pieces[key] for key in pieces if key in last.pieces}
        edited = [
            key[1]
            for key, piece in pieces.items()
            if key not in kept or kept[key].snapshot.fields != piece.fields
        ]
        ids = {piece.id for piece in pieces.values()}
        in_sight = [each for each in on_screen if each in ids]
        only = [*edited[:_FIRST_LOOK], *in_sight[:_FIRST_LOOK]]
        if not only:
            return
        findings = Findings()
        assets, look = Assets(game, findings), self._options.look
        drawn = kept | {**drawn_pieces(list(lay_out_pieces(game, assets, look, findings, only)))}
        edition = replace(last, pieces={key: drawn[key] for key in pieces if key in drawn})
        if not _spoils_the_picture(findings):
            earlier = () if self._view.is_stale else self._view.findings
            yield Showing(edition, earlier, self._changes(edition), is_partial=True)

    def _changes(self, edition: Edition) -> Changes:
        """A save that changes no piece leaves the marks of the one before."""
        if not self._view.edition:
            return Changes()
        found = compare_kits(self._view.edition.snapshot, edition.snapshot)
        return found if found.described else self._view.changes


def _spoils_the_picture(findings: Findings) -> bool:
    return any(error.code not in _SHOWN_ON_THE_PIECE for error in findings.errors)
