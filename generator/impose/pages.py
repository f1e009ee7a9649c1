"""The two pages of a sheet. All that its arrangement decides is worked out once, and shared."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

from generator.core.geometry import Matrix, polyline
from generator.core.marks import Marks
from generator.impose.arrangement import Edges, Sheet
from generator.impose.cuts import creases, cut_paths, fold_run
from generator.impose.document import Page, Side
from generator.impose.furniture.guides import guides
from generator.impose.furniture.joins import alignment_marks, assembly_map
from generator.impose.furniture.legend import Legend, Strip
from generator.impose.furniture.registration import registration_marks
from generator.impose.options import SheetOptions
from generator.impose.seating import Seating, flip_line
from generator.layout.text.typesetter import Typesetter


class PageMaker:
    """For sheets that are arranged like `model`. Index cards have no legend."""

    def __init__(
        self, model: Sheet, options: SheetOptions, typesetter: Typesetter, legend: Legend | None
    ) -> None:
        arrangement = self._arrangement = model.arrangement
        self._options, self._legend = options, legend
        self.strip = legend.place(arrangement.extent) if legend else None
        self._fronts = Seating.of_front(arrangement, options)
        self._backs = cache(lambda backed: Seating.of_back(arrangement, backed, options))
        paper = Edges(0, 0, *map(float, options.paper))
        self._cuts = cut_paths(arrangement.faces, paper)
        fold = fold_run(arrangement)
        self._folds = creases(arrangement.faces) + ((polyline(fold.ends),) if fold else ())
        self._guides = guides(arrangement, options, self.strip.rest if self.strip else paper)
        if options.registration:
            self._guides += registration_marks(options.paper)
        if model.part:
            self._guides += alignment_marks(arrangement.spots[0], model.part)
        if model.part and self.strip:
            self._guides += assembly_map(
                arrangement.spots[0], model.part, self.strip.figure, typesetter
            )

    def pages(
        self, sheet: Sheet, wording: Callable[[Side], Sequence[str]] = lambda _: ()
    ) -> tuple[Page, Page]:
        """The back has no cut marks: backs drift, so a sheet is cut from the front."""
        paper = self._options.paper
        marks = self._guides + self._labelled(self.strip, wording("front"))
        placed = self._fronts.placements(sheet)
        front = Page(paper, "front", placed, marks, self._cuts, self._folds)
        backed = tuple(each.back is not None for each in sheet.cutouts)
        if self._options.backs in ("fold", "none") or not any(backed):
            return front, Page(paper, "back")
        marks = self._labelled(self._back_strip, wording("back"))
        return front, Page(paper, "back", self._backs(backed).placements(sheet), marks)

    def _labelled(self, strip: Strip | None, lines: Sequence[str]) -> Marks:
        return (self._legend.draw(strip, lines),) if self._legend and strip else ()

    @cached_property
    def _back_strip(self) -> Strip | None:
        extent = flip_line(self._options).reflect(self._arrangement.extent)
        strip = self._legend.place(extent) if self._legend else None
        offset = Matrix.translate(*map(float, self._options.back_offset))
        return strip and strip._replace(matrix=strip.matrix.then(offset))
