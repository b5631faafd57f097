"""A player with a perfect memory."""

from collections.abc import Sequence
from random import Random

from taletable.core.bots import Bot
from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.games.cinderella.bots.notes import Notes
from taletable.games.cinderella.bots.solo import Solo
from taletable.games.cinderella.bots.team import Team
from taletable.games.cinderella.view import View


class BestBot(Bot):
    """It keeps nothing between moves, so it can take a seat over at any moment."""

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self.person = self.rng.getrandbits(64)

    def choose(self, view: View, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        if len(legal) == 1:
            return legal[0]
        notes = Notes(view, history)
        # Shuffled, so that the choice among equals says nothing to anybody.
        moves = Random(self.person + len(history)).sample(legal, len(legal))
        if view.players == 1 and view.phase != "last_chance":
            return max(moves, key=Solo(notes).worth)
        return max(moves, key=Team(notes).worth)
