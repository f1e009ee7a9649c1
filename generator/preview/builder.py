"""Builds the kit again after a save, keeping the last good one to show while a file is broken."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from time import monotonic
from typing import TypeAlias

from generator.app.opening import open_requested
from generator.app.requests import PreviewRequest
from generator.app.sheets import kit_options
from generator.changes.comparison import Changes, compare_kits
from generator.changes.snapshots import snapshot_of
from generator.check.acceptance import sift
from generator.core.findings import NOWHERE, BadValue, ContentError, Findings, gathering
from generator.impose.document import Document
from generator.layout.assets import Assets
from generator.layout.look import Look
from generator.layout.pieces import lay_out_pieces
from generator.model.game import Game
from generator.model.snapshot import KitSnapshot
from generator.pipeline import add_sheets, draw_kit, make_kit, review_game
from generator.preview.edition import Edition, drawn_pieces
from generator.preview.showing import CHANGED_SHEETS, Showing
from generator.preview.switches import switched, switches_for

# With these errors the new picture says more than the last good one: the piece wears a badge.
_SHOWN_ON_THE_PIECE = {"text-overflow", "missing-glyph", "missing-image"}
_SLOW_SECONDS = 0.5
_FIRST_LOOK = 24

_Printing: TypeAlias = tuple[str, str | None]
"""An ink and a language. In another of these every piece differs, so none is called changed."""


class Superseded(Exception):
    """Another save has come, so the build in hand is of no use."""


class Builder:
    def __init__(self, request: PreviewRequest, slow_seconds: float = _SLOW_SECONDS) -> None:
        """Raises if the request's options are at fault."""
        self._first = self._request = request
        self._first_paper = kit_options(request).sheets.paper
        self._slow_seconds = slow_seconds
        self._view = Showing()
        self._seconds = 0.0
        self._at_start: dict[_Printing, KitSnapshot] = {}
        self._shown_in = _printing(request)

    def switch(self, chosen: object) -> bool:
        """False if the page asks for something that it was not offered."""
        request = switched(self._request, self._view.switches, chosen)
        self._request = request or self._request
        return request is not None

    def document(self, name: str) -> Document | None:
        """As `build` would write it from the files as they are now. Raises ContentError."""
        request = self._request
        with gathering() as findings:
            options = kit_options(request)
            kit = draw_kit(open_requested(request, findings), findings, options)
            if name == CHANGED_SHEETS and (start := self._at_start.get(_printing(request))):
                changes = compare_kits(start, snapshot_of(kit.cutouts, (), {}))
                kit = replace(kit, cutouts=changes.to_reprint(kit.cutouts), documents=())
                return _as_one(add_sheets(kit, findings, options.sheets).documents)
            documents = add_sheets(kit, findings, options.sheets).documents
        return next((each for each in documents if each.name == name), None)

    def views(
        self, on_screen: Sequence[str], is_superseded: Callable[[], bool]
    ) -> Iterator[Showing]:
        """The game as saved. Where that is slow, a first look at a few pieces comes before it.

        `on_screen` holds the ids of the pieces in sight.
        """

        def progress(done: int, total: int) -> None:
            if is_superseded():
                raise Superseded

        request, findings, edition = self._request, Findings(), None
        is_alike = _printing(request) == self._shown_in
        try:
            options = kit_options(request, mark_errors=True)
            game = open_requested(request, findings)
            if is_alike and self._seconds > self._slow_seconds and not findings.errors:
                yield from self._first_look(game, options.look, on_screen)
            started = monotonic()
            edition = Edition.of(make_kit(game, findings, options, progress))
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
            start = self._at_start.setdefault(_printing(request), edition.snapshot)
            has_news = any(each.lacking for each in compare_kits(start, edition.snapshot).revisions)
            fresh = self._following(edition) if is_alike else Showing(edition)
            self._view, self._shown_in = replace(fresh, has_news=has_news), _printing(request)
        self._view = replace(self._view, findings=tuple(findings), is_stale=edition is None)
        self._view = self._with_switches(self._view)
        yield self._view

    def _with_switches(self, view: Showing) -> Showing:
        """As they are now, and not as the build began, so that none springs back on the page."""
        if not view.edition:
            return view
        switches = switches_for(view.edition.game, self._request, self._first, self._first_paper)
        return replace(view, switches=switches)

    def _first_look(self, game: Game, look: Look, on_screen: Sequence[str]) -> Iterator[Showing]:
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
        assets = Assets(game, findings)
        drawn = kept | {**drawn_pieces(list(lay_out_pieces(game, assets, look, findings, only)))}
        edition = replace(last, game=game, pieces={k: drawn[k] for k in pieces if k in drawn})
        if not _spoils_the_picture(findings):
            earlier = () if self._view.is_stale else self._view.findings
            following = self._with_switches(self._following(edition))
            yield replace(following, findings=earlier, is_stale=False, is_partial=True)

    def _following(self, edition: Edition) -> Showing:
        """A save that changes no piece leaves the marks of the one before."""
        view, last = replace(self._view, edition=edition), self._view.edition
        changes = compare_kits(last.snapshot, edition.snapshot) if last else Changes()
        return replace(view, changes=changes, before=last) if changes.described else view


def _printing(request: PreviewRequest) -> _Printing:
    return request.ink, request.language


def _as_one(documents: Sequence[Document]) -> Document | None:
    """Backs that are printed by hand, and index cards, are otherwise files of their own."""
    pages = tuple(page for document in documents for page in document.pages)
    return replace(documents[0], pages=pages) if documents else None


def _spoils_the_picture(findings: Findings) -> bool:
    return any(error.code not in _SHOWN_ON_THE_PIECE for error in findings.errors)
