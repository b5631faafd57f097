import multiprocessing
from contextlib import closing
from dataclasses import dataclass

import pytest

from taletable import InvalidOptions, lab
from taletable.lab.tally import wilson


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    setups = [lab.set_up("rumplestiltskin", 7), lab.set_up("cinderella", 2, hours=8)]
    alone, shared = (list(lab.results(setups, 20, "ball", jobs)) for jobs in (1, 3))
    assert alone == shared
    assert [(index, number) for index, number, _ in alone] == [divmod(n, 20) for n in range(40)]
    assert alone != list(lab.results(setups, 20, "stake", 1))


def test_a_simulation_that_is_given_up_leaves_no_process():
    before = set(multiprocessing.active_children())
    with closing(lab.results([lab.set_up("cinderella", 1)], 10**9, jobs=2)) as played:
        next(played)
        assert set(multiprocessing.active_children()) > before
    assert set(multiprocessing.active_children()) <= before


def test_who_plays_has_no_say_in_the_deal():
    def deal(bots, number):
        return lab.play(lab.set_up("rumplestiltskin", 9, bots), 1, number).record()["deal"]

    assert deal("normal", 0) == deal("random", 0) != deal("normal", 1)


def test_a_recipe_fills_the_seats_of_its_side():
    made = []

    @dataclass
    class Counted:
        name: str

        def make(self, box, seed):
            made.append(self.name)
            return box.bot("normal", seed)

    sides = {" Imps": Counted("imp"), "characters": Counted("other")}
    game = lab.play(lab.set_up("rumplestiltskin", 9, sides), 1, 0)
    assert made == ["imp" if card == "imp" else "other" for card in game.view().cards]


def test_a_game_stopped_at_the_limit_is_nobodys_win():
    (tally,) = lab.simulate([lab.set_up("cinderella", 2)], 3, jobs=1, most_moves=5)
    assert (tally.games, tally.unfinished, tally.lengths()) == (3, 3, None)
    assert tally.rate("clock").wins == 0


def test_lengths_are_those_of_the_games_that_ended():
    tally = lab.Tally(lab.set_up("cinderella", 1))
    for length in range(11):
        tally.add(lab.Result("clock", length, 2 * length))
    tally.add(lab.Result(None, 99, 99))
    assert tally.lengths() == (5, 1, 5, 9, 10)


@pytest.mark.parametrize(
    ("wins", "games", "ends"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_an_interval_is_wilsons_also_with_no_win_or_no_loss(wins, games, ends):
    assert wilson(wins, games)[2:] == pytest.approx(ends, abs=1e-4)


@pytest.mark.parametrize("name", ["games", "jobs", "most_moves"])
@pytest.mark.parametrize("value", [0, 1.5, True, "many"])
def test_a_count_that_is_no_whole_number_from_one_is_refused_by_name(name, value):
    with pytest.raises(InvalidOptions, match=name):
        lab.simulate([lab.set_up("cinderella", 1)], **{"games": 1, name: value})


def test_no_bot_plays_for_the_clock():
    with pytest.raises(InvalidOptions, match="can play for: players"):
        lab.set_up("cinderella", 2, {"clock": "best"})
