"""Who is connected. It is not in the log: a crash must not leave anybody seeming present."""

from collections import Counter
from collections.abc import Iterable

#: A reload is not an absence.
AWAY_AFTER = 6


class Presence:
    def __init__(self) -> None:
        self._sockets: Counter[int] = Counter()
        self._missed_since: dict[int, float] = {}

    def arrive(self, member: int) -> None:
        self._sockets[member] += 1
        self._missed_since.pop(member, None)

    def leave(self, member: int) -> None:
        self._sockets -= Counter([member])

    def here(self) -> set[int]:
        return set(self._sockets)

    def away(self, members: Iterable[int], now: float) -> list[int]:
        missing = [member for member in members if member not in self._sockets]
        return [m for m in missing if self._missed_since.setdefault(m, now) + AWAY_AFTER <= now]

    def next_change(self, now: float) -> float | None:
        """When somebody who is missing will count as away."""
        times = (since + AWAY_AFTER for since in self._missed_since.values())
        return min((time for time in times if time > now), default=None)
