"""What the table's server answers."""

import asyncio
from collections.abc import Awaitable, Callable

from pydantic import BaseModel, NonNegativeInt, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.limits import NOTE_LENGTH, TABLE_REQUEST
from generator.table.host import Host
from generator.table.seat_view import seat_view
from generator.web.site import HEADERS, make_site, picture_response


class _Asked(BaseModel, strict=True):
    position: str = ""
    number: NonNegativeInt = 0
    """Of an offer to take, or of a move to pin a note to."""
    note: str = ""
    seat: int | None = None
    seats: list[str] = []


def make_app(host: Host) -> Starlette:
    async def state(request: Request) -> Response:
        await host.versions.wait_past(request.query_params.get("after", ""))
        return JSONResponse(seat_view(host), headers=HEADERS)

    async def picture(request: Request) -> Response:
        return await picture_response(host.sitting.faces.picture(request.path_params["name"]))

    async def move(asked: _Asked) -> None:
        _require(asked.position == host.position and host.game.is_viewers_turn)
        _require(asked.number < len(legal := host.game.state.legal()))
        host.play(legal[asked.number])

    async def hint(asked: _Asked) -> int:
        _require(asked.position == host.position and host.game.is_viewers_turn)
        legal = host.game.state.legal()
        return legal.index(await asyncio.to_thread(host.game.hint()))

    async def undo(asked: _Asked) -> None:
        _require(host.game.can_undo)
        host.undo()

    async def note(asked: _Asked) -> None:
        text = " ".join(asked.note.split())
        _require(0 < len(text) <= NOTE_LENGTH.most and asked.number < len(host.game.moves))
        host.pin(asked.number, text)

    async def look(asked: _Asked) -> None:
        _require(asked.seat is None or asked.seat in host.game.people)
        host.turn_screen(asked.seat)

    async def new(asked: _Asked) -> None:
        await host.new_game(asked.seats)

    routes = [Route("/state", state), Route("/pictures/{name}.svg", picture)]
    routes += map(_posted, (move, hint, undo, note, look, new))
    return make_site(BUNDLED_TEMPLATES / "table", routes)


def _posted(act: Callable[[_Asked], Awaitable[object]]) -> Route:
    async def answer(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > TABLE_REQUEST.most:
                raise HTTPException(413, headers=HEADERS)
        try:
            asked = _Asked.model_validate_json(body)
        except ValidationError:
            raise HTTPException(400, headers=HEADERS) from None
        return JSONResponse({"answer": await act(asked)}, headers=HEADERS)

    return Route(f"/{act.__name__}", answer, methods=["POST"])


def _require(is_possible: bool) -> None:
    if not is_possible:
        raise HTTPException(409, "That cannot be done now.", HEADERS)
