"""The routes that browsers use: the page, its files, art and words, and a room's QR code."""

import gzip
import io
import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import msgspec
import segno
from aiohttp import web

from taletable.rooms.tokens import fingerprint, read_code
from taletable.server.address import join_url
from taletable.server.api import room_of
from taletable.words.catalog import closest_language, languages
from taletable.words.export import for_browsers

WEB = Path(__file__).parent.parent / "web"
routes = web.RouteTableDef()

# Not `mimetypes`: a Windows registry may call a script plain text, which browsers refuse to run.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_PICTURE = re.compile(r'<svg[^>]*?viewBox="([^"]+)"([^>]*)>(.*)</svg>', re.DOTALL)


def _sprite(folder: Path) -> bytes:
    """A folder's pictures in one file, so that no request tells which card a phone shows."""
    symbols = []
    for path in sorted(folder.glob("*.svg")):
        found = _PICTURE.search(path.read_text(encoding="utf-8"))
        assert found, f"{path.name} has no viewBox"
        box, attributes, shapes = found.groups()
        symbols.append(f'<symbol id="{path.stem}" viewBox="{box}"{attributes}>{shapes}</symbol>')
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'.encode()


def _words(language: str) -> Callable[[], bytes]:
    return lambda: msgspec.json.encode(for_browsers(language))


@cache
def _sources() -> dict[str, Callable[[], bytes]]:
    """All that may be served, by name. No request ever names a path on the disk."""
    sources: dict[str, Callable[[], bytes]] = {}
    for path in WEB.rglob("*"):
        name = path.relative_to(WEB).as_posix()
        if path.suffix in _TYPES:
            sources[name] = path.read_bytes
        elif path.name == "art":
            sources[f"{name}.svg"] = partial(_sprite, path)
    return sources | {f"words/{language}.json": _words(language) for language in languages()}


@cache
def _file(name: str) -> tuple[bytes, bytes, str]:
    body = _sources()[name]()
    return body, gzip.compress(body), f'W/"{fingerprint(body)[:16]}"'


def serve_file(request: web.Request, name: str) -> web.Response:
    if name not in _sources():
        raise web.HTTPNotFound
    body, packed, tag = _file(name)
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == tag:
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = packed, "gzip"
    kind = _TYPES[Path(name).suffix]
    return web.Response(body=body, headers=headers, content_type=kind, charset="utf-8")


@routes.get("/")
@routes.get("/r/{code}")
@routes.get("/r/{code}/tv")
@routes.get("/print/{game}")
@routes.get("/replay")
async def page(request: web.Request) -> web.Response:
    return serve_file(request, "index.html")


@routes.get("/{code}")
async def short_address(request: web.Request) -> web.Response:
    """Guests type the address and the code as one."""
    if code := read_code(request.match_info["code"]):
        raise web.HTTPFound(f"/r/{code}")
    if "text/html" not in request.headers.get("Accept", ""):
        raise web.HTTPNotFound
    raise web.HTTPFound("/")


@routes.get("/static/{name:.+}")
async def static(request: web.Request) -> web.Response:
    return serve_file(request, request.match_info["name"])


@routes.get("/words/{language}")
async def words(request: web.Request) -> web.Response:
    return serve_file(request, f"words/{closest_language(request.match_info['language'])}.json")


@routes.get("/r/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    url, picture = join_url(request, (await room_of(request)).code), io.BytesIO()
    segno.make_qr(url).save(picture, kind="svg", omitsize=True, light="#fff", border=3)
    headers = {"Cache-Control": "no-cache"}
    return web.Response(body=picture.getvalue(), content_type=_TYPES[".svg"], headers=headers)
