"""How a seat's player is made. A recipe is pickled and sent to other processes; a player never."""

from dataclasses import dataclass
from typing import Protocol

from taletable.core.bots import Bot
from taletable.core.box import Box


class Recipe(Protocol):
    @property
    def name(self) -> str:
        """What a report calls the player."""

    def make(self, box: Box, seed: int) -> Bot:
        """A new player, for one seat of one game."""


@dataclass(frozen=True)
class Level:
    """One of the game's own bots."""

    name: str

    def make(self, box: Box, seed: int) -> Bot:
        return box.bot(self.name, seed)
