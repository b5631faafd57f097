"""What a receiver is sent. Each frame is built up from what that receiver may know."""

from functools import cache
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from taletable.core.events import EVERYONE, Audience, Event, hears
from taletable.core.moves import Move
from taletable.rooms.form import form, problem
from taletable.rooms.match import Match
from taletable.rooms.state import RoomState
from taletable.words import say

encode = msgspec.json.Encoder().encode
_text = cache(Move.__str__)


class Timer(Struct, omit_defaults=True):
    """Times are the server's, in seconds since 1970."""

    ends: float
    #: Set while time stands still.
    stopped: float | None
    #: Set when the time begins to run a moment after it is announced.
    starts: float | None = None


class PauseShown(Struct):
    reason: str
    #: The seats that have yet to say that they are ready.
    waiting_for: list[int]


class Situation(Struct, tag="state", omit_defaults=True):
    """The part of a `state` frame that is sent whole each time."""

    seat: int | None
    view: Any
    legal: list[str]
    awaited: bool
    step: int
    prompt: str | None = None
    whisper: str | None = None
    call: str | None = None
    pause: PauseShown | None = None
    timer: Timer | None = None
    stepped_out: list[int] = []
    queued: str | None = None
    #: Whom the table waits for, while no clock will move it on and that is no secret.
    held_up_by: list[int] = []


class News(Struct):
    """The part of a `state` frame that is sent only when it is new."""

    events: list[Raw]
    fresh: bool | UnsetType = UNSET
    member: int | UnsetType | None = UNSET
    room: Raw | UnsetType = UNSET
    now: float | UnsetType = UNSET


def state_frame(situation: bytes, news: News) -> bytes:
    return b"%b,%b" % (situation[:-1], encode(news)[1:])


class Edition:
    """The room at one moment, in one language. What receivers share is worked out once."""

    def __init__(self, code: str, room: RoomState, language: str) -> None:
        self._code, self._room = code, room
        match = room.match
        self.voice = room.voice(match, language)
        self._awaited = match.awaited() if match else []
        self._call = self._call_to(match) if match else None
        self._events: dict[int, Raw] = {}
        self._description: bytes | None = None

    def _call_to(self, match: Match) -> str | None:
        pause = match.pause.reason if match.pause else None
        read_aloud = self._room.settings.read_aloud
        call = match.game.box.narrator.call(match.rules.view(None), pause, read_aloud)
        return self.voice(call) if call else None

    def situation(self, seat: int | None) -> bytes:
        match, step = self._room.match, self._room.step
        if match is None:
            return encode(Situation(seat, None, [], False, step))
        view, awaited = match.rules.view(seat), seat in self._awaited
        legal = [] if seat is None else list(map(_text, match.offered(seat)))
        shown = Situation(seat, view, legal, awaited, step, call=self._call)
        box = match.game.box
        if match.pause:
            shown.prompt = self.voice(say(f"{box.name}-pause-{match.pause.reason}"))
            shown.pause = PauseShown(match.pause.reason, sorted(match.unconfirmed()))
        else:
            expected = seat in match.rules.waiting_for() if match.stepped_out else awaited
            shown.prompt = self.voice(box.narrator.prompt(view, expected))
        if whisper := box.narrator.whisper(view):
            shown.whisper = self.voice(whisper)
        if ends := match.pause_ends or match.deadline:
            shown.timer = Timer(ends, match.stopped_at, None if match.pause else match.clock_starts)
        elif not match.table.is_secret(match.rules):
            shown.held_up_by = sorted(match.unconfirmed()) or self._awaited
        if match.stepped_out:
            shown.stepped_out = sorted(match.stepped_out)
        if seat in match.queued:
            shown.queued = match.queued[seat].move
        return encode(shown)

    def events(self, seat: int | None, start: int, retold: bool) -> list[Raw]:
        """The seat's events from `start` on. What is fleeting is not told again."""
        if (match := self._room.match) is None:
            return []
        return [
            self._events.get(number) or self._tell(match, number, audience, event)
            for number, (audience, event) in enumerate(match.rules.log[start:], start)
            if hears(seat, audience) and not (retold and event.fleeting)
        ]

    def _tell(self, match: Match, number: int, audience: Audience, event: Event) -> Raw:
        told = msgspec.to_builtins(event)
        narrator = match.game.box.narrator
        if phrase := narrator.event(event):
            told["text"] = self.voice(phrase)
        if audience != EVERYONE:
            told["secret"] = True
        elif phrase:
            told["delivery"] = narrator.delivery(event, self._room.settings.read_aloud)
        if event.fleeting:
            told["fleeting"] = True
        self._events[number] = Raw(encode(told))
        return self._events[number]

    def description(self) -> bytes:
        """The room itself, which is all public."""
        if self._description is None:
            self._description = encode(self._describe())
        return self._description

    def _describe(self) -> dict[str, Any]:
        room, match = self._room, self._room.match
        seats = match.seats if match else ()
        described: dict[str, Any] = {
            "code": self._code,
            "stage": "lobby" if not match else "playing" if room.running else "over",
            "settings": room.settings,
            "members": [m for m in room.members if not m.removed or m in seats],
            "order": room.order,
            "seats": [member.id for member in seats],
            "names": match.names if match else (),
            "dealt": room.games_dealt,
            "has_record": room.finished is not None,
        }
        if not room.running:
            described |= {"levels": list(room.box.levels), "extras": room.box.table.settings}
            described |= {"form": form(room, self.voice), "problem": problem(room, self.voice)}
        if match and not room.running:
            described["highlights"] = room.story(self.voice.language)["highlights"]
        return described
