"""What the server answers. No address ever names a file: each is looked up in a table."""

from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from generator.core.bundled import BUNDLED_FONTS, BUNDLED_TEMPLATES
from generator.export.pdf import render_pdf
from generator.export.svg import render_svg
from generator.load.fonts.book import BUNDLED_FAMILIES
from generator.preview.live import Live
from generator.stats.page import STYLE_SHEET, render_tab

_PAGE = BUNDLED_TEMPLATES / "preview"
_FILES = {
    "/": (_PAGE / "page.html", "text/html"),
    "/page.css": (_PAGE / "page.css", "text/css"),
    "/stats.css": (STYLE_SHEET, "text/css"),
    "/icon.svg": (_PAGE / "icon.svg", "image/svg+xml"),
    "/display.ttf": (BUNDLED_FONTS / BUNDLED_FAMILIES["display"].regular, "font/ttf"),
    **{f"/{script.name}": (script, "text/javascript") for script in _PAGE.glob("*.js")},
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# A picture's name changes whenever its look does.
_KEEP = {"Cache-Control": "private, max-age=86400, immutable"}


def make_app(live: Live) -> Starlette:
    async def state(request: Request) -> Response:
        """Answers once there is a view newer than the one that the page has."""
        live.on_screen = request.query_params.getlist("seen") or live.on_screen
        await live.wait_past(request.query_params.get("after", ""))
        return JSONResponse({"version": live.version, **live.view.as_json}, headers=_HEADERS)

    async def picture(request: Request) -> Response:
        edition = live.view.edition
        if not (page := edition and edition.picture(request.path_params["name"])):
            raise HTTPException(404, headers=_HEADERS)
        svg = await run_in_threadpool(render_svg, page)
        return Response(svg, headers=_HEADERS | _KEEP, media_type="image/svg+xml")

    async def pdf(request: Request) -> Response:
        edition, name = live.view.edition, request.path_params["name"]
        documents = {each.name: each for each in edition.documents} if edition else {}
        if name not in documents:
            raise HTTPException(404, headers=_HEADERS)
        data = await run_in_threadpool(render_pdf, documents[name])
        download = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.pdf"}
        return Response(data, headers=_HEADERS | download, media_type="application/pdf")

    async def stats(request: Request) -> Response:
        if not (edition := live.view.edition):
            return Response(headers=_HEADERS, media_type="text/html")
        tab = await run_in_threadpool(render_tab, edition.game, request.query_params.get("by", ""))
        return Response(tab, headers=_HEADERS, media_type="text/html")

    routes = [
        *(_file_route(address, *file) for address, file in _FILES.items()),
        Route("/state", state),
        Route("/stats", stats),
        Route("/pictures/{name}.svg", picture),
        Route("/documents/{name}.pdf", pdf),
    ]
    # A site whose name is made to point at this computer still sends its own name as Host.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return Starlette(routes=routes, middleware=[hosts])


def _file_route(address: str, file: Path, media_type: str) -> Route:
    def send(request: Request) -> Response:
        return Response(file.read_bytes(), headers=_HEADERS, media_type=media_type)

    return Route(address, send)
