"""The CPU time that `best` takes over a decision, with `best` in every seat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from time import process_time
from typing import Any

from benchmarks.bots_strength import Figure, Trial
from taletable.core.bots import Bot
from taletable.core.box import Box
from taletable.core.events import Event
from taletable.core.moves import Move
from taletable.games.cinderella.solver import solver_for
from taletable.games.rumplestiltskin.roles import OPTIONAL
from taletable.lab import play, set_up

#: The game, its seats and options, how many games, and the most milliseconds on average.
TABLES: list[tuple[str, int, dict[str, Any], int, int | None]] = [
    ("rumplestiltskin", 12, {"imps": 2}, 40, 5),
    ("rumplestiltskin", 30, {"imps": 5, "roles": OPTIONAL}, 4, 50),
    ("rumplestiltskin", 30, {"imps": 14, "roles": OPTIONAL, "ending": "last_victim"}, 4, None),
    ("cinderella", 4, {"variant": "advanced"}, 40, 5),
    ("cinderella", 1, {"variant": "advanced"}, 40, None),
]


class Timed(Bot):
    def __init__(self, bot: Bot, times: list[float]) -> None:
        self.bot, self.times = bot, times

    def choose(self, view: Any, history: Sequence[Event], legal: Sequence[Move]) -> Move:
        start = process_time()
        move = self.bot.choose(view, history, legal)
        if len(legal) > 1:
            self.times.append(1000 * (process_time() - start))
        return move


@dataclass
class Stopwatch:
    name: str = "best"
    times: list[float] = field(default_factory=list)

    def make(self, box: Box, seed: int) -> Bot:
        return Timed(box.bot(self.name, seed), self.times)


def decisions(trial: Trial) -> Iterator[Figure]:
    solver_for.cache_clear()  # so that the slowest solo decision is the one that solves the game
    for game, players, options, games, most in TABLES:
        watch = Stopwatch()
        for number in range(trial.games(games)):
            play(set_up(game, players, watch, **options), trial.seed, number)
        table = options.get("variant") or f"{options['imps']} Imps"
        mean = fmean(watch.times)
        figure = Figure(
            f"a decision: {game}, {players} seated, {table}",
            f"mean {mean:.2f} ms, slowest {max(watch.times):.0f} ms, of {len(watch.times)}",
        )
        yield figure._replace(target=f"mean {most} ms", met=mean < most) if most else figure
