"""A home-made bot takes a seat: python examples/join.py http://HOST:8000/r/CODE"""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

import taletable
from taletable import Move
from taletable.client import play


class Grudge(taletable.Bot):
    """In Rumplestiltskin, it votes for whoever has voted for it most often."""

    def choose(self, view: Any, history: Sequence[Any], legal: Sequence[Move]) -> Move:
        grudges = Counter(e.seat for e in history if e.kind == "voted" and e.target == view.seat)
        if votes := [move for move in legal if move.verb == "vote"]:
            return max(votes, key=lambda vote: (grudges[vote.arg], self.rng.random()))
        return Move("pass") if Move("pass") in legal else self.rng.choice(legal)


if __name__ == "__main__":
    link = sys.argv[1] if sys.argv[1:] else sys.exit(__doc__)
    print("Taking a seat. The host starts the game.")
    [end] = play(link, Grudge)
    print("Won." if end["seat"] in end["outcome"]["winners"] else "Lost.")
