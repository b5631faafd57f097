"""A room's WebSocket: frames in, commands to the room, frames out."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import WSMsgType, web

from taletable.core.errors import TaletableError
from taletable.rooms import commands
from taletable.rooms.frames import encode
from taletable.rooms.receiver import Receiver
from taletable.rooms.refusals import Refusal
from taletable.rooms.room import Room
from taletable.server.api import room_of
from taletable.server.context import SOCKETS
from taletable.server.replies import UNREADABLE, explain, unreadable
from taletable.words.catalog import ENGLISH, closest_language

routes = web.RouteTableDef()
_HEARTBEAT = 20
_PONG = encode({"type": "pong"})


class _Envelope(msgspec.Struct):
    """What can still be read of a frame that cannot be."""

    id: Any = None


class Connection:
    """The room never waits for a client: frames queue here, and a task writes them."""

    def __init__(self, socket: web.WebSocketResponse, room: Room) -> None:
        self._socket, self._room = socket, room
        self._receiver: Receiver | None = None
        self._language = ENGLISH
        self._outbox: deque[bytes] = deque()
        self._filled = asyncio.Event()
        self._hanging_up = False

    def send(self, frame: bytes) -> None:
        self._outbox.append(frame)
        self._filled.set()

    def hang_up(self, code: str) -> None:
        self._refuse(None, Refusal(code))
        self._hanging_up = True

    async def serve(self) -> None:
        writer = asyncio.create_task(self._write())
        try:
            async for message in self._socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY) and not self._hanging_up:
                    await self._answer(message.data)
        finally:
            writer.cancel()
            if self._receiver:
                self._room.disconnect(self._receiver)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._outbox or not self._hanging_up:
                await self._filled.wait()
                self._filled.clear()
                while self._outbox:
                    await self._socket.send_frame(self._outbox.popleft(), WSMsgType.TEXT)
        await self._socket.close()

    async def _answer(self, text: str | bytes) -> None:
        try:
            frame = commands.decode(text)
        except UNREADABLE as error:
            return self._refuse(_id_in(text), unreadable(error))
        if isinstance(frame, commands.Ping):
            return self.send(_PONG)
        if isinstance(frame, commands.Hello):
            return await self._greet(frame)
        try:
            if self._receiver is None:
                raise Refusal("hello_first")
            if isinstance(frame, commands.Speak):
                return self._room.give_voice(self._receiver)
            await self._room.command(self._receiver, frame)
        except TaletableError as error:
            return self._refuse(getattr(frame, "id", None), error)
        return self.send(encode({"type": "ok", "id": frame.id}))

    async def _greet(self, hello: commands.Hello) -> None:
        if self._receiver:
            return self._refuse(None, Refusal("hello_first"))
        self._language = closest_language(hello.language)
        try:
            self._receiver = await self._room.connect(self, hello)
        except Refusal as refusal:
            self._refuse(None, refusal)
            self._hanging_up = True
        return None

    def _refuse(self, command: str | None, error: TaletableError) -> None:
        self.send(encode({"type": "error", "id": command, **explain(error, self._language)}))


def _id_in(text: str | bytes) -> str | None:
    with suppress(*UNREADABLE):
        found = msgspec.json.decode(text, type=_Envelope).id
        return found if isinstance(found, str) else None
    return None


@routes.get("/api/rooms/{code}/socket")
async def room_socket(request: web.Request) -> web.WebSocketResponse:
    room = await room_of(request)
    # Compression would cost memory on every socket, and let a frame's size tell its content.
    socket = web.WebSocketResponse(heartbeat=_HEARTBEAT, compress=False)
    await socket.prepare(request)
    request.app[SOCKETS].add(socket)
    try:
        await Connection(socket, room).serve()
    finally:
        request.app[SOCKETS].discard(socket)
    return socket
