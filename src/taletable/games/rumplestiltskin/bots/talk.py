"""What a seat says by day, true or false."""

from collections.abc import Iterator

from taletable.core.moves import Move
from taletable.games.rumplestiltskin.bots.evidence import WITNESSES
from taletable.games.rumplestiltskin.bots.manners import USUAL, may_chime_in, unanswered
from taletable.games.rumplestiltskin.bots.mind import Mind
from taletable.games.rumplestiltskin.moves import ACCUSE, CLEAR, EXPOSE, VOUCH


def _said(mind: Mind) -> int:
    return sum(said.seat == mind.seat for said in mind.evidence.today)


def news(mind: Mind) -> Iterator[Move]:
    """What cannot wait: a claim, and the checks that back it."""
    said = _said(mind)
    if said > USUAL:
        return
    card = _false_claim(mind) if mind.wicked else _true_claim(mind)
    if card and card != mind.claim:
        yield Move("claim", card)
    if mind.claim in WITNESSES:
        checks = _false_checks(mind) if mind.wicked else _true_checks(mind)
        yield from (move for move in checks if said < USUAL or move.verb == "expose")


def opinion(mind: Mind) -> Iterator[Move]:
    """Every card offers one as often, so that neither speech nor silence tells."""
    if _said(mind) == 0 and mind.feels_like("speak", min(0.6, 5 / len(mind.view.alive))):
        yield from remarks(mind)


def answer(mind: Mind) -> Iterator[Move]:
    """A reply to an accusation, or now and then to another's check."""
    if _said(mind):
        return
    evidence = mind.evidence
    if accusers := evidence.speakers("accuse", mind.seat).intersection(evidence.others):
        accuser = max(sorted(accusers), key=mind.dislike.__getitem__)
        if mind.dislike[accuser] > max(mind.dislike.values()) - 0.1:
            yield ACCUSE[accuser]
        yield Move("claim", mind.claim or "character")
    exposure = any(said.verb == "expose" for said in evidence.today)
    if exposure and mind.feels_like("join in", 2 / len(mind.view.alive)):
        yield from remarks(mind)


def chime_in(mind: Mind) -> Iterator[Move]:
    """A seat that is ready to vote still answers, and keeps the talk going."""
    today, luck = mind.evidence.today, mind.dice("chime in").random()
    made = {Move(said.verb, said.about) for said in today if said.seat == mind.seat}
    moves: list[Move] = []
    if accusers := [seat for seat in unanswered(today, mind.seat) if seat in mind.dislike]:
        if mind.dislike[accusers[-1]] > max(mind.dislike.values()) - 0.1:
            moves.append(ACCUSE[accusers[-1]])
        moves.append(Move("claim", mind.claim or "character"))
    if accusers or may_chime_in(today, mind.seat, len(mind.view.alive), luck):
        moves += remarks(mind)
    yield from (move for move in moves if move not in made)


def remarks(mind: Mind) -> Iterator[Move]:
    """Whom the seat suspects and whom it trusts, without saying the same thing twice."""
    ranked = sorted(mind.dislike, key=mind.dislike.__getitem__)
    trusted = min(ranked, key=mind.suspicion.of.__getitem__)
    moves = [ACCUSE[ranked[-1]], VOUCH[trusted]]
    if mind.suspicion.of[trusted] < 0.1 and mind.feels_like("vouch", 0.3):
        moves.reverse()
    made = {Move(s.verb, s.about) for s in mind.evidence.today if s.seat == mind.seat}
    yield from sorted(moves, key=made.__contains__)


def _in_danger(mind: Mind) -> bool:
    view, evidence = mind.view, mind.evidence
    against = max(view.votes.count(mind.seat), len(evidence.speakers("accuse", mind.seat)))
    exposed = bool(evidence.speakers("expose", mind.seat))
    return exposed or mind.seat in view.candidates or against >= max(2, view.majority - 2)


def _rivals(mind: Mind, card: str) -> list[int]:
    return [seat for seat in mind.evidence.claimants(card) if seat in mind.evidence.others]


def _true_claim(mind: Mind) -> str | None:
    evidence = mind.evidence
    if _in_danger(mind) or (mind.card != "character" and _rivals(mind, mind.card)):
        return mind.card
    living = [imp for seat, imp in evidence.findings.items() if seat in evidence.others]
    enough = 1 if evidence.margin <= 2 else 2
    return mind.card if any(living) or len(living) >= enough else None


def _true_checks(mind: Mind) -> Iterator[Move]:
    findings = mind.evidence.findings
    untold = [s for s in mind.evidence.others if s in findings and s not in mind.reported]
    for seat in sorted(untold, key=lambda seat: not findings[seat]):
        yield (EXPOSE if findings[seat] else CLEAR)[seat]


def _false_claim(mind: Mind) -> str | None:
    evidence = mind.evidence
    if mind.claim not in (None, "character"):
        return None
    # One liar to a card, and none to a card that a death has shown.
    taken = {evidence.claims.get(friend) for friend in mind.friends} | {*evidence.shown.values()}
    free = [card for card in mind.view.options.roles if card not in taken and card != "villain"]
    witness = next((card for card in WITNESSES if card in free and evidence.may_live(card)), None)
    if witness and mind.feels_like("bluff", _boldness(mind, witness)):
        return witness
    if not _in_danger(mind):
        return None
    if "cursed" in free and evidence.exposers(mind.seat):
        return "cursed"
    covers = [card for card in free if not evidence.claimants(card) and card not in WITNESSES]
    if covers and mind.feels_like("hide", 0.4):
        return mind.dice("cover").choice(covers)
    return "character"


def _boldness(mind: Mind, card: str) -> float:
    """The chance of claiming a witness's card today."""
    evidence, rivals = mind.evidence, _rivals(mind, card)
    if any(mind.seat in evidence.reports.get(rival, {}) for rival in rivals):
        return 0.75 if evidence.exposers(mind.seat) else 0.0
    if any(said.seat in rivals and said.verb == "claim" for said in evidence.today):
        return 0.7 if evidence.margin <= 2 or mind.card == "villain" else 0.15
    if rivals:
        return 0.0
    return 0.3 if evidence.margin <= 2 or mind.card == "villain" else 0.04


def _false_checks(mind: Mind) -> Iterator[Move]:
    """Told as a true witness would: one a night, and never more Imps than there can be."""
    evidence, reported = mind.evidence, mind.reported
    today = [s.verb for s in evidence.today if s.seat == mind.seat and s.verb != "claim"]
    checks = today.count("expose") + today.count("clear")
    # On the day of the claim, good news comes in twos.
    second_clear = checks == today.count("clear") == len(reported) == 1
    unchecked = [seat for seat in evidence.others if seat not in reported]
    if (checks and not second_clear) or len(reported) >= mind.view.day:
        return
    rivals = _rivals(mind, "sheriff")
    marks = [seat for seat in unchecked if seat not in mind.friends and seat not in evidence.proven]
    named = sum(reported.get(seat, False) for seat in evidence.others)
    must = not reported and (mind.view.day == 1 or mind.claim == "child")
    eager = must or mind.feels_like("frame", 0.8 if evidence.margin <= 2 else 0.4)
    if marks and named < evidence.imps_left and eager and not checks:
        yield EXPOSE[max(marks, key=mind.dislike.__getitem__)]
    elif mind.claim == "sheriff" and (harmless := [s for s in unchecked if s not in rivals]):
        yield CLEAR[mind.dice("clear").choice(harmless)]
