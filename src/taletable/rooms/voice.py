"""Which one device in a room speaks for the Mirror."""

from collections.abc import Collection, Iterable, Sequence

from taletable.rooms.receiver import Receiver


def speaker(
    receivers: Sequence[Receiver], people: Iterable[int], away: Collection[int]
) -> Receiver | None:
    """The last to have asked for it; else the host's, or the first guest's who is not away."""
    if asking := [receiver for receiver in receivers if receiver.asked_to_speak]:
        return max(asking, key=lambda receiver: receiver.asked_to_speak)
    first = next((member for member in people if member not in away), -1)
    # The newest connection, as an older one may be dead.
    return next((r for r in reversed(receivers) if r.member == first and r.can_speak), None)
