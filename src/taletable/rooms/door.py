"""Those who come to a room with no token yet: a new player, or one on a new phone."""

from msgspec import Struct

from taletable.rooms.entries import Claimed, Entry, Joined
from taletable.rooms.judging.budget import require_space
from taletable.rooms.judging.lobby import require_free_seat
from taletable.rooms.limits import Limits
from taletable.rooms.members import HOST
from taletable.rooms.names import likeness, read_name, tidy
from taletable.rooms.refusals import Refusal
from taletable.rooms.state import RoomState
from taletable.rooms.tokens import fingerprint, token_for


class Knock(Struct, kw_only=True):
    key: str | None = None
    #: A token that the same device holds already.
    beside: str | None = None

    def token(self, room: RoomState) -> str:
        raise NotImplementedError

    def entries(self, room: RoomState, stored: str, limits: Limits) -> list[Entry]:
        """`stored` is the token's fingerprint. None, for a retry of what has been done."""
        raise NotImplementedError

    def device(self, room: RoomState) -> int | None:
        if self.beside is None:
            return None
        if (member := room.tokens.get(fingerprint(self.beside))) is None:
            raise Refusal("bad_token")
        return room.members[member].device


class Joining(Knock):
    name: str
    emblem: int | None = None
    program: bool = False

    def token(self, room: RoomState) -> str:
        return token_for(room.opened.salt, self.key, likeness(tidy(self.name)))

    def entries(self, room: RoomState, stored: str, limits: Limits) -> list[Entry]:
        if stored in room.tokens:
            return []
        device = self.device(room)
        if room.settings.locked and device != room.members[HOST].device:
            raise Refusal("room_locked")
        require_space(room, limits)
        name = read_name(self.name, room.names(), limits.name_length)
        require_free_seat(room, limits)
        return [Joined(name, stored, device=device, emblem=self.emblem, program=self.program)]


class Claiming(Knock):
    member: int

    def token(self, room: RoomState) -> str:
        return token_for(room.opened.salt, self.key, f"\n{self.member}")

    def entries(self, room: RoomState, stored: str, limits: Limits) -> list[Entry]:
        if stored in room.tokens or room.claim_of(stored) is not None:
            return []
        if self.member not in room.people():
            raise Refusal("no_such_member")
        require_space(room, limits)
        return [Claimed(self.member, stored, self.device(room))]
