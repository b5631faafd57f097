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
from taletable.words.catalog import Voice

encode = msgspec.json.Encoder().encode
_text = cache(Move.__str__)
#: So many days are told before one of the narrator's variations comes round again.
_VARIATIONS_A_GAME = 5


class Timer(Struct):
    """Times are the server's, in seconds since 1970."""

    ends: float
    #: Set while time stands still.
    stopped: float | None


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
        told = room.games_finished - (match is room.finished and match is not None)
        self.voice = Voice(
            language, room.settings.tone, match.names if match else (), told * _VARIATIONS_A_GAME
        )
        self._awaited = match.awaited() if match else []
        self._events: dict[int, Raw] = {}
        self._description: bytes | None = None

    def situation(self, seat: int | None) -> bytes:
        match, step = self._room.match, self._room.step
        if match is None:
            return encode(Situation(seat, None, [], False, step))
        view, awaited = match.rules.view(seat), seat in self._awaited
        legal = [] if seat is None else list(map(_text, match.offered(seat)))
        shown = Situation(seat, view, legal, awaited, step)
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
            shown.timer = Timer(ends, match.stopped_at)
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
        if phrase := match.game.box.narrator.event(event):
            told["text"] = self.voice(phrase)
        if audience != EVERYONE:
            told["secret"] = True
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
            described["levels"] = list(room.box.levels)
            described |= {"form": form(room, self.voice), "problem": problem(room, self.voice)}
        return described
