"""Cinderella's pace: no timer, and time to see each look."""

from collections.abc import Collection, Sequence

from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.core.table import Pause, Seating, Table
from taletable.games.cinderella.events import Declined, Flipped, Named, Peeked
from taletable.games.cinderella.options import CinderellaOptions
from taletable.games.cinderella.rules import Cinderella


class CinderellaTable(Table[Cinderella]):
    settings = ("read_aloud",)

    def idle_options(self, options: CinderellaOptions) -> Collection[str]:
        return () if options.has_specials else ("decoys",)

    def pause(self, game: Cinderella, news: Sequence[Event], seating: Seating) -> Pause | None:
        # Faces stay up until the next turn starts, so only its start has to wait.
        looked = any(isinstance(event, Flipped | Peeked | Named | Declined) for event in news)
        if looked and not game.touched and not game.outcome:
            return Pause("look", seconds=2.5 + len(game.looks) / 2)
        return None

    def is_rash(self, move: Move) -> bool:
        return move.verb == "use"

    def bot_wait(self, game: Cinderella, last: Move | None) -> float:
        return 0.6 if game.pointers_awaited() else 1.5


TABLE = CinderellaTable()
