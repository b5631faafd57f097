"""What an Imp or the Villain claims, and the checks that it makes up."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.evidence import WITNESSES
from taletable.games.rumplestiltskin.moves import CLEAR, EXPOSE

#: The chance of claiming a witness's card today, by occasion.
BOLDNESS = {
    "exposed": 0.95,
    "last day": 0.9,
    "cornered": 0.8,
    "friend exposed": 0.3,
    "rival": 0.3,
    "first": 0.3,
    "alone": 0.05,
}
#: The chance that a false check names an Imp while there are days to go, and that it is the rival.
FRAMES, FRAMES_RIVAL = 0.5, 0.8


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
    if not me.in_danger:
        return None
    if "cursed" in free and ledger.exposers(me.seat):
        return "cursed"
    # If the true holder objects, the Imps have at least found it.
    covers = [card for card in free if not ledger.claimants(card) and card not in WITNESSES]
    return me.dice("cover").choice(covers) if covers else None


def _boldness(me: Outlook, card: str) -> float:
    ledger, rivals = me.ledger, me.rivals(card)
    if any(me.seat in ledger.reports.get(rival, ()) for rival in rivals):
        return BOLDNESS["exposed"] if ledger.exposers(me.seat) else 0.0
    # Nobody believes a claim that comes days after its rival's, or after its rival proved right.
    if rivals and not any(said.seat in rivals and said.verb == "claim" for said in ledger.today):
        return 0.0
    if any(me.proven.get(seat) for rival in rivals for seat in ledger.reports.get(rival, ())):
        return 0.0
    if me.margin <= 2 or me.card == "villain":
        return BOLDNESS["last day"]
    if me.in_danger:
        return BOLDNESS["cornered"]
    if not me.friends:
        return BOLDNESS["alone"]
    if any(ledger.exposers(friend) for friend in me.friends):
        return BOLDNESS["friend exposed"]
    return BOLDNESS["rival" if rivals else "first"]


def _false_checks(me: Outlook) -> Iterator[Move]:
    """Told as a true witness would: one a night, and never more Imps than there can be."""
    told = [move.verb for move in me.said if move.verb in ("expose", "clear")]
    just_claimed = Move("claim", me.claim) in me.said
    if len(me.reported) >= me.view.day or len(told) > just_claimed:
        return
    unchecked = [seat for seat in me.others if seat not in me.reported]
    rivals = me.rivals(me.claim)
    marks = [seat for seat in unchecked if seat not in me.friends and seat not in me.proven]
    named = {seat for seat in me.others if me.reported.get(seat)}
    if marks and "expose" not in told and len(named) < me.imps_left:
        rival = next((seat for seat in rivals if seat in marks), None)
        if rival is not None and me.feels_like("frame the rival", FRAMES_RIVAL):
            yield EXPOSE[rival]
        marks = [seat for seat in marks if seat not in rivals]
        must = me.margin <= 2 or (me.claim == "child" and not me.reported)
        room = len(named.union(rivals)) < me.imps_left
        if marks and room and not named and (must or me.feels_like("frame", FRAMES)):
            yield EXPOSE[max(marks, key=lambda seat: me.table.imp[seat] + 0.05 * me.hunch[seat])]
    if me.claim == "sheriff" and (harmless := [seat for seat in unchecked if seat not in rivals]):
        # To clear a seat that is trusted already takes no suspect off the table.
        yield CLEAR[min(harmless, key=lambda seat: me.table.imp[seat] + 0.2 * me.hunch[seat])]
