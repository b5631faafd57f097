"""Whom a seat wants burned, or poisoned."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.moves import PASS, VOTE

#: What a full majority's votes add to a seat's appeal, for an innocent and for an Imp.
CROWD, IMPS_CROWD = 0.1, 0.5
#: What it costs to burn the true Sheriff while there are days left for him to check.
SHERIFF = 0.5
#: How sure the table must be of an Imp before its fellows give it up, and before it does itself.
LOST, DOOMED = 0.7, 0.8
#: Ranks below and above any chance.
NEVER, AT_ONCE = -2.0, 2.0
#: How much better another seat must look before a vote is moved.
SECOND_THOUGHTS = 0.15


def dislike(me: Outlook) -> dict[int, float]:
    """By other living seat, how much this one wants it burned."""
    if me.wicked:
        return {seat: _wicked_dislike(me, seat) + 0.02 * me.hunch[seat] for seat in me.others}
    ranks = {seat: me.belief.imp[seat] + 0.02 * me.hunch[seat] for seat in me.others}
    # Among equals, one that is accused already: it has had the time to show a card.
    accused = [said.about for said in me.ledger.today if said.verb == "accuse"]
    for seat in ranks:
        ranks[seat] += 0.02 * min(2, accused.count(seat))
    if me.margin > 2:
        for seat in me.rivals("sheriff"):
            ranks[seat] -= SHERIFF * me.belief.truthful.get(seat, 0)
    return ranks


def _wicked_dislike(me: Outlook, seat: int) -> float:
    """The seat that the table is readiest to burn, as far as that fits the story told."""
    looks, claims = me.table.imp[seat], me.ledger.claims
    if seat in me.friends:
        return _friend_dislike(me, seat) if me.card == "imp" else NEVER
    if claims.get(seat) == "sheriff" and "sheriff" in map(claims.get, (me.seat, *me.friends)):
        return 1.0
    return looks if me.claim == "character" else (looks + me.pose.imp[seat]) / 2


def _friend_dislike(me: Outlook, friend: int) -> float:
    view, looks = me.view, me.table.imp[friend]
    # A lost Imp's vote burns nobody, and tomorrow it speaks for the seat that it was cast against.
    doomed = _is_lost(me, me.seat, DOOMED)
    if doomed and looks < 0.5 and view.phase == "vote" and friend not in view.votes:
        return AT_ONCE
    if me.margin <= 2:
        return NEVER  # one more burning wins
    # To stand by a lost friend is to be next. In a duel of Sheriffs the votes show who is lost.
    rivals = [seat for seat in me.rivals("sheriff") if seat != friend]
    if rivals and me.ledger.claims.get(friend) == "sheriff":
        jury = [view.votes[seat] for seat in me.others if seat not in (*me.friends, *rivals)]
        return AT_ONCE if jury.count(friend) > sum(map(jury.count, rivals)) else NEVER
    return looks if _is_lost(me, friend, LOST) and me.table.imp[me.seat] < LOST else NEVER


def _is_lost(me: Outlook, imp: int, sure: float) -> bool:
    """A table that does not argue may not believe the evidence either: wait for its votes."""
    return me.table.imp[imp] > sure and (me.table_argues or me.view.votes.count(imp) >= 2)


def _appeal(me: Outlook) -> dict[int, float]:
    appeal, view = dislike(me), me.view
    for voter in me.others:
        if (target := view.votes[voter]) in appeal:
            pull = IMPS_CROWD if me.wicked else CROWD * (1 - me.belief.imp[voter])
            appeal[target] += pull / view.majority
    return appeal


def wishes(me: Outlook) -> Iterator[Move]:
    if not (targets := me.targets("vote")):
        return
    target = max(targets, key=_appeal(me).__getitem__)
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
    if wish is None or wish == PASS:
        return
    appeal = _appeal(me)
    if current is None or appeal[wish.target] > appeal[current] + SECOND_THOUGHTS:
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
