"""What an Imp or the Villain claims, and the checks that it makes up.

A false clearing can never be disproved by the stake, and a false exposure soon is. So a liar
clears, and names an Imp only when it must.
"""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.evidence import WITNESSES
from taletable.games.rumplestiltskin.moves import CLEAR, EXPOSE

#: The chance of claiming a witness's card today: with little to lose, and when the card's holder
#: has been silent for so long that it may be dead.
CORNERED, VACANT = 0.97, 0.8
#: The same on the first day, until this share of the seats is ready to vote. Some tables believe
#: whoever speaks first. A holder who has not spoken by then is hiding, and will object.
OPENING, EARLY = 0.33, 0.33


def news(me: Outlook) -> Iterator[Move]:
    if me.claim == "character" and (card := _false_claim(me)):
        yield Move("claim", card)
    if me.claim in WITNESSES:
        yield from _false_checks(me)


def _false_claim(me: Outlook) -> str | None:
    # One liar to a card, and none to a card that a death has shown or as good as shown.
    ledger = me.ledger
    taken = {ledger.claims.get(seat) for seat in me.friends} | {d.card for d in me.view.deaths}
    free = [card for card in me.view.options.roles if card not in taken and card != "villain"]
    free = [c for c in free if all(me.proven.get(seat, True) for seat in ledger.claimants(c))]
    witness = next((card for card in WITNESSES if card in free), None)
    if witness and me.feels_like("bluff", _boldness(me, witness)):
        return witness
    if not ledger.exposers(me.seat):
        return None
    if "cursed" in free:
        return "cursed"
    # If the true holder objects, the Imps have at least found it.
    covers = [card for card in free if not ledger.claimants(card) and card not in WITNESSES]
    return me.dice("cover").choice(covers) if covers else None


def _boldness(me: Outlook, card: str) -> float:
    ledger, view, rivals = me.ledger, me.view, me.rivals(card)
    checked = [seat for rival in rivals for seat in ledger.reports.get(rival, ())]
    if me.seat in checked:
        return CORNERED if ledger.exposers(me.seat) else 0.0
    # Nobody believes a claim that comes days after its rival's, or after its rival proved right.
    if rivals and not any(said.seat in rivals and said.verb == "claim" for said in ledger.today):
        return 0.0
    if any(me.proven.get(seat) for seat in checked):
        return 0.0
    if me.margin <= 2 or me.card == "villain":
        return CORNERED
    if rivals:
        return 0.0
    if ledger.exposers(me.seat) or _about_to_burn(me):
        return CORNERED
    if view.day > (2 if view.phase == "talk" else 1):
        return VACANT
    early = view.day == 1 and view.phase == "talk" and len(view.chosen) < EARLY * len(view.alive)
    return OPENING if early and me.friends else 0.0


def _about_to_burn(me: Outlook) -> bool:
    """A disputed claim is the liar's end sooner or later, so mere danger is not worth one."""
    votes = me.view.votes
    against = votes.count(me.seat)
    return against >= me.view.majority - 2 and against > max(map(votes.count, me.others))


def _false_checks(me: Outlook) -> Iterator[Move]:
    """Told as a true witness would: one a night, and never more Imps than there can be."""
    told = [move.verb for move in me.said if move.verb in ("expose", "clear")]
    just_claimed = Move("claim", me.claim) in me.said
    if len(me.reported) >= me.view.day or len(told) > just_claimed:
        return
    rivals = me.rivals(me.claim)
    if me.view.day == 1 and me.view.phase == "talk" and me.margin > 2 and not rivals:
        return  # its only check is kept for whoever objects
    unchecked = [seat for seat in me.others if seat not in me.reported]
    if "expose" not in told and (mark := _mark(me, unchecked, rivals)) is not None:
        yield EXPOSE[mark]

    def cost(seat: int) -> float:
        """To clear a friend, or a seat that is trusted already, takes no victim off the stake."""
        return me.table.imp[seat] + 0.2 * me.hunch[seat] - (seat in me.friends)

    if me.claim == "sheriff" and (harmless := [seat for seat in unchecked if seat not in rivals]):
        yield CLEAR[min(harmless, key=cost)]


def _mark(me: Outlook, unchecked: list[int], rivals: list[int]) -> int | None:
    """The seat to call an Imp, if that is worth being found out for."""
    marks = [seat for seat in unchecked if seat not in me.friends and seat not in me.proven]
    named = [seat for seat in me.others if me.reported.get(seat)]
    if not marks or len(named) >= me.imps_left:
        return None
    if rival := [seat for seat in rivals if seat in marks]:
        # A table that argues weighs one word against the other, and the milder word loses.
        if me.table_argues or me.margin <= 2:
            return rival[0]
    elif not rivals and me.claim == "child" and not me.reported:
        # The Child has nothing else to tell.
        return max(marks, key=lambda seat: me.table.imp[seat] + 0.05 * me.hunch[seat])
    return None
