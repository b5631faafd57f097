"""Free speech, beside the game. It changes no rule, and may be a lie."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from taletable.core.bots import Bot
from taletable.core.events import Event
from taletable.core.moves import Move


class Speech(NamedTuple):
    seat: int
    words: str
    #: How many events the hearer's history held when it was said.
    after: int


class Turn(NamedTuple):
    #: `None` for one who only speaks, and is still awaited.
    move: Move | None
    words: str | None = None


class Replies(NamedTuple):
    """How well a player's answers could be read."""

    given: int = 0
    unreadable: int = 0
    #: The moves that were made for it, when a second reply was no better.
    fallbacks: int = 0

    def plus(self, other: "Replies") -> "Replies":
        return Replies(*map(sum, zip(self, other, strict=True)))


class Talker(Bot):
    """A player that hears speech, and speaks."""

    replies = Replies()
    #: By seat, where players have names.
    names: Sequence[str] = ()

    @abstractmethod
    def take_turn(
        self,
        view: Any,
        history: Sequence[Event],
        legal: Sequence[Move],
        heard: Sequence[Speech] | None,
    ) -> Turn:
        """`heard` is all that has been said in its hearing, or `None` where nobody can speak."""

    def choose(self, view: Any, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        move = self.take_turn(view, history, legal, None).move
        assert move
        return move
