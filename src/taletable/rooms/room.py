"""A live room. It does one thing at a time, and shows nothing that is not stored."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from taletable.core.errors import TaletableError
from taletable.rooms import entries, moderator
from taletable.rooms.bots import BotTurns
from taletable.rooms.commands import Command, Hello
from taletable.rooms.door import Knock
from taletable.rooms.entries import Entry
from taletable.rooms.frames import Edition
from taletable.rooms.judging import Case, judge
from taletable.rooms.judging.play import entry_for
from taletable.rooms.limits import Limits
from taletable.rooms.log import Log
from taletable.rooms.members import HOST
from taletable.rooms.presence import Presence
from taletable.rooms.receiver import Line, Receiver
from taletable.rooms.refusals import Refusal
from taletable.rooms.state import RoomState
from taletable.rooms.tokens import fingerprint
from taletable.rooms.voice import speaker
from taletable.storage import Conflict, StorageError, Store

_log = logging.getLogger(__name__)

#: The least time that a clock leaves after a restart.
GRACE = 20
_RETRY_AFTER = 1
_RACES = 50

Decide = Callable[[RoomState], Awaitable[list[Entry]]]


class Room:
    def __init__(
        self, code: str, store: Store, limits: Limits, now: Callable[[], float] = time.time
    ) -> None:
        self.code, self._limits, self._now = code, limits, now
        self._log = Log(code, store)
        self._lock = asyncio.Lock()
        self._receivers: list[Receiver] = []
        self._presence = Presence()
        self._bots: BotTurns | None = None
        #: Whether the clock is running, and if it has stopped in this process, when.
        self._attended = False
        self._left_at: float | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_time: float | None = None
        self._ticks: set[asyncio.Task[None]] = set()

    # What the server asks

    async def read(self) -> RoomState:
        """The room as it is stored now. Use it before the next `await`."""
        async with self._lock:
            return await self._refresh()

    async def admit(self, knock: Knock) -> str:
        """Answer somebody at the door, with a token."""
        token = ""

        async def decide(state: RoomState) -> list[Entry]:
            nonlocal token
            token = token or knock.token(state)
            return knock.entries(state, fingerprint(token), self._limits)

        async with self._lock:
            await self._act(decide)
        return token

    async def connect(self, line: Line, hello: Hello) -> Receiver:
        async with self._lock:
            state, member = await self._refresh(), None
            if hello.token is not None:
                member = state.tokens.get(fingerprint(hello.token))
                if member is None:
                    raise Refusal("bad_token")
                self._presence.arrive(member)
            receiver = Receiver(line, member, hello)
            self._receivers.append(receiver)
            await self._tick()
            return receiver

    def disconnect(self, receiver: Receiver) -> None:
        if receiver in self._receivers:
            self._drop(receiver)
            self.wake()

    async def command(self, receiver: Receiver, command: Command) -> None:
        """Returns once the command is stored and its state sent, or raises a `TaletableError`."""

        async def decide(state: RoomState) -> list[Entry]:
            if receiver.member is None:
                raise Refusal("onlooker")
            now = self._now()
            member, away = state.members[receiver.member], self._presence.away(state.people(), now)
            # One who has left may still be told that the leaving was stored.
            if receiver.is_revoked(state) and not member.removed:
                raise Refusal("bad_token")
            return judge(Case(state, member, now, away, self._limits), command)

        async with self._lock:
            await self._act(decide)

    def give_voice(self, receiver: Receiver) -> None:
        receiver.asked_to_speak = self._now()
        self.wake()

    def wake(self) -> None:
        """Look soon at whether anything is due."""
        self._set_alarm(None)
        task = asyncio.create_task(self.tick())
        self._ticks.add(task)
        task.add_done_callback(self._ticks.discard)

    async def tick(self) -> None:
        async with self._lock:
            await self._tick()

    async def close(self) -> None:
        async with self._lock:
            self._receivers, self._presence = [], Presence()
            self._set_alarm(None)
            for task in self._ticks:
                task.cancel()

    # One thing at a time

    async def _refresh(self) -> RoomState:
        known = self._log.state.length if self._log.state else 0
        try:
            state = await self._log.catch_up()
        except StorageError as error:
            raise Refusal("storage_unavailable", cause=str(error)) from error
        if state.length != known:
            self._show(state)
        return state

    async def _act(self, decide: Decide) -> None:
        """Store what `decide` says and what follows from it, then show it.

        After a failed, uncertain or conflicting commit, the room is rebuilt from its log and
        asks `decide` afresh, which finds there whatever was stored after all.
        """
        failures = 0
        for _ in range(_RACES):
            state = self._log.state or await self._refresh()
            length = state.length
            try:
                new = await decide(state)
            except TaletableError:
                # Another process may know better.
                if (await self._refresh()).length == length:
                    raise
                continue
            try:
                await self._store(state, new)
            except Conflict:
                continue
            except StorageError as error:
                self._set_alarm(self._now() + _RETRY_AFTER)
                if (failures := failures + 1) > 1:
                    raise Refusal("storage_unavailable", cause=str(error)) from error
            else:
                return self._show(state)
        raise Refusal("storage_unavailable", cause="")

    async def _store(self, state: RoomState, new: list[Entry]) -> None:
        now = self._now()
        try:
            self._log.stage(new, now)
            while self._presence.here() and (match := state.running):
                if not (following := moderator.due(match, now, self._attended)):
                    break
                self._log.stage(following, now)
            await self._log.commit()
        except BaseException:
            self._log.forget()
            raise

    async def _tick(self) -> None:
        try:
            state = self._log.state or await self._refresh()
            if not self._attended and self._is_attended(state):
                await self._act(self._give_back_time)
                self._attended = True
            await self._act(self._let_a_bot_think)
        except Exception as error:  # noqa: BLE001 - nobody waits for a tick, so it must try again
            if not isinstance(error, Refusal):
                _log.error("A room could not move on (%s).", type(error).__name__)
            self._set_alarm(self._now() + _RETRY_AFTER if self._receivers else None)

    async def _give_back_time(self, state: RoomState) -> list[Entry]:
        """The clock stood still while nobody was at the table."""
        match, now = state.running, self._now()
        if not match or not match.deadline or match.stepped_out:
            return []
        left: float = GRACE
        if self._left_at and match.clock:
            left = min(match.deadline - self._left_at, match.clock.seconds)
        lost = now + left - match.deadline
        return [entries.Extended(lost)] if lost > 0 else []

    async def _let_a_bot_think(self, state: RoomState) -> list[Entry]:
        turn = self._next_bot_turn(state)
        if turn is None or turn > self._now():
            return []
        assert self._bots
        # In a thread, so that other rooms go on meanwhile.
        if thought := await asyncio.to_thread(self._bots.think):
            seat, move, reason = thought
            return [entry_for(self._bots.match, seat, move, self._now(), reason)]
        return []

    # Showing what is stored

    def _show(self, state: RoomState) -> None:
        now = self._now()
        for receiver in [r for r in self._receivers if r.is_revoked(state)]:
            self._drop(receiver)
            receiver.line.hang_up("bad_token")
        people = state.people()
        away = self._presence.away(people, now)
        voice = speaker(self._receivers, people, away)
        editions: dict[str, Edition] = {}
        for receiver in self._receivers:
            if receiver.language not in editions:
                editions[receiver.language] = Edition(self.code, state, receiver.language)
            receiver.update(state, editions[receiver.language], now)
            member = receiver.member
            controls = member is not None and (
                member == HOST or HOST in away or state.members[member].deputy
            )
            receiver.tell_presence(away, controls, receiver is voice)
        self._plan(state, now)

    def _drop(self, receiver: Receiver) -> None:
        self._receivers.remove(receiver)
        if receiver.member is not None:
            self._presence.leave(receiver.member)

    # Waking up in time

    def _is_attended(self, state: RoomState) -> bool:
        here, match = self._presence.here(), state.running
        if not match or not match.seating.people:
            return bool(here)
        return any(match.seats[seat].id in here for seat in match.seating.people)

    def _next_bot_turn(self, state: RoomState) -> float | None:
        if not (match := state.running) or not self._presence.here():
            return None
        if self._bots is None or self._bots.match is not match:
            self._bots = BotTurns(match)
        return self._bots.next_turn(self._now())

    def _plan(self, state: RoomState, now: float) -> None:
        if self._attended and not self._is_attended(state):
            self._attended, self._left_at = False, now
        times = [self._next_bot_turn(state)]
        if not self._attended and self._is_attended(state):
            times.append(now)
        if self._receivers:
            times.append(self._presence.next_change(now))
        if state.running and self._presence.here():
            times.append(moderator.next_due(state.running, self._attended))
        self._set_alarm(min(filter(None, times), default=None))

    def _set_alarm(self, when: float | None) -> None:
        if when == self._alarm_time:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm_time, self._alarm = when, None
        if when is not None:
            self._alarm = asyncio.get_running_loop().call_later(when - self._now(), self.wake)
