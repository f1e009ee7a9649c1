"""What the preview's server answers."""

from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import ContentError
from generator.preview.live import Live
from generator.stats.page import STYLE_SHEET, render_tab
from generator.web.site import HEADERS, file_route, make_site, picture_response


def make_app(live: Live) -> Starlette:
    async def state(request: Request) -> Response:
        """Answers once there is a view newer than the one that the page has."""
        live.on_screen = request.query_params.getlist("seen") or live.on_screen
        await live.versions.wait_past(request.query_params.get("after", ""))
        return JSONResponse(
            {"version": live.versions.current, **live.view.as_json}, headers=HEADERS
        )

    async def picture(request: Request) -> Response:
        return await picture_response(live.view.picture(request.path_params["name"]))

    async def switches(request: Request) -> Response:
        try:
            was_offered = live.switch(await request.json())
        except ValueError:
            was_offered = False
        return Response(status_code=204 if was_offered else 400, headers=HEADERS)

    async def pdf(request: Request) -> Response:
        name = request.path_params["name"]
        try:
            data = await live.pdf(name)
        except ContentError as failure:
            raise HTTPException(404, f"The game has errors: {failure}", HEADERS) from None
        if data is None:
            raise HTTPException(404, headers=HEADERS)
        download = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.pdf"}
        return Response(data, headers=HEADERS | download, media_type="application/pdf")

    async def stats(request: Request) -> Response:
        if not (edition := live.view.edition):
            return Response(headers=HEADERS, media_type="text/html")
        tab = await run_in_threadpool(render_tab, edition.game, request.query_params.get("by", ""))
        return Response(tab, headers=HEADERS, media_type="text/html")

    routes = [
        file_route("/stats.css", STYLE_SHEET),
        Route("/state", state),
        Route("/stats", stats),
        Route("/switches", switches, methods=["POST"]),
        Route("/pictures/{name}.svg", picture),
        Route("/documents/{name}.pdf", pdf),
    ]
    return make_site(BUNDLED_TEMPLATES / "preview", routes)
