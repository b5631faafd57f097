"""What an honest seat tells, and the opinions that every seat gives."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.best.vote import dislike
from taletable.games.rumplestiltskin.bots.evidence import WITNESSES
from taletable.games.rumplestiltskin.bots.manners import WHOLE_TABLE, may_chime_in, unanswered
from taletable.games.rumplestiltskin.moves import ACCUSE, CLEAR, EXPOSE, VOUCH

#: The chance that a Sheriff with no Imp to name comes out, when a Godmother may guard him.
COMES_OUT = 0.9
#: The margin at which the other cards are told, to leave the Imps fewer seats to hide among.
ALL_OUT = 2


def news(me: Outlook) -> Iterator[Move]:
    if me.card != me.claim and _comes_out(me):
        yield Move("claim", me.card)
    if me.claim == me.card and me.card in WITNESSES:
        untold = [seat for seat in me.others if seat in me.findings and seat not in me.reported]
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
        guarded = me.lives("godmother") > 0.6 and me.feels_like("come out", COMES_OUT)
        return len(living) >= (1 if guarded else 3)
    # With no Sheriff to guard she can guard herself, and be a seat that all may trust.
    return me.card == "godmother" and me.view.day > 1 and me.lives("sheriff") < 0.3


def opinion(me: Outlook) -> Iterator[Move]:
    """Every card offers one as often, so that neither speech nor silence tells."""
    if not me.said and me.feels_like("speak", 0.4 * WHOLE_TABLE / max(9, len(me.view.alive))):
        yield from remarks(me)


def answer(me: Outlook) -> Iterator[Move]:
    if accusers := [seat for seat in unanswered(me.ledger.today, me.seat) if seat in me.others]:
        ranks, claim = _ranks(me), Move("claim", me.claim)
        moves = [claim, *remarks(me)]
        if ranks[accusers[-1]] > max(ranks.values()) - 0.05:
            moves.insert(0, ACCUSE[accusers[-1]])
        yield from (move for move in moves if move not in me.said)


def chime_in(me: Outlook) -> Iterator[Move]:
    if may_chime_in(me.ledger.today, me.seat, len(me.view.alive), me.dice("chime in").random()):
        yield from (move for move in remarks(me) if move not in me.said)


def _ranks(me: Outlook) -> dict[int, float]:
    """A witness who has not come out speaks as if it had seen nothing."""
    if me.wicked or me.claim == me.card:
        return dislike(me)
    return {seat: me.pose.imp[seat] + 0.02 * me.hunch[seat] for seat in me.others}


def remarks(me: Outlook) -> Iterator[Move]:
    """Whom the seat suspects and whom it trusts, what is new first."""
    ranks = _ranks(me)
    suspect = max(ranks, key=ranks.__getitem__)
    moves = [ACCUSE[suspect]]
    if rest := [seat for seat in me.others if seat != suspect and not me.findings.get(seat)]:
        moves.append(VOUCH[min(rest, key=lambda seat: me.pose.imp[seat] + 0.02 * me.hunch[seat])])
    yield from sorted(moves, key=me.said.__contains__)
