"""Win rates and lengths. Only whole numbers are added up, so their order cannot matter."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, quantiles
from typing import NamedTuple

from taletable.core.talk import Replies
from taletable.lab.playing import Result
from taletable.lab.setups import Setup

Z95 = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share of the games, with its 95% interval."""

    wins: int
    rate: float
    low: float
    high: float


def wilson(wins: int, games: int) -> Rate:
    """Unlike the usual interval, Wilson's holds near 0 and 1, where many tables are."""
    middle = (wins + Z95**2 / 2) / (games + Z95**2)
    half = Z95 * sqrt(wins * (games - wins) / games + Z95**2 / 4) / (games + Z95**2)
    low, high = middle - half if wins else 0.0, middle + half if wins < games else 1.0
    return Rate(wins, wins / games, low, high)


class Lengths(NamedTuple):
    """Of the games that ended. Eight in ten lie between `short` and `long`."""

    mean: float
    short: float
    median: float
    long: float
    mean_moves: float


@dataclass
class Tally:
    setup: Setup
    games: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    replies: Replies = field(default_factory=Replies)
    _lengths: Counter[int] = field(default_factory=Counter)
    _moves: int = 0

    def add(self, result: Result) -> None:
        self.games += 1
        self.replies = self.replies.plus(result.replies)
        if result.side:
            self.wins[result.side] += 1
            self._lengths[result.length] += 1
            self._moves += result.moves

    @property
    def unfinished(self) -> int:
        """The games that were stopped at the limit. Nobody has won them."""
        return self.games - self.wins.total()

    def rate(self, side: str) -> Rate:
        return wilson(self.wins[side], self.games)

    def lengths(self) -> Lengths | None:
        if not (each := list(self._lengths.elements())):
            return None
        tenths = quantiles(each, n=10, method="inclusive") if len(each) > 1 else each * 9
        mean, mean_moves = sum(each) / len(each), self._moves / len(each)
        return Lengths(mean, tenths[0], tenths[4], tenths[8], mean_moves)
