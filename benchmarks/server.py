"""What a move costs the server: `python -m benchmarks.server [peer] [scale] [log]`.

The server and its load each take a core, so run nothing else meanwhile. Games go into a
temporary folder, or into the empty database that TALETABLE_DATA names.
"""

import asyncio
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

import psutil
from aiohttp import ClientError, ClientSession, TCPConnector

from benchmarks.voting import BoardgameRoom, Room, TaletableRoom
from taletable.server.run import allow_many_files

PEER = Path(__file__).with_name("boardgame")
WARM_UP, MEASURED = 10, 20


@dataclass(frozen=True)
class Figures:
    moves_a_second: float
    cpu_micros: float
    megabytes: float
    view_bytes: float
    median_ms: float
    p99_ms: float

    def __str__(self) -> str:
        return (
            f"{self.moves_a_second:.0f} moves/s, {self.cpu_micros:.0f} µs CPU a move, "
            f"{self.megabytes:.0f} MB, {self.view_bytes:.0f} bytes a view, "
            f"last view after {self.median_ms:.1f} ms (99%: {self.p99_ms:.1f} ms)"
        )


@dataclass
class Server:
    process: psutil.Process
    http: ClientSession
    kind: type[Room]
    rooms: list[Room]

    async def grow_to(self, rooms: int) -> None:
        while len(self.rooms) < rooms:
            new = [self.kind(self.http) for _ in range(min(10, rooms - len(self.rooms)))]
            await asyncio.gather(*(room.open() for room in new))
            self.rooms += new

    async def measure(self, rate: float) -> Figures:
        await self._vote(rate, WARM_UP)
        cpu, began = self._cpu(), time.perf_counter()
        waits = await self._vote(rate, MEASURED)
        return Figures(
            len(waits) / (time.perf_counter() - began),
            1e6 * (self._cpu() - cpu) / len(waits),
            self.process.memory_info().rss / 1e6,
            sum(room.view_bytes for room in self.rooms) / sum(room.views for room in self.rooms),
            1e3 * median(waits),
            1e3 * quantiles(waits, n=100)[-1],
        )

    def _cpu(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    async def _vote(self, rate: float, seconds: float) -> list[float]:
        """The rooms take turns, evenly, on a timetable that a slow answer does not shift."""
        began, waits = time.perf_counter(), []

        async def keep_voting(place: int, room: Room) -> None:
            for turn in range(place, round(rate * seconds), len(self.rooms)):
                await asyncio.sleep(began + turn / rate - time.perf_counter())
                waits.append(await room.vote())

        await asyncio.gather(*(keep_voting(*each) for each in enumerate(self.rooms)))
        return waits


@asynccontextmanager
async def running(kind: type[Room]) -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    with tempfile.TemporaryDirectory() as folder:
        data = os.environ.get("TALETABLE_DATA", folder)
        command = ["env", "NODE_ENV=production", "node", str(PEER / "server.cjs"), port]
        if kind is TaletableRoom:
            command = [sys.executable, "-m", "taletable", "--no-browser", "--no-rate-limits"]
            command += ["--host", "127.0.0.1", "--port", port, "--data", data]
        process = psutil.Popen(command, stdout=subprocess.DEVNULL)
        http = ClientSession(f"http://127.0.0.1:{port}", connector=TCPConnector(limit=0))
        server = Server(process, http, kind, [])
        try:
            await _wait_for(server)
            yield server
        finally:
            for room in server.rooms:
                room.close()
            process.kill()
            process.wait()
            await http.close()


async def _wait_for(server: Server) -> None:
    async with asyncio.timeout(30):
        while True:
            with suppress(ClientError):
                async with server.http.get("/healthz"):
                    return
            await asyncio.sleep(0.1)


async def beside_the_peer() -> None:
    if not (PEER / "node_modules").exists():
        npm = shutil.which("npm") or sys.exit("The peer needs Node and npm.")
        subprocess.run([npm, "install", "--no-package-lock", "--silent"], cwd=PEER, check=True)
    found = []
    for name, kind in (("Taletable", TaletableRoom), ("boardgame.io", BoardgameRoom)):
        async with running(kind) as server:
            await server.grow_to(20)
            found.append(await server.measure(300))
        print(f"{name}, 20 rooms: {found[-1]}")
    ours, peers = found
    print(f"CPU: {ours.cpu_micros / peers.cpu_micros:.2f} of the peer's (target: at most 1.0)")
    print(f"Memory: {ours.megabytes / peers.megabytes:.2f} of the peer's (target: at most 0.5)")


async def at_scale() -> None:
    found = []
    async with running(TaletableRoom) as server:
        for rooms in (100, 1000):
            await server.grow_to(rooms)
            found.append(await server.measure(200))
            print(f"{rooms:,} rooms: {found[-1]}")
    print("Targets at 1,000 rooms: under 500 MB, and the last view within 50 ms")
    print(f"Ten times the rooms: {found[1].cpu_micros / found[0].cpu_micros:.2f} of the CPU a move")


async def with_long_logs() -> None:
    """The measured moves add 300 to each log, so the short ones are 300 long on average."""
    found = []
    async with running(TaletableRoom) as server:
        await server.grow_to(20)
        for more in (0, 2250):
            for _ in range(more):
                await asyncio.gather(*(room.vote() for room in server.rooms))
            found.append(await server.measure(300))
            print(f"Logs of about {3000 if more else 300:,} votes: {found[-1]}")
    print(f"Ten times the log: {found[1].cpu_micros / found[0].cpu_micros:.2f} of the CPU a move")


PARTS = {"peer": beside_the_peer, "scale": at_scale, "log": with_long_logs}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"There is no part {unknown.pop()!r}. The parts are {', '.join(PARTS)}.")
    allow_many_files()
    for part in sys.argv[1:] or PARTS:
        asyncio.run(PARTS[part]())
