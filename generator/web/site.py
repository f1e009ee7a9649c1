"""What every page's server answers alike. No address ever names a file: each is looked up."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from generator.core.bundled import BUNDLED_FONTS, BUNDLED_TEMPLATES
from generator.export.svg import render_svg
from generator.impose.document import Page
from generator.load.fonts.book import BUNDLED_FAMILIES

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# A picture's name changes whenever its look does.
_KEEP = {"Cache-Control": "private, max-age=86400, immutable"}
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def make_site(folder: Path, routes: Iterable[Route]) -> Starlette:
    """Serves the folder's `page.html`, scripts and styles, and those routes."""
    own = [
        file_route("/", folder / "page.html"),
        file_route("/icon.svg", BUNDLED_TEMPLATES / "preview" / "icon.svg"),
        file_route("/display.ttf", BUNDLED_FONTS / BUNDLED_FAMILIES["display"].regular),
        *folder_routes("/", folder),
    ]
    # A site whose name is made to point at this computer still sends its own name as Host.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return Starlette(routes=[*own, *routes], middleware=[hosts, Middleware(_OwnOriginOnly)])


def folder_routes(prefix: str, folder: Path) -> Iterator[Route]:
    for file in (*folder.glob("*.js"), *folder.glob("*.css")):
        yield file_route(prefix + file.name, file)


def file_route(address: str, file: Path) -> Route:
    def send(request: Request) -> Response:
        return Response(file.read_bytes(), headers=HEADERS, media_type=_MEDIA_TYPES[file.suffix])

    return Route(address, send)


async def picture_response(page: Page | None) -> Response:
    if page is None:
        raise HTTPException(404, headers=HEADERS)
    svg = await run_in_threadpool(render_svg, page)
    return Response(svg, headers=HEADERS | _KEEP, media_type="image/svg+xml")


class _OwnOriginOnly:
    """Another site's page can send a request here, but the browser then says whose it is."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        own = f"http://{headers['host']}"
        is_own = headers.get("origin", own) == own
        answer = self._app if is_own else PlainTextResponse("Invalid origin header", 403, HEADERS)
        await answer(scope, receive, send)
