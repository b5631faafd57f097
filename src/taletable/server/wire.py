"""Writing to a WebSocket without ever waiting for it."""

import asyncio
import struct

from aiohttp import web

_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = (struct.Struct(form).pack for form in ("!BB", "!BBH", "!BBQ"))


class Wire:
    """aiohttp's own send must be awaited, which would take a task and a queue for every socket.

    An uncompressed server frame is only a length and the text (RFC 6455, 5.2), and aiohttp
    writes each of its own frames whole, so ours can go straight to the transport.
    """

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, most_backlog: int
    ) -> None:
        self._socket, self._transport, self._most_backlog = socket, transport, most_backlog

    def send(self, frame: bytes) -> None:
        transport = self._transport
        if self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._most_backlog:
            # It has stopped reading. If it comes back, it is told the story afresh.
            transport.abort()
        elif (size := len(frame)) < 126:
            transport.write(_SHORT(_TEXT, size) + frame)
        elif size < 2**16:
            transport.write(_MEDIUM(_TEXT, 126, size) + frame)
        else:
            transport.write(_LONG(_TEXT, 127, size) + frame)
