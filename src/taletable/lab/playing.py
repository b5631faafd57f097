"""One game of a simulation."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from taletable.core.box import read_seed
from taletable.core.game import Game
from taletable.lab.setups import Setup

#: Over twice what thirty random bots need, with the options that make the longest game.
MOST_MOVES = 10_000


class Result(NamedTuple):
    #: `None` if the game was stopped at the limit.
    side: str | None
    length: int
    moves: int

    @classmethod
    def of(cls, game: Game) -> "Result":
        return cls(
            game.outcome.side if game.outcome else None, game.rules.length(), len(game.moves)
        )


def play(
    setup: Setup,
    seed: int | str,
    number: int,
    most_moves: int = MOST_MOVES,
    given_up: Callable[[], bool] = bool,
) -> Game:
    """The seed's game of this number. Who plays has no say in its deal."""
    box, players, stem = setup.box, setup.players, f"{read_seed(seed)}/{number}"
    luck = Random(f"{stem}/deal")
    game = Game(box, players, setup.options, box.shuffle(players, setup.options, luck), luck)
    # A stream of its own, so that a player's seed tells nothing about the deal.
    order = Random(f"{stem}/players")
    bots = [
        setup.bots[game.rules.side_of(seat)].make(box, order.getrandbits(64))
        for seat in range(players)
    ]
    while not game.rules.outcome and len(game.moves) < most_moves and not given_up():
        if awaited := game.waiting_for:
            # As in a room. A fixed order would let the low seats lead every vote.
            seat = order.choice(awaited)
            move = bots[seat].choose(game.view(seat), game.history(seat), game.legal(seat))
            game.play(seat, move)
        else:
            game.moderate()
    return game
