"""Whom a seat wants burned, or poisoned."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.mind import Mind
from taletable.games.rumplestiltskin.moves import PASS, VOTE

#: What a full majority's votes add to a seat's appeal: enough to settle a doubt, and no more.
CROWD = 0.25
#: How much better another seat must look before a vote is moved.
SECOND_THOUGHTS = 0.15


def _appeal(mind: Mind, target: int) -> float:
    votes = mind.view.votes
    crowd = sum(
        1 if voter in mind.friends else 1 - mind.suspicion.of[voter]
        for voter in mind.evidence.others
        if votes[voter] == target
    )
    return mind.dislike[target] + CROWD * crowd / mind.view.majority


def wishes(mind: Mind) -> Iterator[Move]:
    if not (targets := mind.targets("vote")):
        return
    target = max(targets, key=lambda seat: _appeal(mind, seat))
    # With an even number alive, a day without a burning costs the Characters no vote.
    spare_day = len(mind.view.alive) % 2 == 0 and mind.evidence.margin > 0
    if spare_day and mind.suspicion.of[target] < 0.35 and not mind.evidence.stalled:
        yield PASS
    yield VOTE[target]


def second_thoughts(mind: Mind) -> Iterator[Move]:
    """Only news moves a vote, so votes cannot chase each other."""
    if not mind.evidence.news:
        return
    wish, current = mind.first_legal(wishes(mind)), mind.view.votes[mind.seat]
    if wish is None or wish == PASS:
        return
    if current is None or _appeal(mind, wish.target) > _appeal(mind, current) + SECOND_THOUGHTS:
        yield wish


def poison(mind: Mind) -> Iterator[Move]:
    """The apple is for a sure Imp, or for the best guess when it is now or never."""
    targets = [seat for seat in mind.targets("poison") if seat != mind.seat]
    if not targets:
        return
    view, target = mind.view, max(targets, key=mind.dislike.__getitem__)
    doomed = view.votes.count(mind.seat) >= view.majority - 1
    last_call = view.phase != "talk" and (doomed or mind.evidence.margin <= 0)
    if last_call or mind.suspicion.of[target] > 0.8:
        yield Move("poison", target)
