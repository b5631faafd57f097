"""What a room's log adds up to. Only `apply` changes it."""

from typing import Any
from zlib import crc32

from msgspec.structs import replace

from taletable.core.box import Box
from taletable.core.events import EVERYONE
from taletable.core.options import Options, Seat, Several
from taletable.core.table import Circle, Seating
from taletable.games import find
from taletable.rooms import entries
from taletable.rooms.match import Match
from taletable.rooms.members import EMBLEMS, STAND_IN, Member
from taletable.rooms.refusals import Refusal
from taletable.rooms.thread import Notice, Said, Thread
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
        #: By member: the step of its last spare command, and how many in that step and this game.
        self.spares: dict[int, tuple[int, int, int]] = {}
        #: The members who play the next game, clockwise.
        self.order: list[int] = []
        self.match: Match | None = None
        #: The last game that was played to its end.
        self.finished: Match | None = None
        #: Changes whenever receivers must be told the story afresh.
        self.telling = 0
        self.games_dealt = self.games_finished = 0
        self._steps_before = 0
        self.thread = Thread()
        #: When each member sent its lines of chat.
        self.said_at: dict[int, list[float]] = {}
        #: Requests for a member's place, by a number that both ends can compare.
        self.claims: dict[int, entries.Claimed] = {}
        self._claims_made = 0

    @property
    def box(self) -> Box:
        return find(self.settings.game)

    @property
    def step(self) -> int:
        return self._steps_before + (self.match.rules.step if self.match else 0)

    @property
    def running(self) -> Match | None:
        return self.match if self.match and not self.match.rules.outcome else None

    def people(self) -> list[int]:
        return [member.id for member in self.members if not member.bot and not member.removed]

    def seat_of(self, member: int | None) -> int | None:
        if member is None:
            return None
        if self.match:
            return self.match.seat_of.get(member)
        return self.order.index(member) if member in self.order else None

    def claim_of(self, token: str) -> int | None:
        return next((number for number, c in self.claims.items() if c.token == token), None)

    def circle(self, seat: int | None) -> Circle | None:
        """Who would hear this seat's chat. During a game, those without a seat only listen."""
        if not (match := self.running):
            return Circle("everyone", EVERYONE)
        return None if seat is None else match.table.circle(match.rules, seat)

    def open_circle(self, seat: int | None) -> Circle | None:
        """The same, if it may write. In one room, a neighbour would see who can do so in secret."""
        match = self.running
        if match and match.way != "far" and match.table.is_secret(match.rules):
            return None if seat in match.table.in_play(match.rules) else self.circle(seat)
        return self.circle(seat)

    def names(self, but: int | None = None) -> list[str]:
        """The names in use, which include those still seated in a game that they have left."""
        present = [m.name for m in self.members if m.name and not m.removed and m.id != but]
        if match := self.running:
            present += [n for n, m in zip(match.names, match.seats, strict=True) if m.id != but]
        return present

    def voice(self, match: Match | None, language: str) -> Voice:
        earlier = self.games_finished - (match is not None and match is self.finished)
        names = match.names if match else ()
        # Another company, or another seating, hears other lines first.
        turn = crc32("".join(names).encode()) % 1000 + earlier * _VARIATIONS_A_GAME
        return Voice(language, self.settings.tone, names, turn)

    def story(self, language: str) -> dict[str, Any]:
        """Of the last finished game."""
        match = self.finished
        assert match
        return match.game.box.story(match.rules, match.guesses).told(self.voice(match, language))

    def next_options(self) -> dict[str, Any]:
        """The options given for the next game: the host's, and what the game adds for its table."""
        people = frozenset(seat for seat, m in enumerate(self.order) if not self.members[m].bot)
        unlucky = []
        if (last := self.finished) and last.game.box is self.box:
            unlucky = [last.seats[seat].id for seat in last.table.unlucky(last.rules)]
        chosen = self.box.read_each(self.box.players[-1], self.settings.options)
        seats = [self.order.index(member) for member in unlucky if member in self.order]
        programs = frozenset(seat for seat in people if self.members[self.order[seat]].program)
        hosted = self.settings.way == "mirror"
        seating = Seating(len(self.order), people, hosted=hosted, programs=programs)
        self.box.table.set_up(chosen, seating, seats)
        return chosen

    def playable_options(self) -> Options:
        """The next game's, or an error that says what keeps it from starting."""
        if self.settings.way == "mirror" and any(self.members[m].bot for m in self.order):
            raise Refusal("no_bots")
        return self.box.read_options(len(self.order), self.next_options())

    def apply(self, entry: entries.Entry) -> None:
        self.length += 1
        if entry.receipt:
            self._keep(entry.receipt)
        match entry:
            case entries.Chatted():
                self._chat(entry)
            case entries.Started():
                seats = [self.members[member] for member in self.order]
                self._lay(Match(self.box, seats, self.settings, entry))
                self.games_dealt += 1
            case entries.Cleared():
                self._lay(None)
            case _ if self._apply_to_members(entry):
                self.revision = self.length
            case _:
                self._apply_to_match(entry)
        if self.match:
            self.thread.follow(self.match.rules.log)

    def _keep(self, receipt: entries.Receipt) -> None:
        self.receipts[receipt.member, receipt.id] = receipt.digest
        if receipt.spare:
            step, in_step, in_game = self.spares.get(receipt.member, (0, 0, 0))
            in_step = in_step + 1 if step == self.step else 1
            self.spares[receipt.member] = self.step, in_step, in_game + 1

    def _apply_to_members(self, entry: entries.Entry) -> bool:
        """Whether the entry was about the room and its members."""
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
            case entries.Claimed():
                self._drop_claims(entry.member)
                self._claims_made += 1
                self.claims[self._claims_made] = entry
            case entries.Settled():
                self._settle(self.claims.pop(entry.claim), entry.granted)
            case entries.Deputized():
                self.members[entry.member].deputy = True
                self._notice("deputized", entry.member)
            case entries.HandedOver() | entries.TakenBack() if self.match:
                self.match.change_hands(entry)
                self._notice(type(entry).__name__.lower(), entry.member)
            case _:
                return False
        return True

    def _apply_to_match(self, entry: entries.Entry) -> None:
        match = self.match
        assert match
        if isinstance(entry, entries.Undone):
            step = self.step
            match.undo()
            self._steps_before = step + 1 - match.rules.step
            self.telling += 1
        else:
            match.apply(entry)
        if isinstance(entry, entries.Moved) and entry.reason:
            self.thread.reasons[len(self.thread.told)] = entry.reason
        if match.rules.outcome and self.finished is not match:
            self._finish(match)

    def _chat(self, entry: entries.Chatted) -> None:
        circle = self.circle(self.seat_of(entry.member))
        assert circle
        name = self.members[entry.member].name or ""
        said = Said(entry.member, name, entry.words, circle.name)
        self.thread.told.append((circle.audience, said))
        self.said_at.setdefault(entry.member, []).append(entry.at)

    def _notice(self, change: str, member: int) -> None:
        self.thread.told.append((EVERYONE, Notice(change, self.members[member].name or "")))

    def _drop_claims(self, member: int) -> None:
        self.claims = {number: c for number, c in self.claims.items() if c.member != member}

    def _revoke(self, member: int) -> None:
        self.tokens = {token: owner for token, owner in self.tokens.items() if owner != member}

    def _settle(self, claim: entries.Claimed, granted: bool) -> None:
        if not granted:
            return
        self._revoke(claim.member)
        self.tokens[claim.token] = claim.member
        # Devices are named after members, so a new one takes a number that no member has.
        self.members[claim.member].device = -self.length if claim.device is None else claim.device
        if self.match:
            self.match.seat_people()
        self._notice("settled", claim.member)

    def _join(self, entry: entries.Joined) -> None:
        number = len(self.members)
        worn = {m.emblem for m in self.members if not m.removed and m.name}
        free = [emblem for emblem in range(EMBLEMS) if emblem not in worn] or [number % EMBLEMS]
        self.members.append(
            Member(
                id=number,
                name=entry.name,
                emblem=entry.emblem if entry.emblem in free else free[0],
                bot=entry.bot,
                program=entry.program,
                device=number if entry.device is None else entry.device,
            )
        )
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
        self._revoke(member.id)
        self._drop_claims(member.id)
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
        self.match, self.thread, self.spares = match, Thread(), {}
        self.telling += 1
        self.revision = self.length

    def _finish(self, match: Match) -> None:
        assert match.rules.outcome
        self.finished = match
        self.games_finished += 1
        self.revision = self.length
        for seat, member in enumerate(match.seats):
            member.games += 1
            member.wins += seat in match.rules.outcome.winners
