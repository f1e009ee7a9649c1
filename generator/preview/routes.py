"""What the preview's server answers."""

from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.export.pdf import render_pdf
from generator.preview.live import Live
from generator.stats.page import STYLE_SHEET, render_tab
from generator.web.site import HEADERS, file_route, make_site, picture_response


def make_app(live: Live) -> Starlette:
    async def state(request: Request) -> Response:
        """Answers once there is a view newer than the one that the page has."""
        live.on_screen = request.query_params.getlist("seen") or live.on_screen
        await live.wait_past(request.query_params.get("after", ""))
        return JSONResponse({"version": live.version, **live.view.as_json}, headers=HEADERS)

    async def picture(request: Request) -> Response:
        edition = live.view.edition
        return await picture_response(
            edition.picture(request.path_params["name"]) if edition else None
        )

    async def pdf(request: Request) -> Response:
        edition, name = live.view.edition, request.path_params["name"]
        documents = {each.name: each for each in edition.documents} if edition else {}
        if name not in documents:
            raise HTTPException(404, headers=HEADERS)
        data = await run_in_threadpool(render_pdf, documents[name])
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
        Route("/pictures/{name}.svg", picture),
        Route("/documents/{name}.pdf", pdf),
    ]
    return make_site(BUNDLED_TEMPLATES / "preview", routes)
