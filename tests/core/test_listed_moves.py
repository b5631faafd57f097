"""A game keeps the moves that it last listed, to check the next one by. They never go stale."""

import pytest

import taletable
from tests.games.tables import rumplestiltskin


@pytest.mark.parametrize("go_on", [taletable.Game.moderate, lambda game: game.play("*", "next")])
def test_a_listed_move_is_refused_once_its_time_has_passed(go_on):
    game = rumplestiltskin("imp imp")
    kill = game.legal(1)[0]
    go_on(game)
    with pytest.raises(taletable.IllegalMove):
        game.play(1, kill)


@pytest.mark.parametrize("by", [2, True, 1.0])
def test_a_listed_move_is_refused_to_any_other_mover(by):
    game = rumplestiltskin("imp imp")
    kill = game.legal(1)[0]
    with pytest.raises(taletable.IllegalMove):
        game.play(by, kill)
