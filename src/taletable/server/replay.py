"""The story of a record that somebody brings along. Nothing of it is kept."""

import asyncio
from typing import Any

from aiohttp import web

import taletable
from taletable.core.options import Asked, Choice
from taletable.core.record_file import MOST_BYTES
from taletable.core.telling import tell
from taletable.rooms.refusals import Refusal
from taletable.server.context import CONFIG, GUARD
from taletable.server.replies import language_of, reply
from taletable.words.catalog import TONES, Voice

routes = web.RouteTableDef()


def _told(data: bytes, voice: Voice) -> dict[str, Any]:
    game = taletable.load(data)
    table = {"game": game.name, "players": game.players, "settings": game.box.table.settings}
    return table | tell(game, voice)


@routes.post("/api/story")
async def story(request: web.Request) -> web.Response:
    request.app[GUARD].spend(request, "rooms")
    tone = Choice(TONES).read(request.query.get("tone", TONES[0]), Asked("tone", 0, {}))
    limits = request.app[CONFIG].limits
    try:
        async with asyncio.timeout(limits.hello_seconds):
            data = await request.content.readexactly(limits.record_bytes + 1)
    except asyncio.IncompleteReadError as whole:
        data = whole.partial
    # What is too large for any record, `load` refuses in plainer words.
    if limits.record_bytes < len(data) <= MOST_BYTES:
        raise Refusal("too_large", most=limits.record_bytes)
    # A long record must not hold up the rooms.
    return reply(await asyncio.to_thread(_told, data, Voice(language_of(request), tone)))
