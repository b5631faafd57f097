"""What a room's log adds up to. Only `apply` changes it."""

from typing import Any

from msgspec.structs import replace

from taletable.core.box import Box
from taletable.core.options import Seat, Several
from taletable.core.table import Seating
from taletable.games import find
from taletable.rooms import entries
from taletable.rooms.match import Match
from taletable.rooms.members import EMBLEMS, STAND_IN, Member
from taletable.rooms.settings import TEMPO
from taletable.words.catalog import Voice

#: Each game starts this much further on in the narrator's variations.
_VARIATIONS_A_GAME = 5


class RoomState:
    def __init__(self, opened: entries.Opened) -> None:
        self.opened = opened
        self.settings = opened.settings
        #: How many entries have been applied, and how many had when more than the game changed.
        self.length = self.revision = 1
        self.members: list[Member] = []
        self.tokens: dict[str, int] = {}
        self.receipts: dict[tuple[int, str], str] = {}
        #: The members who play the next game, clockwise.
        self.order: list[int] = []
        self.match: Match | None = None
        #: The last game that was played to its end.
        self.finished: Match | None = None
        #: Changes whenever receivers must be told the story afresh.
        self.telling = 0
        self.games_dealt = self.games_finished = 0
        self._steps_before = 0

    @property
    def box(self) -> Box:
        return find(self.settings.game)

    @property
    def step(self) -> int:
        return self._steps_before + (self.match.rules.step if self.match else 0)

    @property
    def running(self) -> Match | None:
        return self.match if self.match and not self.match.rules.outcome else None

    def names(self, but: int | None = None) -> list[str]:
        """The names in use, which include those still seated in a game that they have left."""
        present = [m.name for m in self.members if m.name and not m.removed and m.id != but]
        if match := self.running:
            present += [n for n, m in zip(match.names, match.seats, strict=True) if m.id != but]
        return present

    def voice(self, match: Match | None, language: str) -> Voice:
        earlier = self.games_finished - (match is not None and match is self.finished)
        names = match.names if match else ()
        return Voice(language, self.settings.tone, names, earlier * _VARIATIONS_A_GAME)

    def story(self, language: str) -> dict[str, Any]:
        """Of the last finished game."""
        match = self.finished
        assert match
        return match.game.box.story(match.rules).told(self.voice(match, language))

    def next_options(self) -> dict[str, Any]:
        """The options given for the next game: the host's, and what the game adds for its table."""
        people = frozenset(seat for seat, m in enumerate(self.order) if not self.members[m].bot)
        unlucky = []
        if (last := self.finished) and last.game.box is self.box:
            unlucky = [last.seats[seat].id for seat in last.table.unlucky(last.rules)]
        chosen = self.box.read_each(self.box.players[-1], self.settings.options)
        seats = [self.order.index(member) for member in unlucky if member in self.order]
        self.box.table.set_up(chosen, Seating(len(self.order), people), seats)
        return chosen

    def apply(self, entry: entries.Entry) -> None:
        self.length += 1
        if entry.receipt:
            self.receipts[entry.receipt.member, entry.receipt.id] = entry.receipt.digest
        match entry:
            case entries.Configured():
                self.settings = entry.settings
            case entries.Joined():
                self._join(entry)
            case entries.Named():
                self._name(self.members[entry.member], entry.name)
            case entries.Removed():
                self._remove(self.members[entry.member], entry.at)
            case entries.Ordered():
                self._reorder(entry.members)
            case entries.Started():
                seats = [self.members[member] for member in self.order]
                self._lay(Match(self.box, seats, TEMPO[self.settings.pace], entry))
                self.games_dealt += 1
            case entries.Cleared():
                self._lay(None)
            case _:
                assert self.match
                self.match.apply(entry)
                if not self.match.rules.outcome or self.finished is self.match:
                    return
                self._finish(self.match)
        self.revision = self.length

    def _join(self, entry: entries.Joined) -> None:
        number = len(self.members)
        worn = {m.emblem for m in self.members if not m.removed and m.name}
        emblem = next((e for e in range(EMBLEMS) if e not in worn), number % EMBLEMS)
        self.members.append(Member(id=number, name=entry.name, emblem=emblem, bot=entry.bot))
        if entry.token:
            self.tokens[entry.token] = number
        if entry.name:
            self.order.append(number)

    def _name(self, member: Member, name: str | None) -> None:
        if name and not member.name:
            worn = {self.members[other].emblem for other in self.order}
            member.emblem = next((e for e in range(EMBLEMS) if e not in worn), member.emblem)
            self.order.append(member.id)
        elif not name:
            self._reorder([other for other in self.order if other != member.id])
        member.name = name

    def _remove(self, member: Member, now: float) -> None:
        member.removed = True
        self.tokens = {token: owner for token, owner in self.tokens.items() if owner != member.id}
        self._reorder([other for other in self.order if other != member.id])
        if match := self.running:
            match.resume(member.id, now)
            if member.id in match.seat_of:
                match.hand_to_bot(match.seat_of[member.id], member.bot or STAND_IN)

    def _reorder(self, order: list[int]) -> None:
        """Options that name seats follow the people in them."""
        moved = {seat: order.index(m) if m in order else None for seat, m in enumerate(self.order)}
        options = dict(self.settings.options)
        for name, value in self.settings.options.items():
            match self.box.kinds[name]:
                case Seat():
                    options[name] = moved.get(value, value)
                case Several(of=Seat()):
                    options[name] = sorted({moved.get(seat, seat) for seat in value} - {None})
        options = {name: value for name, value in options.items() if value is not None}
        self.order, self.settings = list(order), replace(self.settings, options=options)

    def _lay(self, match: Match | None) -> None:
        self._steps_before = self.step + 1
        self.match = match
        self.telling += 1

    def _finish(self, match: Match) -> None:
        assert match.rules.outcome
        self.finished = match
        self.games_finished += 1
        for seat, member in enumerate(match.seats):
            member.games += 1
            member.wins += seat in match.rules.outcome.winners
