"""What an honest seat tells, and the opinions that every seat gives."""

from collections.abc import Callable, Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.best.vote import dislike
from taletable.games.rumplestiltskin.bots.best.wicked.remarks import remark
from taletable.games.rumplestiltskin.bots.evidence import WITNESSES
from taletable.games.rumplestiltskin.bots.manners import USUAL, WHOLE_TABLE, unanswered
from taletable.games.rumplestiltskin.moves import ACCUSE, CLEAR, EXPOSE, VOUCH

#: How likely a Godmother must be alive for a Sheriff to come out with no Imp to name.
GUARDED = 0.5
#: The margin at which the other cards are told, to leave the Imps fewer seats to hide among.
ALL_OUT = 2
#: The Godmother tells sooner, but not on the first day. To burn her leaves the Sheriff unguarded.
GODMOTHER_OUT = 4
#: How likely an Imp a seat must look before it is accused unasked.
GROUNDS = 0.45


def news(me: Outlook) -> Iterator[Move]:
    if me.card != me.claim and _comes_out(me):
        yield Move("claim", me.card)
    if me.claim == me.card and me.card in WITNESSES:
        untold = [seat for seat in me.others if seat in me.findings and seat not in me.reported]
        if not untold and not me.reported:
            untold = [*me.findings]  # a check of the dead is better than none
        for seat in sorted(untold, key=lambda seat: not me.findings[seat]):
            yield (EXPOSE if me.findings[seat] else CLEAR)[seat]


def _comes_out(me: Outlook) -> bool:
    # The Cursed is believed only if it speaks before the Sheriff does.
    if me.card in ("character", "cursed") or me.rivals(me.card):
        return True
    living = [imp for seat, imp in me.findings.items() if seat in me.others]
    if any(living) or me.margin <= ALL_OUT or me.in_danger:
        return True
    if me.card == "sheriff":
        return len(living) >= (1 if me.lives("godmother") > GUARDED else 3)
    if me.card != "godmother" or me.view.day == 1:
        return False
    # With no Sheriff to guard she can guard herself, and be a seat that all may trust.
    return me.margin <= GODMOTHER_OUT or me.lives("sheriff") < 0.3


def opinion(me: Outlook) -> Iterator[Move]:
    """Every card has the same share of the talk, so that its length tells little."""
    share = min(USUAL, WHOLE_TABLE / len(me.view.alive))
    if len(me.said) + me.dice("speak").random() < share:
        yield from _fresh(me, lambda move: move.verb == "vouch" or _has_grounds(me, move))


def _fresh(me: Outlook, fitting: Callable[[Move], bool] = bool) -> Iterator[Move]:
    if me.wicked:
        return remark(me, fitting)
    return (move for move in remarks(me) if move not in me.said and fitting(move))


def _has_grounds(me: Outlook, accusation: Move) -> bool:
    """An idle accusation makes an enemy. Somebody must start, and others may join in. But at
    a silent table it is all that the accused has to vote by."""
    accused = {said.about for said in me.ledger.today if said.verb == "accuse"}
    if not accused and me.overheard:
        return True
    return accusation.target in accused or me.pose.imp[accusation.target] > GROUNDS


def answer(me: Outlook) -> Iterator[Move]:
    if accusers := [seat for seat in unanswered(me.ledger.today, me.seat) if seat in me.others]:
        ranks, claim = _ranks(me), Move("claim", me.claim)
        moves = [claim, *_fresh(me)]
        if ranks[accusers[-1]] > max(ranks.values()) - 0.05:
            moves.insert(0, ACCUSE[accusers[-1]])
        yield from (move for move in moves if move not in me.said)


def _ranks(me: Outlook) -> dict[int, float]:
    """A liar, and a witness who has not come out, speak as if they had seen nothing."""
    if me.claim == me.card:
        return dislike(me)
    return {seat: me.pose.imp[seat] + 0.02 * me.hunch[seat] for seat in me.others}


def remarks(me: Outlook) -> Iterator[Move]:
    """Whom the seat suspects and whom it trusts, what is new first."""
    if me.wicked:
        yield from _fresh(me)
    ranks = _ranks(me)
    suspect = max(ranks, key=ranks.__getitem__)
    moves = [ACCUSE[suspect]]
    if rest := [seat for seat in me.others if seat != suspect and not me.findings.get(seat)]:
        moves.append(VOUCH[min(rest, key=lambda seat: me.pose.imp[seat] + 0.02 * me.hunch[seat])])
    yield from sorted(moves, key=me.said.__contains__)
