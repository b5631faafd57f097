"""`best` goes by how the table behaves. Seats 0 and 1 are the Imps, and 2 is the Sheriff."""

import pytest

from taletable.games.rumplestiltskin.bots.best.belief import Belief
from taletable.games.rumplestiltskin.bots.best.ledger import Ledger
from taletable.games.rumplestiltskin.bots.best.stories import Standpoint
from tests.games.bots_table import SEEDS
from tests.games.test_rumplestiltskin_bots import EXPOSED, GODMOTHER, PLAIN, speech, table, votes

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


def bluffs(moves, seat=0):
    game = table(moves)
    return sum("claim sheriff" in speech(game, seat, seed, "best") for seed in range(60))


def test_an_imp_bluffs_far_more_often_when_exposed_than_beside_a_harmless_sheriff():
    assert bluffs(EXPOSED) > 45
    assert bluffs(MORNING + "2 claim sheriff, 2 clear 5") < 15


def test_an_imp_bluffs_in_a_run_off_mostly_when_it_leads():
    runoff = MORNING + "* next, 4 vote 0, 5 vote 0, 6 vote 7, 3 vote 7, * next,"
    assert bluffs(runoff + "4 vote 0, 5 vote 0, 2 vote 0") > 2 * bluffs(runoff + "4 vote 7")


def test_an_imp_does_not_turn_on_a_partner_whom_nobody_suspects():
    assert "accuse 1" not in said(MORNING + "6 vouch 7, 5 accuse 1", 0)
    assert "vote 1" not in votes(table(MORNING + "5 accuse 6, * next"), 0, "best")
    assert "vote 1" not in votes(table(MORNING + "5 accuse 6, * next, 5 vote 1"), 0, "best")


def test_an_imp_gives_up_a_partner_whom_the_table_is_burning():
    undisputed = EXPOSED + "5 accuse 0, * next, 2 vote 0, 5 vote 0, 6 vote 0"
    assert votes(table(undisputed), 1, "best") == {"vote 0"}


def test_an_imp_never_gives_up_its_partner_when_one_more_burning_wins():
    last_day = MORNING + "* burn 7, 0 kill 6, * next, * next, 2 expose 0, * next,"
    assert "vote 0" not in votes(table(last_day + "2 vote 0, 5 vote 0"), 1, "best")


def test_a_doomed_imps_vote_does_not_name_its_partner():
    game = table(EXPOSED + "5 accuse 0, * next, 2 vote 0, 5 vote 0, 6 vote 0")
    assert sum(speech(game, 0, seed, "best")[-1] == "vote 1" for seed in range(60)) < 30


def test_the_godmother_keeps_her_card_to_herself_on_a_quiet_first_day():
    assert "claim" not in said(MORNING + "6 accuse 7", GODMOTHER)


def test_a_liar_keeps_to_its_story():
    story = MORNING + "0 claim sheriff, 0 clear 5, 6 accuse 5,"
    assert "accuse 5" not in said(story, 0)
    assert "vote 5" not in votes(table(story + "* next, 6 vote 5"), 0, "best")


def test_the_vote_of_a_cornered_imp_does_not_clear_its_partner():
    def chance_of_1(vote):
        game = table(EXPOSED + f"* next, 0 vote {vote}, * burn 0")
        ledger = Ledger(game.view(None))
        ledger.catch_up(game.history(None))
        return Belief(game.view(None), ledger, Standpoint({0: True, 8: False})).imp[1]

    assert chance_of_1(vote=1) == pytest.approx(chance_of_1(vote=6))


def test_a_sheriff_who_checked_the_victim_says_so_when_challenged():
    game = table("0 kill 8, 2 investigate 8, * next, * next, 0 claim sheriff")
    assert speech(game, 2, 0, "best")[:2] == ["claim sheriff", "clear 8"]


def test_of_two_sheriffs_the_one_with_no_check_to_tell_is_doubted():
    duel = "0 claim sheriff, 2 claim sheriff, 0 pass, 2 clear 6, * next"
    assert votes(table(MORNING + duel), PLAIN, "best") == {"vote 0"}


@pytest.mark.parametrize(("first", "late"), [(2, 0), (0, 2)])
def test_of_two_sheriffs_the_one_who_let_the_others_claim_pass_is_doubted(first, late):
    duel = f"{first} claim sheriff, {late} pass, {late} claim sheriff, * next"
    assert votes(table(MORNING + duel), PLAIN, "best") == {f"vote {late}"}
