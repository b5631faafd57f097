"""Commands about the game under way: moves, and its pace."""

from random import SystemRandom

from taletable.core.bots import Reason
from taletable.core.moves import Move
from taletable.rooms import commands, entries
from taletable.rooms.entries import Entry
from taletable.rooms.judging.case import Case, judges
from taletable.rooms.match import Match
from taletable.rooms.refusals import Refusal

EXTENSION = 30


def entry_for(
    match: Match, seat: int, move: Move, now: float, reason: Reason | None = None
) -> Entry:
    """A person's move and a bot's land in the same way."""
    if (delay := match.table.delay(move)) and match.tempo:
        return entries.Queued(seat, str(move), now + SystemRandom().uniform(*delay))
    return entries.Moved(f"{seat} {move}", reason)


@judges(commands.Move)
def move(case: Case, command: commands.Move) -> list[Entry]:
    match, seat = case.match, case.seat
    if seat in match.lent:
        raise Refusal("bot_has_seat")
    if match.prompter:
        raise Refusal("not_mirror")
    checked = match.game.check(seat, command.move)
    if match.stepped_out or (match.pause and checked.verb not in match.pause.verbs):
        raise Refusal("paused")
    if seat in match.queued and match.table.delay(checked):
        raise Refusal("move_on_its_way")
    return [entry_for(match, seat, checked, case.now)]


@judges(commands.Ready)
def ready(case: Case, command: commands.Ready) -> list[Entry]:
    if case.seat not in case.match.unconfirmed():
        raise Refusal("not_paused")
    return [entries.Confirmed(case.seat)]


@judges(commands.Pause)
def pause(case: Case, command: commands.Pause) -> list[Entry]:
    if case.member.id not in case.match.seat_of and not case.is_host:
        raise Refusal("no_seat")
    return [entries.SteppedOut(case.member.id)]


@judges(commands.Resume)
def resume(case: Case, command: commands.Resume) -> list[Entry]:
    if case.member.id in case.match.stepped_out:
        return [entries.Resumed(case.member.id)]
    if not case.match.stepped_out:
        raise Refusal("not_paused")
    case.require_controls()
    return [entries.Resumed(None)]


@judges(commands.Extend)
def extend(case: Case, command: commands.Extend) -> list[Entry]:
    case.require_controls()
    if not case.match.clock and case.match.pause_ends is None:
        raise Refusal("no_clock")
    return [entries.Extended(EXTENSION)]


@judges(commands.Skip)
def skip(case: Case, command: commands.Skip) -> list[Entry]:
    case.require_controls()
    if command.pause not in (None, case.match.pause is not None):
        raise Refusal("stale_step")
    return [entries.Skipped()]
