"""What a bot says at a table of people must make sense to them."""

import pytest

import taletable
from taletable import Move
from tests.games.bots_table import seen_by
from tests.games.tables import play, rumplestiltskin

each_level = pytest.mark.parametrize("level", ["easy", "normal", "best"])


def morning():
    return rumplestiltskin("imp imp sheriff", "* next, * next")


def why(game, seat, move):
    view, history, _ = seen_by(game, seat)
    return taletable.bot(game.name).why(view, history, move)


def test_a_bot_blames_nobody_for_a_vote_that_it_cast_too():
    votes = ", ".join(f"{voter} vote 8" for voter in range(5))
    game = play(morning(), f"* next, {votes}, * next, * next")
    assert why(game, 5, Move("accuse", 0)).key == "voted-innocent"
    assert why(game, 4, Move("accuse", 0)).key == "hunch"


def test_a_witness_accuses_on_its_own_word_and_not_on_hearsay():
    game = play(morning(), "3 expose 8, 4 accuse 8")
    assert why(game, 3, Move("accuse", 8)).key == "found"


def test_a_vote_has_a_reason_unless_the_bot_has_already_given_one():
    game = play(morning(), "3 accuse 8, * next")
    assert why(game, 3, Move("vote", 8)) is None
    assert why(game, 4, Move("vote", 8)).seats == (3,)


@each_level
def test_a_bot_defends_itself_once_in_a_runoff(level):
    game = play(morning(), "* next, 3 vote 4, 4 vote 3, * next")
    bot = taletable.bot(game.name, level, 1)
    for _ in range(4):
        view, history, legal = seen_by(game, 4)
        if move := bot.react(view, history, [move for move in legal if move.verb != "vote"]):
            game.play(4, move)
    assert [event.seat for event in game.history() if event.kind == "stated"] == [4]


@each_level
def test_a_bot_answers_a_false_check_however_much_it_has_said(level):
    game = play(morning(), "4 claim character, 4 vouch 5, 4 vouch 6, 4 pass, 0 expose 4")
    assert taletable.bot(game.name, level, 1).react(*seen_by(game, 4)) == Move("accuse", 0)
