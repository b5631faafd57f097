"""What an Imp or the Villain claims, and the checks that it makes up."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.best.wicked.cunning import Traits
from taletable.games.rumplestiltskin.bots.best.wicked.moods import pick
from taletable.games.rumplestiltskin.bots.evidence import WITNESSES
from taletable.games.rumplestiltskin.moves import CLEAR, EXPOSE

#: It is early in the day until this share of the seats is ready to vote.
EARLY = 0.33
#: By day, the chance of being willing to claim first and unprovoked. Done in every game, the best
#: opening would soon be known at a table that plays several.
WILLING = {1: 0.35, 2: 0.7}


def news(me: Outlook) -> Iterator[Move]:
    if me.claim == "character" and (card := _false_claim(me)):
        yield Move("claim", card)
    if me.claim in WITNESSES and (check := _false_check(me)):
        yield check


def _false_claim(me: Outlook) -> str | None:
    # One liar to a card, and none to a card that a death has shown or as good as shown.
    ledger = me.ledger
    taken = {ledger.claims.get(seat) for seat in me.friends} | {d.card for d in me.view.deaths}
    free = [card for card in me.view.options.roles if card not in taken and card != "villain"]
    free = [c for c in free if all(me.proven.get(seat, True) for seat in ledger.claimants(c))]
    danger = {
        "exposed": bool(ledger.exposers(me.seat)),
        "about to burn": _about_to_burn(me, me.seat),
    }
    choices: dict[str | None, Traits] = {None: {}}
    witness = next((card for card in WITNESSES if card in free), None)
    if witness and (any(danger.values()) or me.rivals(witness) or _is_willing(me)):
        choices[witness] = {"witness": True, **danger, **_as_a_witness(me, witness)}
    if any(danger.values()):
        # If the true holder objects, the Imps have at least found it.
        for card in (c for c in free if c not in WITNESSES and not ledger.claimants(c)):
            choices[card] = {
                "cover": True,
                "cover: exposed": danger["exposed"],
                "cover: cursed, which explains it": card == "cursed" and danger["exposed"],
            }
    if len(choices) == 1:
        return None
    occasion = [trait for traits in choices.values() for trait, true in traits.items() if true]
    return pick(me, "claim", occasion, choices)


def _is_willing(me: Outlook) -> bool:
    return me.margin <= 2 or me.feels_like("bluff", WILLING.get(me.view.day, 1))


def _as_a_witness(me: Outlook, card: str) -> Traits:
    ledger, view, rivals = me.ledger, me.view, me.rivals(card)
    checked = [seat for rival in rivals for seat in ledger.reports.get(rival, ())]
    fresh = any(said.seat in rivals and said.verb == "claim" for said in ledger.today)
    early = view.phase == "talk" and len(view.chosen) < EARLY * len(view.alive)
    return {
        "child": card == "child",
        "rival": bool(rivals),
        "rival of an earlier day": bool(rivals) and not fresh,
        "rival proved right": any(me.proven.get(seat) for seat in checked),
        "rival has named no imp": bool(rivals) and not any(map(ledger.exposers, me.ours)),
        "rival on day 1": bool(rivals) and view.day == 1,
        "rival saved": any(rival in me.proven for rival in rivals),
        "friend exposed": any(ledger.exposers(friend) for friend in me.friends),
        "friend about to burn": any(_about_to_burn(me, friend) for friend in me.friends),
        "first to claim, early on day 1": not rivals and view.day == 1 and early,
        "first to claim, on day 2": not rivals and view.day == 2,
        "first to claim, on a later day": not rivals and view.day > 2,
        "in the vote": view.phase != "talk",
    }


def _about_to_burn(me: Outlook, seat: int) -> bool:
    view = me.view
    against = view.votes.count(seat)
    rest = (view.votes.count(other) for other in view.alive if other != seat)
    return against >= max(2, view.majority - 3) and against > max(rest)


def _false_check(me: Outlook) -> Move | None:
    """Told as a true witness would: one a night, and never more Imps than there can be."""
    told = [move.verb for move in me.said if move.verb in ("expose", "clear")]
    just_claimed = Move("claim", me.claim) in me.said
    if len(me.reported) >= me.view.day or len(told) > just_claimed:
        return None
    rivals, named = me.rivals(me.claim), sum(me.reported.get(seat, False) for seat in me.others)
    silence = {
        "say nothing": True,
        "say nothing: yet to name a check": not me.reported,
        "say nothing: in the talk, with no rival": me.view.phase == "talk" and not rivals,
    }
    choices: dict[Move | None, Traits] = {None: silence}
    for seat in (seat for seat in me.others if seat not in me.reported):
        if "expose" not in told and named < me.imps_left and seat not in me.proven:
            choices[EXPOSE[seat]] = _of_a_check(me, "expose", seat, rivals)
        if me.claim == "sheriff" and seat not in rivals:
            choices[CLEAR[seat]] = _of_a_check(me, "clear", seat, rivals)
    return pick(me, "check", (len(told), me.view.phase == "talk", rivals), choices)


def _of_a_check(me: Outlook, verb: str, seat: int, rivals: list[int]) -> Traits:
    """The stake can never disprove a clearing, and soon disproves a false exposure."""
    view, friend = me.view, seat in me.friends
    traits = {
        "at all": True,
        "friend": friend,
        "friend, suspected": friend * me.table.imp[seat],
        "suspected": (not friend) * me.table.imp[seat],
        "votes": (not friend) * view.votes.count(seat) / view.majority,
        "turned on us": any(me.ledger.conduct.turned_on(seat, imp) for imp in me.ours),
        "while a rival lives": bool(rivals),
    }
    if verb == "expose":
        traits |= {"rival": seat in rivals, "in the run-off": seat in view.candidates}
    return {f"{verb}: {trait}": degree for trait, degree in traits.items()}
