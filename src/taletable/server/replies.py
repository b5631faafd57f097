"""JSON in and out, and refusals as replies."""

from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from taletable.core.errors import TaletableError
from taletable.rooms.refusals import Refusal
from taletable.words.catalog import Voice, closest_language

T = TypeVar("T")

_STATUS = {
    "not_found": 404,
    "no_such_room": 404,
    "name_taken": 409,
    "room_full": 409,
    "no_record": 409,
    "damaged_room": 410,
    "newer_room": 410,
    "storage_unavailable": 503,
}
#: What a decoder raises on text that is not the JSON it wants.
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def reply(content: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(content)
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=body, status=status, content_type="application/json", headers=headers)


def unreadable(error: Exception) -> Refusal:
    return Refusal("bad_request", cause=str(error)[:200])


async def read_body(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=shape)
    except UNREADABLE as error:
        raise unreadable(error) from None


def language_of(request: web.Request) -> str:
    return closest_language(request.headers.get("Accept-Language", "").partition(",")[0])


def explain(error: TaletableError, language: str) -> dict[str, str]:
    message = error.message if isinstance(error.message, str) else Voice(language)(error.message)
    return {"code": error.code, "message": message}


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    refusal: TaletableError
    try:
        return await handler(request)
    except TaletableError as error:
        refusal, status = error, _STATUS.get(error.code, 400)
    except web.HTTPNotFound:
        refusal, status = Refusal("not_found"), 404
    except web.HTTPClientError as error:
        refusal, status = Refusal("bad_request", cause=error.reason), error.status
    return reply(explain(refusal, language_of(request)), status)
