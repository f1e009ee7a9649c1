"""The kit's printed faces, as the table shows them."""

from dataclasses import replace

from generator.changes.digests import Digests
from generator.core.findings import Findings
from generator.impose.document import Page
from generator.layout.assets import Assets
from generator.layout.frame import Frame
from generator.layout.look import Look
from generator.layout.pieces import lay_out_pieces
from generator.model.game import Game
from generator.simulate.picture import PrintedFace
from generator.web.faces import cut_out


class TableFaces:
    """A face is named by the digest of its look, so a back's name tells nothing of its front."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self._names: dict[PrintedFace, str] = {}
        self._frames: dict[str, Frame] = {}
        digests, faults = Digests(), Findings()
        assets, everything = Assets(game, faults), [each.id for each in game.components]
        for cutout in lay_out_pieces(game, assets, Look(mark_errors=True), faults, everything):
            for is_back, frame in ((False, cutout.front), (True, cutout.back)):
                face = PrintedFace(cutout.component.id, cutout.piece.id, is_back)
                if frame and face not in self._names:
                    self._names[face] = digests.of(frame)
                    self._frames[self._names[face]] = frame
        # A card that would print badly can still be played.
        findings.add(*(replace(each, severity="warning") for each in faults.errors))

    def as_json(self, face: PrintedFace) -> dict[str, object] | None:
        if (name := self._names.get(face)) is None:
            return None
        width, height = map(float, self._frames[name].size)
        return {"address": f"/pictures/{name}.svg", "aspect": round(width / height, 4)}

    def picture(self, name: str) -> Page | None:
        return cut_out(self._frames[name]) if name in self._frames else None
