"""Sums over all sets of a size, where a set weighs the product of its members' odds.

These are elementary symmetric polynomials, so no set is ever listed.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import mul


def _with(sums: list[float], odds: float) -> list[float]:
    """By size, the weight of all sets once one more seat may be in them."""
    return [1.0, *(without + odds * fewer for fewer, without in pairwise(sums))]


def total(odds: Iterable[float], size: int) -> float:
    sums = [1.0] + [0.0] * size
    for each in odds:
        sums = _with(sums, each)
    return sums[size]


def shares(odds: Sequence[float], size: int) -> list[float]:
    """By seat, the weight of the sets that it is in. `size` is at least 1."""
    none = [1.0] + [0.0] * (size - 1)
    before = [none]
    for each in odds[:-1]:
        before.append(_with(before[-1], each))
    after, weights = none, []
    for each, sums in zip(reversed(odds), reversed(before), strict=True):
        weights.append(each * sum(map(mul, sums, reversed(after))))
        after = _with(after, each)
    return weights[::-1]
