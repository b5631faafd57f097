"""Whom a seat wants burned, or poisoned."""

from collections.abc import Iterator
from math import inf

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.best.wicked import vote as wicked
from taletable.games.rumplestiltskin.moves import PASS, VOTE

#: What a full majority's votes add to a seat's appeal.
CROWD = 0.04
#: What it costs to burn the true Sheriff while there are days left for him to check.
SHERIFF = 0.5
#: How much better another seat must look before a vote is moved, to an innocent and to an Imp.
SECOND_THOUGHTS, WICKED_THOUGHTS = 0.15, 2.0


def dislike(me: Outlook) -> dict[int, float]:
    """By other living seat, how much an innocent wants it burned."""
    ranks = {seat: me.belief.imp[seat] + 0.02 * me.hunch[seat] for seat in me.others}
    # Among equals, one that is accused already: it has had the time to show a card.
    accused = [said.about for said in me.ledger.today if said.verb == "accuse"]
    for seat in ranks:
        ranks[seat] += 0.02 * min(2, accused.count(seat))
    if me.margin > 2:
        for seat in me.rivals("sheriff"):
            ranks[seat] -= SHERIFF * me.belief.truthful.get(seat, 0)
    return ranks


def _appeal(me: Outlook) -> dict[int, float]:
    appeal, view = dislike(me), me.view
    for voter in me.others:
        if (target := view.votes[voter]) in appeal:
            appeal[target] += CROWD * (1 - me.belief.imp[voter]) / view.majority
    return appeal


def wishes(me: Outlook) -> Iterator[Move]:
    if not (targets := me.targets("vote")):
        return
    target = wicked.target(me, targets) if me.wicked else max(targets, key=_appeal(me).__getitem__)
    # With an even margin, a day without a burning costs the Characters no vote.
    if PASS in me.legal and me.margin > 0 and me.margin % 2 == 0 and not me.stalled:
        unsure = (me.pose if me.wicked else me.belief).imp[target] < 0.5
        if unsure and not (me.wicked and target in me.view.votes):
            yield PASS
    yield VOTE[target]


def second_thoughts(me: Outlook) -> Iterator[Move]:
    """Only news moves a vote, so votes cannot chase each other."""
    if not me.ledger.news:
        return
    wish, current = me.first_legal(wishes(me)), me.view.votes[me.seat]
    if wish is None or wish == PASS or wish.target == current:
        return
    appeal = wicked.appeal(me, me.others) if me.wicked else _appeal(me)
    doubt = WICKED_THOUGHTS if me.wicked else SECOND_THOUGHTS
    if current not in appeal or appeal.get(wish.target, -inf) > appeal[current] + doubt:
        yield wish


def poison(me: Outlook) -> Iterator[Move]:
    """The apple is for a sure Imp, or for the best guess when a miss is free or time is up."""
    if "poison" not in me.view.potions:
        return
    if not (targets := [seat for seat in me.targets("poison") if seat != me.seat]):
        return
    view, target = me.view, max(targets, key=dislike(me).__getitem__)
    doomed = view.votes.count(me.seat) >= view.majority - 1
    last_call = view.phase != "talk" and (doomed or me.margin in (0, 2))
    if last_call or me.belief.imp[target] > 0.85:
        yield Move("poison", target)
