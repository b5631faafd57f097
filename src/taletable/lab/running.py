"""A simulation: so many games at each table, on any number of cores."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import tee

from taletable.core.errors import InvalidOptions, shown
from taletable.core.options import whole
from taletable.lab.playing import MOST_MOVES, Result
from taletable.lab.recipes import Level
from taletable.lab.setups import Setup
from taletable.lab.tally import Tally
from taletable.lab.workers import Batch, cores, in_processes, play_batch

#: A batch has about this many seats in all: worth sending, and soon done.
_SEATS_A_BATCH = 100


def results(
    setups: Sequence[Setup],
    games: int,
    seed: int | str = 0,
    jobs: int | None = None,
    most_moves: int = MOST_MOVES,
    records: bool = False,
) -> Generator[tuple[int, int, Result], None, None]:
    """For each game in order: its setup's index, its number and its result.

    Closing the generator ends the processes.
    """
    jobs = cores() if jobs is None else jobs
    for name, value in (("games", games), ("jobs", jobs), ("most_moves", most_moves)):
        if (whole(value) or 0) < 1:
            raise InvalidOptions(f"`{name}` must be a whole number from 1, not {shown(value)}.")
    jobs = min(jobs, games * len(setups))
    planned, sent = tee(_batches(setups, games, jobs))
    batches = (Batch(setups[index], seed, numbers, most_moves, records) for index, numbers in sent)
    played = in_processes(batches, jobs) if jobs > 1 else (play_batch(each) for each in batches)
    with closing(played):
        for (index, numbers), outcomes in zip(planned, played, strict=True):
            for number, result in zip(numbers, outcomes, strict=True):
                yield index, number, result


def simulate(
    setups: Sequence[Setup],
    games: int,
    seed: int | str = 0,
    jobs: int | None = None,
    most_moves: int = MOST_MOVES,
) -> list[Tally]:
    """A tally for each setup. `jobs` is the number of processes, and changes no result."""
    tallies = [Tally(setup) for setup in setups]
    with closing(results(setups, games, seed, jobs, most_moves)) as played:
        for index, _, result in played:
            tallies[index].add(result)
    return tallies


def _batches(setups: Sequence[Setup], games: int, jobs: int) -> Iterator[tuple[int, range]]:
    for index, setup in enumerate(setups):
        size = max(1, min(_SEATS_A_BATCH // setup.players, games // jobs))
        if not all(isinstance(recipe, Level) for recipe in setup.bots.values()):
            size = 1  # an agent's game may take minutes, and an interruption loses its batch
        for first in range(0, games, size):
            yield index, range(first, min(first + size, games))
