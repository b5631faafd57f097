"""Whom the Imps kill."""

from taletable.games.rumplestiltskin.bots.best.outlook import Outlook
from taletable.games.rumplestiltskin.bots.best.wicked.cunning import Traits
from taletable.games.rumplestiltskin.bots.best.wicked.marks import standing
from taletable.games.rumplestiltskin.bots.best.wicked.moods import pick
from taletable.games.rumplestiltskin.roles.child import Caught

#: How likely the Godmother must be alive for an attack on the one Sheriff to be a waste.
GUARDED = 0.95


def victim(me: Outlook, victims: list[int]) -> int:
    if me.stalled:
        return me.dice("victim").choice(victims)
    guard = me.lives("godmother")
    if guard > GUARDED and len(sheriffs := me.ledger.claimants("sheriff")) == 1:
        victims = [seat for seat in victims if seat not in sheriffs] or victims
    choices = {seat: {**_as_a_card(me, seat, guard), **_as_a_voter(me, seat)} for seat in victims}
    return pick(me, "victim", "", choices)


def _as_a_card(me: Outlook, seat: int, guard: float) -> Traits:
    view, ledger = me.view, me.ledger
    card, truthful = ledger.claims.get(seat), me.belief.truthful.get(seat, 0)
    sheriff = truthful * (card == "sheriff")
    caught = any(isinstance(note, Caught) and note.seat == seat for note in view.notes)
    just_saved = ledger.attacked.get(seat) == view.day - 1
    known = standing(me, seat)
    return {
        **known,
        "sheriff": sheriff,
        "sheriff, and the godmother may live": sheriff * guard,
        "sheriff, saved before": sheriff * guard * (seat in ledger.attacked),
        "sheriff, who has named an imp": sheriff * any(ledger.reports.get(seat, {}).values()),
        "godmother": truthful * (card == "godmother"),
        "witch": truthful * (card == "witch"),
        "child": caught or truthful * (card == "child"),
        "claims no power": card in ("character", "cursed"),
        "may be the villain": card not in (None, "character") and 1 - truthful,
        "claims our card, and the godmother may live": guard * known["claims our card"],
        "saved last night": just_saved * guard,
        "cleared by us": any(ledger.reports.get(imp, {}).get(seat) is False for imp in me.ours),
    }


def _as_a_voter(me: Outlook, seat: int) -> Traits:
    conduct, yesterday = me.ledger.conduct, me.view.day - 1
    average = me.imps_left / len(me.view.alive)
    innocents = [other for other in me.others if other not in me.friends]
    return {
        "trusted": max(-1, 1 - me.table.imp[seat] / average),
        "voted for us": any((seat, imp) in conduct.voted for imp in me.ours),
        "voted for us yesterday": any(conduct.voted.get((seat, i)) == yesterday for i in me.ours),
        "blamed us": any((seat, imp) in conduct.blamed for imp in me.ours),
        "backed us": any((seat, imp) in conduct.backed for imp in me.ours),
        "its quarrels": sum(conduct.turned_on(seat, s) for s in innocents) / 2,
    }
