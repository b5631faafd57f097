"""A room's log is finite, and no one member may use it up."""

from taletable.rooms import commands
from taletable.rooms.judging.case import Case
from taletable.rooms.limits import Limits
from taletable.rooms.refusals import Refusal
from taletable.rooms.state import RoomState

#: These move the game on, or deal with somebody who holds it up.
_NEEDED = (
    commands.Ready,
    commands.Resume,
    commands.Skip,
    commands.Answer,
    commands.Rule,
    commands.Remove,
    commands.Leave,
    commands.Settle,
    commands.TakeBack,
)


def require_space(room: RoomState, limits: Limits, needed: bool = False) -> None:
    if room.length >= limits.room_entries * (2 if needed else 1):
        raise Refusal("room_spent")


def is_spare(case: Case, command: commands.Command) -> bool:
    """Whether the game could go on without it. If so it is counted, and may be refused."""
    room = case.room
    if isinstance(command, commands.Move) and (match := room.running):
        needed = match.seat_of.get(case.member.id) in match.rules.waiting_for()
    else:
        needed = isinstance(command, _NEEDED)
    require_space(room, case.limits, needed)
    if needed or (case.is_host and not isinstance(command, commands.Move | commands.Chat)):
        return False
    step, in_step, in_game = room.spares.get(case.member.id, (0, 0, 0))
    changes_again = isinstance(command, commands.Move) and step == room.step
    if in_game >= case.limits.game_spares or (changes_again and in_step >= case.limits.step_spares):
        raise Refusal("too_many")
    return True
