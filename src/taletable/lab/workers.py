"""Processes that play batches of games, and end when told to or when their parent does."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from ctypes import c_bool
from threading import Thread
from typing import NamedTuple

from taletable.core.errors import TaletableError
from taletable.lab.playing import Result, Sitting
from taletable.lab.setups import Setup

#: Batches under way for each process, so that one slow batch leaves no core idle.
_AHEAD = 8
#: In a worker, this is shared with the parent.
_stop = c_bool(False)


class Batch(NamedTuple):
    setup: Setup
    seed: int | str
    numbers: range
    most_moves: int
    records: bool


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_batch(batch: Batch) -> list[Result]:
    sittings = (Sitting(batch.setup, batch.seed, number) for number in batch.numbers)
    return [s.play(batch.most_moves, lambda: _stop.value).result(batch.records) for s in sittings]


def in_processes(batches: Iterable[Batch], jobs: int) -> Generator[list[Result], None, None]:
    """Each batch's results, in the order of the batches."""
    context = multiprocessing.get_context("spawn")  # a fork is unsafe beside a progress thread
    stop = context.RawValue(c_bool, False)
    pool = ProcessPoolExecutor(jobs, context, _prepare, (stop,))
    under_way: deque[Future[list[Result]]] = deque()
    try:
        for batch in batches:
            with _interrupts_held():
                under_way.append(pool.submit(play_batch, batch))
            if len(under_way) >= _AHEAD * jobs:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    except BrokenProcessPool as error:
        raise TaletableError(
            "A process that played games has died. If memory ran out, use fewer jobs."
        ) from error
    finally:
        stop.value = True
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts in here cannot be hit by Ctrl+C before it is ready to ignore it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(stop: c_bool) -> None:
    global _stop  # noqa: PLW0603 - shared memory reaches a worker only as it starts
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
