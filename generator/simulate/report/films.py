"""A game cut for watching: without its passes, and opening at the moment that matters."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.findings import Finding
from generator.simulate.packed_pictures import PackedPictures
from generator.simulate.replay import Moment
from generator.simulate.report.examples import ExampleGame

_STALLS = ("unfinished-games", "unbeatable-strategy")


class FilmOpening(NamedTuple):
    step: int
    why: str = ""


def films_json(examples: Sequence[ExampleGame]) -> dict[str, object]:
    pictures = PackedPictures()
    films = [_film(each, pictures) for each in examples if each.transcript.moments]
    return {"films": films, "parts": pictures.parts}


def _film(example: ExampleGame, pictures: PackedPictures) -> dict[str, object]:
    transcript = example.transcript
    shown = [each for each in transcript.moments if not each.is_pass]
    return {
        "seats": transcript.bots,
        "result": transcript.result,
        "passes": len(transcript.moments) - len(shown),
        "opening": opening_of(shown, example.finding)._asdict(),
        "moments": [(m.round, m.seat, pictures.add(m.picture), m.words) for m in shown],
    }


def opening_of(moments: Sequence[Moment], finding: Finding | None) -> FilmOpening:
    if finding is None:
        return FilmOpening(0)
    last = len(moments) - 1
    if finding.code in _STALLS:
        tallies = [(each.picture.captions, each.picture.readouts) for each in moments]
        step = next((n for n in range(last, 0, -1) if tallies[n] != tallies[n - 1]), last)
        if step < last:
            return FilmOpening(step, "From here on, no score or count changes.")
    if finding.code == "unused-ability":
        for step, moment in enumerate(moments):
            if name := _in_play(moment, finding.subjects):
                return FilmOpening(step, f"A player has {name} from here, and does not use it.")
    if finding.code == "endless-turn":
        return FilmOpening(last, "This is the turn that never ends.")
    return FilmOpening(last, "This is how it ended.")


def _in_play(moment: Moment, ids: Sequence[str]) -> str:
    """The name of such a piece, if one is on the board or in a player's own pile."""
    picture = moment.picture
    held = [card for pile in picture.piles if pile.seat is not None for card in pile.cards]
    faces = [(e.label, e.face) for e in picture.tokens] + [(e.label, e.face) for e in held]
    return next((label for label, face in faces if face and face.piece in ids), "")
