"""When to speak at a table. It is the same for every card and level, so it tells nothing."""

from collections.abc import Sequence

from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.games.rumplestiltskin.events import RunoffOpened, Stated
from taletable.games.rumplestiltskin.moves import ACCUSE
from taletable.games.rumplestiltskin.view import View

#: A seat's statements on a usual day, and all seats' together: each is read aloud.
USUAL, WHOLE_TABLE = 2, 16
#: So that Imps who follow each other's picks come to rest.
MOST_PICKS = 5
BLAME = ("accuse", "expose")


def _since_own(today: Sequence[Stated], seat: int) -> tuple[int, Sequence[Stated]]:
    """How often the seat has spoken today, and what others have said since."""
    own = [n for n, said in enumerate(today) if said.seat == seat]
    return len(own), today[own[-1] + 1 :] if own else today


def unanswered(today: Sequence[Stated], seat: int) -> list[int]:
    """Who has turned on the seat since it last spoke. An answer may be one word over the usual."""
    spoken, heard = _since_own(today, seat)
    if spoken > USUAL:
        return []
    return [s.seat for s in heard if s.about == seat and s.verb in BLAME]


def may_chime_in(today: Sequence[Stated], seat: int, alive: int, luck: float) -> bool:
    """Whether somebody else has spoken, and the seat has not had its share of the day's talk."""
    spoken, heard = _since_own(today, seat)
    return bool(heard) and spoken + luck < min(USUAL, WHOLE_TABLE / alive)


def defence(view: View, history: Sequence[Event], legal: Sequence[Move]) -> Move | None:
    """However much it has said, a seat does not go to the stake in silence.

    It answers a run-off, and whoever says that a check has shown it an Imp.
    """
    today = [e for e in history if isinstance(e, Stated | RunoffOpened) and e.day == view.day]
    own = [Move(e.verb, e.about) for e in today if isinstance(e, Stated) and e.seat == view.seat]
    rivals: list[int] = []
    for event in today:
        if isinstance(event, RunoffOpened):
            rivals += event.candidates if view.seat in event.candidates else ()
        elif event.seat == view.seat:
            rivals = []
        elif event.verb == "expose" and event.about == view.seat:
            rivals.append(event.seat)
    backed = {move.arg for move in own if move.verb in ("vouch", "clear")}
    answers = [ACCUSE[seat] for seat in rivals if seat not in backed]
    answers += [move for move in own if rivals and move.verb == "claim"][-1:]
    return next((move for move in answers if move in legal), None)
