"""All that the page shows at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from generator.changes.comparison import Changes
from generator.core.findings import Finding
from generator.impose.document import Page
from generator.preview.edition import Edition, Json
from generator.preview.switches import Switch

CHANGED_SHEETS = "only what changed"


@dataclass(frozen=True)
class Showing:
    edition: Edition | None = None
    findings: Sequence[Finding] = ()
    changes: Changes = field(default_factory=Changes)
    before: Edition | None = None
    """What `changes` are from."""
    has_news: bool = False
    """Whether any piece is to be printed again, since the preview began."""
    switches: Sequence[Switch] = ()
    is_stale: bool = False
    """Whether the edition is from before the errors."""
    is_partial: bool = False
    """Whether more of this save is still to be drawn."""

    def picture(self, name: str) -> Page | None:
        editions = filter(None, (self.edition, self.before))
        return next(filter(None, (each.picture(name) for each in editions)), None)

    @cached_property
    def as_json(self) -> Json:
        edition = self.edition
        downloads = [each.name for each in edition.documents] if edition else []
        downloads += [CHANGED_SHEETS] * self.has_news
        return {
            "title": edition.game.title if edition else None,
            "components": edition.components_json(self.changes) if edition else [],
            "documents": edition.documents_json() if edition else [],
            "downloads": [f"{name}.pdf" for name in downloads],
            "switches": [each.as_json() for each in self.switches],
            "removed": self.changes.removed,
            "findings": [finding.as_json() for finding in self.findings],
            "stale": self.is_stale,
            "partial": self.is_partial,
        }
