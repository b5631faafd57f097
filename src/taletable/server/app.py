"""The application: all routes around one house of rooms."""

import asyncio

from aiohttp import WSCloseCode, web

from taletable.rooms.house import House
from taletable.server import api, pages, replay, socket
from taletable.server.context import CONFIG, HOUSE, SOCKETS, Config
from taletable.server.replies import refusals

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def make_app(config: Config, house: House) -> web.Application:
    app = web.Application(middlewares=[refusals])
    app[CONFIG], app[HOUSE], app[SOCKETS] = config, house, set()
    for module in (api, replay, socket, pages):
        app.add_routes(module.routes)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(_close_sockets)
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def _close_sockets(app: web.Application) -> None:
    closing = [asyncio.create_task(s.close(code=WSCloseCode.GOING_AWAY)) for s in app[SOCKETS]]
    if closing:
        await asyncio.wait(closing, timeout=1)
