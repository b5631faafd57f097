"""What each card does at night and at dawn, the dearest wish first."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.best.wicked.victim import victim
from taletable.games.rumplestiltskin.bots.manners import MOST_PICKS
from taletable.games.rumplestiltskin.roles.child import PEEK

#: What a card's holder is worth to the Characters, beyond being one of them.
WORTH = {"sheriff": 2.5, "godmother": 1.0, "witch": 0.8, "child": 0.4}


def wishes(me: Outlook) -> Iterator[Move]:
    yield from follow(me)
    if victims := me.targets("kill"):
        yield Move("kill", victim(me, victims))
    if wards := me.targets("protect"):
        yield Move("protect", _ward(me, wards))
    if suspects := me.targets("investigate"):
        yield Move("investigate", _suspect(me, suspects))
    if dying := me.targets("revive"):
        yield from _revive(me, dying)
    if me.card == "child" and _dares_peek(me):
        yield PEEK
    if dreams := me.targets("dream"):
        yield Move("dream", max(dreams, key=lambda s: me.belief.imp[s] + 0.02 * me.hunch[s]))


def follow(me: Outlook) -> Iterator[Move]:
    """An Imp joins the latest pick, which leaves that pick the latest."""
    if me.view.picks and me.ledger.picks_tonight < MOST_PICKS:
        latest = Move("kill", me.view.picks[-1][1])
        if str(latest) != me.view.choice:
            yield latest


def _worth(me: Outlook, seat: int) -> float:
    return WORTH.get(me.ledger.claims.get(seat, ""), 0) * me.belief.truthful.get(seat, 0)


def _ward(me: Outlook, wards: list[int]) -> int:
    # Against the last Imp she could shield herself for ever.
    if me.stalled:
        return me.dice("ward").choice(wards)

    def need(seat: int) -> float:
        if seat == me.seat:
            return (1.0 if me.claim == "godmother" else 0.5) + 0.2 * me.hunch[seat]
        trusted = me.belief.imp[seat] < 0.03
        return _worth(me, seat) + trusted * (0.3 + 0.6 * me.hunch[seat])

    return max(wards, key=need)


def _suspect(me: Outlook, suspects: list[int]) -> int:
    def doubt(seat: int) -> float:
        chance = me.belief.imp[seat]
        # The Cursed looks like an Imp, so a check of one who claims that card tells little.
        if seat in me.findings or me.ledger.claims.get(seat) == "cursed":
            return -1
        return chance * (1 - chance) + 0.01 * me.hunch[seat]

    return max(suspects, key=doubt)


def _revive(me: Outlook, dying: list[int]) -> Iterator[Move]:
    """A revival also proves a seat innocent, and a potion kept too long dies with her."""
    dearest = max(dying, key=lambda seat: _worth(me, seat))
    for_the_sheriff = "sheriff" in me.view.deck and "godmother" not in me.view.deck
    if not (for_the_sheriff and me.view.day == 1 and me.margin > 3):
        yield Move("revive", dearest)


def _dares_peek(me: Outlook) -> bool:
    """Being caught costs half a day, and a glimpse is worth more while the Imps are unknown."""
    if sum(me.belief.imp[seat] > 0.8 for seat in me.others) >= me.imps_left:
        return False
    return me.margin > 3 or (me.margin == 3 and me.claim == "character")
