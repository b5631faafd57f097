"""Rooms of ten sockets that keep changing their votes, on our server or on boardgame.io's."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from itertools import count
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse

SEATS = 10


class Room(ABC):
    """Times each vote, from its sending to the arrival of the last of its ten views."""

    def __init__(self, http: ClientSession) -> None:
        self.http = http
        self.lines: list[ClientWebSocketResponse] = []
        self.voters = list(range(SEATS))
        self.views = self.view_bytes = 0
        self._turns = count()
        self._missing = 0
        self._arrived: asyncio.Future[float] | None = None
        self._readers: list[asyncio.Task[None]] = []

    @abstractmethod
    async def seat(self) -> None:
        """Connect `lines`, and play on until the vote."""

    @abstractmethod
    def frame(self, seat: int, target: int, turn: int) -> str: ...

    @abstractmethod
    async def is_view(self, line: ClientWebSocketResponse, text: str) -> bool: ...

    async def open(self) -> None:
        await self.seat()
        self._readers = [asyncio.create_task(self._read(line)) for line in self.lines]

    async def vote(self) -> float:
        """Each voter names its next two neighbours by turns, so that no majority ends the day."""
        turn, voters = next(self._turns), self.voters
        round_, place = divmod(turn, len(voters))
        seat, target = voters[place], voters[(place + 1 + round_ % 2) % len(voters)]
        self._missing, self._arrived = SEATS, asyncio.get_running_loop().create_future()
        sent = time.perf_counter()
        await self.lines[seat].send_str(self.frame(seat, target, turn))
        async with asyncio.timeout(60):
            return await self._arrived - sent

    def close(self) -> None:
        for reader in self._readers:
            reader.cancel()

    async def _read(self, line: ClientWebSocketResponse) -> None:
        async for message in line:
            if await self.is_view(line, message.data) and self._arrived:
                self.views += 1
                self.view_bytes += len(message.data)
                self._missing -= 1
                if not self._missing:
                    self._arrived.set_result(time.perf_counter())

    async def post(self, path: str, **body: object) -> Any:
        async with self.http.post(path, json=body, raise_for_status=True) as reply:
            return await reply.json()


class TaletableRoom(Room):
    async def seat(self) -> None:
        host = await self.post("/api/rooms", game="rumplestiltskin", pace="instant", name="Host")
        path = f"/api/rooms/{host['code']}"
        guests = [await self.post(f"{path}/players", name=f"Guest {n}") for n in range(1, SEATS)]
        for member in (host, *guests):
            self.lines.append(await self.http.ws_connect(f"{path}/socket"))
            await self.lines[-1].send_json({"type": "hello", "token": member["token"]})
        await self.lines[0].send_json({"type": "start", "id": "start"})
        views = await asyncio.gather(*map(self._play_until_the_vote, self.lines))
        # The vote stays open as long as somebody has not voted.
        self.voters = views[0]["alive"][1:]

    async def _play_until_the_vote(self, line: ClientWebSocketResponse) -> Any:
        answered = None
        while True:
            state = await line.receive_json()
            if not (view := state.get("view")):
                continue
            if view["phase"] == "vote":
                return view
            if state["awaited"] and answered != state["step"]:
                answered = state["step"]
                move = "pass" if "pass" in state["legal"] else state["legal"][0]
                await line.send_json({"type": "move", "id": f"step {answered}", "move": move})

    def frame(self, seat: int, target: int, turn: int) -> str:
        return json.dumps({"type": "move", "id": f"{turn:032}", "move": f"vote {target}"})

    async def is_view(self, line: ClientWebSocketResponse, text: str) -> bool:
        return text.startswith('{"type":"state"')


class BoardgameRoom(Room):
    """It speaks Socket.IO's framing itself, so that both servers meet the same client."""

    async def seat(self) -> None:
        self._match = (await self.post("/games/vote/create", numPlayers=SEATS))["matchID"]
        self._credentials = []
        for seat in map(str, range(SEATS)):
            path = f"/games/vote/{self._match}/join"
            joined = await self.post(path, playerID=seat, playerName=f"Guest {seat}")
            self._credentials.append(joined["playerCredentials"])
            line = await self.http.ws_connect("/socket.io/?EIO=4&transport=websocket")
            await line.receive_str()
            await line.send_str("40/vote,")
            await line.receive_str()
            await line.send_str(_event("sync", self._match, seat, self._credentials[-1], SEATS))
            await line.receive_str()
            self.lines.append(line)

    def frame(self, seat: int, target: int, turn: int) -> str:
        move = {"type": "vote", "args": [target], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": move | {"credentials": self._credentials[seat]}}
        return _event("update", action, turn, self._match, str(seat))

    async def is_view(self, line: ClientWebSocketResponse, text: str) -> bool:
        if text == "2":  # Engine.IO's ping
            await line.send_str("3")
        return text.startswith('42/vote,["update"')


def _event(*parts: object) -> str:
    return f"42/vote,{json.dumps(parts)}"
