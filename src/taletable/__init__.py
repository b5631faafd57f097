"""Cinderella and Rumplestiltskin: deal a game, play it, replay it, and seat bots at it."""

from collections.abc import Mapping
from typing import Any

from taletable.core.bots import Bot
from taletable.core.errors import (
    IllegalMove,
    InvalidOptions,
    InvalidRecord,
    NoExactOdds,
    NoSuchSeat,
    TaletableError,
    UnknownBot,
    UnknownGame,
)
from taletable.core.game import Game, Seed
from taletable.core.moves import MODERATOR, Move
from taletable.core.record import read_record
from taletable.core.rules import Outcome
from taletable.games import find, names

__all__ = [
    "MODERATOR",
    "Bot",
    "Game",
    "IllegalMove",
    "InvalidOptions",
    "InvalidRecord",
    "Move",
    "NoExactOdds",
    "NoSuchSeat",
    "Outcome",
    "TaletableError",
    "UnknownBot",
    "UnknownGame",
    "bot",
    "names",
    "new",
    "replay",
]


def new(game: str, players: int, seed: Seed = None, **options: object) -> Game:
    """Deal a game. The same seed and moves give the same game."""
    return Game.deal(find(game), players, options, seed)


def replay(record: Mapping[str, Any], seed: Seed = None) -> Game:
    """Play exactly the record's moves. The game can go on from there, drawing with `seed`."""
    written = read_record(record)
    try:
        box = find(written.game)
    except UnknownGame as error:
        raise InvalidRecord(f"The record's `game` is wrong. {error}") from error
    return Game.replay(box, written, seed)


def bot(game: str, level: str = "normal", seed: Seed = None) -> Bot:
    """A player for one seat of one game."""
    return find(game).bot(level, seed)
