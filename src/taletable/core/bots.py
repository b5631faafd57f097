"""What a bot is. It is handed nothing that its seat may not know."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from taletable.core.events import Event
from taletable.core.moves import Move


class Reason(Struct, frozen=True):
    """Why a bot says what it says: the message `GAME-why-KEY`, which gets the seats as `$names`."""

    key: str
    seats: tuple[int, ...] = ()


class Bot(ABC):
    def __init__(self, seed: int | str | None = None) -> None:
        self.rng = Random(seed)

    @abstractmethod
    def choose(self, view: Any, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        """One of `legal`, for a seat that is awaited."""

    def react(self, view: Any, history: Sequence[Event], legal: Sequence[Move]) -> Move | None:
        """One of `legal`, or nothing, for a seat that is not awaited."""
        return None

    def why(self, view: Any, history: Sequence[Event], move: Move) -> Reason | None:
        """What the bot tells the whole table about the move that it is making. It may be a lie."""
        return None


class RandomBot(Bot):
    def choose(self, view: Any, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        return self.rng.choice(legal)
