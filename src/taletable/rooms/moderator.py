"""What a room does by itself: it ends pauses, lands late moves, and closes steps."""

from random import SystemRandom

from taletable.core.errors import IllegalMove
from taletable.core.moves import MODERATOR
from taletable.rooms import entries
from taletable.rooms.bots import stand_in
from taletable.rooms.entries import Entry
from taletable.rooms.match import Match

_CHANCE = SystemRandom()


def due(match: Match, now: float, attended: bool) -> list[Entry]:
    """The next thing to be done, if its time has come. The clock waits for an empty table."""
    if match.stepped_out:
        return []
    for queued in match.queued.values():
        if queued.due <= now:
            return _land(match, queued)
    if match.pause:
        waiting = match.unconfirmed() or (match.pause_ends or now) > now
        return [] if waiting and match.tempo else [entries.PauseEnded()]
    if match.prompter:
        return []
    if match.skipped:
        return _close(match)
    if _is_done(match):
        return [_draw(match)]
    if attended and match.deadline is not None and match.deadline <= now:
        return _time_is_up(match)
    return []


def next_due(match: Match, attended: bool) -> float | None:
    if match.stepped_out:
        return None
    times = [queued.due for queued in match.queued.values()]
    times += filter(None, (match.pause_ends, match.deadline if attended else None))
    return min(times, default=None)


def _land(match: Match, queued: entries.Queued) -> list[Entry]:
    try:
        match.game.check(queued.seat, queued.move)
    except IllegalMove:  # the game has moved on, and nothing is spent
        return [entries.Unqueued(queued.seat)]
    return [entries.Unqueued(queued.seat), entries.Moved(f"{queued.seat} {queued.move}")]


def _is_done(match: Match) -> bool:
    waiting = match.awaited()
    if not match.tempo:
        return not waiting
    return (
        match.bots.keys().isdisjoint(waiting)
        and match.table.is_done(match.rules, match.seating)
        and bool(match.rules.chances())
    )


def _time_is_up(match: Match) -> list[Entry]:
    assert match.clock
    undecided = not match.seating.people.isdisjoint(match.rules.waiting_for())
    if undecided and match.stretches < match.clock.stretches:
        return [entries.Stretched()]
    if not match.table.may_expire(match.rules):
        return [entries.Overran()]
    return _close(match)


def _close(match: Match) -> list[Entry]:
    """One missing secret choice at a time, as each may change the odds; then the draw."""
    if match.table.is_secret(match.rules) and (waiting := match.rules.waiting_for()):
        return [entries.Moved(f"{waiting[0]} {stand_in(match, waiting[0])}")]
    return [_draw(match)]


def _draw(match: Match) -> Entry:
    return entries.Moved(f"{MODERATOR} {match.game.draw(_CHANCE)}")
