"""What each card wishes to do at night and at dawn, the dearest wish first."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.manners import MOST_PICKS
from taletable.games.rumplestiltskin.bots.mind import Mind
from taletable.games.rumplestiltskin.roles.child import PEEK, Caught


def wishes(mind: Mind) -> Iterator[Move]:
    yield from follow(mind)
    if victims := mind.targets("kill"):
        yield Move("kill", _victim(mind, victims))
    if wards := mind.targets("protect"):
        yield Move("protect", _ward(mind, wards))
    if suspects := mind.targets("investigate"):
        yield Move("investigate", _suspect(mind, suspects))
    if dying := mind.targets("revive"):
        yield from _revive(mind, dying)
    if mind.card == "child" and _dares_peek(mind):
        yield PEEK
    if dreams := mind.targets("dream"):
        yield Move("dream", max(dreams, key=mind.dislike.__getitem__))


def follow(mind: Mind) -> Iterator[Move]:
    """An Imp joins the latest pick, which leaves that pick the latest."""
    if mind.view.picks and mind.evidence.picks_tonight < MOST_PICKS:
        latest = Move("kill", mind.view.picks[-1][1])
        if str(latest) != mind.view.choice:
            yield latest


def _victim(mind: Mind, victims: list[int]) -> int:
    evidence, dice = mind.evidence, mind.dice("victim")
    guarded = evidence.may_live("godmother") and mind.feels_like("fear the guard", 0.7)
    caught = {note.seat for note in mind.view.notes if isinstance(note, Caught)}
    imps_claims = {evidence.claims.get(imp) for imp in (mind.seat, *mind.friends)}

    def worth(seat: int) -> float:
        # Suspects are left for the stake.
        worth = 0.4 * dice.random() - mind.suspicion.of[seat]
        claim = "child" if seat in caught else evidence.claims.get(seat, "character")
        if claim == "sheriff":
            # His death would also prove a rival claim false.
            worth += -1 if guarded or claim in imps_claims else 2
        elif claim in ("godmother", "witch", "child"):
            worth += 0.8
        if evidence.attacked.get(seat) == mind.view.day - 1:
            worth -= 2 * dice.random()
        return worth

    return dice.choice(victims) if evidence.stalled or mind.careless else max(victims, key=worth)


def _ward(mind: Mind, wards: list[int]) -> int:
    dice = mind.dice("ward")
    # Against the last Imp she could shield herself for ever.
    if mind.evidence.stalled or mind.careless:
        return dice.choice(wards)
    for card in ("sheriff", "child", "witch"):
        claimant = mind.suspicion.believed(card)
        if claimant is not None and claimant in wards:
            return claimant
    if mind.seat in wards and (mind.claim == "godmother" or dice.random() < 0.4):
        return mind.seat
    return min(wards, key=lambda seat: mind.dislike.get(seat, 1))


def _suspect(mind: Mind, suspects: list[int]) -> int:
    evidence = mind.evidence
    known = {*evidence.findings, *evidence.proven, *evidence.claimants("sheriff")}
    return max(suspects, key=lambda seat: (seat not in known, mind.dislike[seat]))


def _revive(mind: Mind, dying: list[int]) -> Iterator[Move]:
    trust = mind.suspicion.trust
    dearest = max(dying, key=lambda seat: trust.get(seat, 0))
    # At first she may keep the potion for somebody who matters more.
    thrifty = mind.view.day == 1 and mind.evidence.margin > 3 and mind.feels_like("thrift", 0.4)
    if not thrifty:
        yield Move("revive", dearest)


def _dares_peek(mind: Mind) -> bool:
    evidence = mind.evidence
    knows_one = any(seat in evidence.findings for seat in evidence.others)
    # With a margin of three or less, a second death tonight costs the last vote to spare.
    return not knows_one and evidence.margin > 3 and mind.feels_like("peek", 0.7)
