"""All that the page is sent. Nothing here may come from beyond the viewer's own knowledge."""

from generator.app.play import HUMAN
from generator.core.limits import NOTE_LENGTH
from generator.simulate.packed_pictures import PackedPictures
from generator.table.faces import TableFaces
from generator.table.game import TableGame
from generator.table.host import Host
from generator.table.moves import Telling


def seat_view(host: Host) -> dict[str, object]:
    sitting, game = host.sitting, host.game
    pictures = PackedPictures(sitting.faces.as_json)
    left_out = [each for each in sitting.findings if each.code == "not-simulated"]
    bots = {name: kind.summary for name, kind in game.rules.bots.items()}
    return {
        "version": host.versions.current,
        "position": host.position,
        "title": sitting.opened.game.title,
        "seats": game.seats,
        "sitters": {HUMAN: "plays at this screen", **bots},
        "viewer": game.viewer,
        "awaited": game.awaited,
        "player": None if game.is_over else game.state.player,
        "round": game.state.round,
        "picture": None if game.is_covered else pictures.add(game.state.picture(game.viewer)),
        "parts": pictures.parts,
        "offers": _offers(game) if game.is_viewers_turn else [],
        "log": [] if game.is_covered else _log(game, sitting.faces),
        "outcome": game.state.outcome and game.state.outcome._asdict(),
        "intermission": "" if game.is_over else game.state.intermission(),
        "stopped": game.stopped,
        "canUndo": game.can_undo,
        "record": sitting.path and sitting.path.as_posix(),
        "isEdited": host.is_edited,
        "longestNote": NOTE_LENGTH.most,
        "problems": [each.as_json() for each in host.problems],
        "leftOut": [each.as_json() for each in left_out],
    }


def _offers(game: TableGame) -> list[dict[str, object]]:
    state = game.state
    return [
        {"words": state.describe(action, game.viewer), "clicks": state.clicks(action)}
        for action in state.legal()
    ]


def _log(game: TableGame, faces: TableFaces) -> list[dict[str, object]]:
    """Where hands are hidden, even a forced pass is listed: to leave it out would tell."""
    all_notes = game.is_over or not game.has_secrets
    return [
        {
            "number": number,
            "round": move.round,
            "seat": move.seat,
            **_told(move.tellings[game.viewer], faces),
            "isPass": move.is_pass,
            "notes": [text for text, seat in move.notes if all_notes or seat == game.viewer],
        }
        for number, move in enumerate(game.moves)
        if game.has_secrets or move.notes or not (move.is_pass and move.is_forced)
    ]


def _told(telling: Telling, faces: TableFaces) -> dict[str, object]:
    words, face, changes = telling
    return {
        "words": words,
        "face": face and faces.as_json(face),
        "changes": [each._asdict() for each in changes],
    }
