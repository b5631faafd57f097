"""What each card does at night and at dawn, the dearest wish first."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.manners import MOST_PICKS
from taletable.games.rumplestiltskin.roles.child import PEEK, Caught

#: What a card's holder is worth to the Characters, beyond being one of them.
WORTH = {"sheriff": 2.5, "godmother": 1.0, "witch": 0.8, "child": 0.4}
#: The chance that a living Godmother guards the seat that plainly needs it most.
GUARDS = 0.95
#: What a night's victim is worth to the Imps if it brings the end a day nearer, and if not.
DAY_GAINED, NO_DAY_GAINED = 2.0, 0.5
#: What it adds that the table wholly trusts the victim, and that the victim has turned on an Imp.
TRUSTED, FOE = 2.0, 0.5


def wishes(me: Outlook) -> Iterator[Move]:
    yield from follow(me)
    if victims := me.targets("kill"):
        yield Move("kill", _victim(me, victims))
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


def _victim(me: Outlook, victims: list[int]) -> int:
    if me.stalled:
        return me.dice("victim").choice(victims)
    ledger, table = me.ledger, me.table
    caught = {note.seat for note in me.view.notes if isinstance(note, Caught)}
    needy = max(victims, key=lambda seat: _worth(me, seat))
    guard = me.lives("godmother")
    tempo = DAY_GAINED if me.margin % 2 else NO_DAY_GAINED
    average = me.imps_left / len(me.view.alive)
    ours, ties = (me.seat, *me.friends), ledger.ties()
    our_claims = {ledger.claims.get(imp) for imp in ours}

    def gain(seat: int) -> float:
        # Suspects are left for the stake, and those whom the table trusts are not.
        worth = TRUSTED * max(-1, 1 - table.imp[seat] / average) + 0.2 * me.hunch[seat]
        worth += _worth(me, seat) + WORTH["child"] * (seat in caught)
        worth += FOE * sum(ties[seat][imp] < 0.7 for imp in ours)
        card = ledger.claims.get(seat, "character")
        if card != "character" and card in our_claims:
            # This death would prove one of us a liar.
            worth -= 4 * max(table.truthful.get(imp, 0) for imp in ours)
        elif card != "character":
            worth -= 1 - me.belief.truthful.get(seat, 0)  # a liar may be the Villain
        guarded = 0.0
        if seat == needy and _worth(me, seat) > 0.5:
            guarded = GUARDS * (1 if card == "godmother" else guard)
        elif ledger.attacked.get(seat) == me.view.day - 1:
            guarded = 0.5 * guard
        return (1 - guarded) * (tempo + worth)

    return max(victims, key=gain)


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
