"""Twins: two games that differ only in what one observer may not know.

    twins = make_twins("rumplestiltskin", seed=1)   # or, with Hypothesis, @given(any_twins(game))
    for one, other in twins.games():                # at the deal, and after every step
        assert frames(one, twins.observer) == frames(other, twins.observer)

To drive something else, start from `twins.starts` and play `twins.steps`.
"""

from dataclasses import dataclass
from random import Random

import msgspec
from hypothesis import strategies as st

import taletable
from tests.games.tables import random_table
from tests.games.twins import MAKERS, play_step

ANYONE = object()


@dataclass(frozen=True)
class Twins:
    #: A seat, living or dead, or `None` for the public.
    observer: int | None
    #: Two records with a deal and no moves.
    starts: tuple[dict, dict]
    #: A record's line for each game, or `None` where it stands still. Every step is a checkpoint:
    #: the games must look alike after it. The steps stop short of the end, when all is public.
    steps: list[tuple[str | None, str | None]]
    #: In what the games differ.
    secrets: frozenset[str]

    @property
    def records(self):
        return tuple(
            start | {"moves": [step[side] for step in self.steps if step[side]]}
            for side, start in enumerate(self.starts)
        )

    def games(self):
        """The same two games again and again, one step further each time."""
        games = tuple(map(taletable.replay, self.starts))
        yield games
        for step in self.steps:
            play_step(games, step)
            yield games


def make_twins(game, seed, *, observer=ANYONE, orderly=False, players=None, **options):
    """Twins at the given table, or without `players` at a random one.

    In `orderly` twins only the first awaited seat moves, and the moderator only when nobody is
    awaited, so both games move in every step: the way that a turn-based program plays.
    """
    rng = Random(seed)
    if players is None:
        players, drawn = random_table(game, rng, most=12)
        options = drawn | options
    if observer is ANYONE:
        observer = rng.choice([None, *range(players)])
    start = taletable.new(game, players, seed=seed, **options).record()
    return Twins(observer, *MAKERS[game](start, observer, orderly, rng).make())


def any_twins(game, **given):
    """A Hypothesis strategy, with the keywords of `make_twins`."""
    return st.integers(0, 2**32).map(lambda seed: make_twins(game, seed, **given))


def sight(game, observer, probes=()):
    """All that the Python API shows an observer, with its answers to some attempted moves."""
    answers = []
    for move in probes if observer is not None else ():
        try:
            answers.append(str(game.check(observer, move)))
        except taletable.IllegalMove as error:
            answers.append(f"{error.code}: {error}")
    return {
        "view": msgspec.json.encode(game.view(observer)),
        "history": msgspec.json.encode(game.history(observer)),
        "legal": game.legal(observer),
        "awaited": observer in game.waiting_for,
        "step": game.rules.step,
        "refusals": answers,
    }


def assert_alike(twins):
    for number, games in enumerate(twins.games()):
        moves = games[0].rules.catalogue(games[0].players, games[0].options)
        probes = moves if number == len(twins.steps) else moves[number % 31 :: 31]
        one, other = (sight(game, twins.observer, probes) for game in games)
        for part in one:
            assert one[part] == other[part], f"A leak in `{part}` after step {number}: {twins}"
