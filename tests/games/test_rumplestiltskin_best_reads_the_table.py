"""`best` goes by how the table behaves. Seats 0 and 1 are the Imps, and 2 is the Sheriff."""

import pytest

from tests.games.bots_table import SEEDS, choices
from tests.games.test_rumplestiltskin_bots import EXPOSED, PLAIN, speech, table, votes

MORNING = "0 kill 8, * next, * next,"


def said(moves, seat):
    game = table(moves)
    return " ".join(move for seed in SEEDS for move in speech(game, seat, seed, "best"))


@pytest.mark.parametrize("seat", [0, PLAIN])
def test_nobody_accuses_idly_until_another_has_spoken(seat):
    assert "accuse" not in said(MORNING, seat)
    assert "accuse" in said(MORNING + "6 vouch 7", seat)


def test_a_partners_word_does_not_break_the_silence():
    assert "accuse" not in said(MORNING + "1 vouch 7", 0)


def test_an_imp_opens_with_a_bluff_early_in_the_day_or_not_at_all():
    assert "claim sheriff" in said(MORNING, 0)
    assert "claim sheriff" not in said(MORNING + "4 pass, 5 pass, 6 pass", 0)


def test_an_imp_bluffs_in_a_run_off_only_when_it_leads():
    runoff = MORNING + "* next, 4 vote 0, 5 vote 0, 6 vote 7, 3 vote 7, * next,"
    assert "claim sheriff" not in choices(table(runoff + "4 vote 0, 6 vote 7"), 0, "best")
    assert "claim sheriff" in choices(table(runoff + "4 vote 0, 5 vote 0, 2 vote 0"), 0, "best")


def test_an_imp_gives_up_its_partner_only_to_a_table_that_believes_the_sheriff():
    undisputed = EXPOSED + "".join(f"{seat} pass," for seat in (0, 1, 3, 4, 5, 6, 7))
    assert "vote 0" not in votes(table(undisputed + "* next"), 1, "best")
    assert votes(table(undisputed + "5 accuse 0, * next"), 1, "best") == {"vote 0"}
    assert votes(table(undisputed + "* next, 5 vote 0, 6 vote 0"), 1, "best") == {"vote 0"}


@pytest.mark.parametrize(("first", "late"), [(2, 0), (0, 2)])
def test_of_two_sheriffs_the_one_who_let_the_others_claim_pass_is_doubted(first, late):
    duel = f"{first} claim sheriff, {late} pass, {late} claim sheriff, * next"
    assert votes(table(MORNING + duel), PLAIN, "best") == {f"vote {late}"}
