from fractions import Fraction

import pytest

import taletable
from taletable import InvalidOptions, NoExactOdds, lab


@pytest.mark.parametrize(
    ("players", "chance"), [(7, "1/12"), (8, "8/35"), (9, "5/32"), (10, "94/315")]
)
def test_burning_by_lot_has_the_odds_of_the_recurrence(players, chance):
    odds = taletable.odds("rumplestiltskin", players, roles=[])
    won = Fraction(chance)
    assert odds == {"characters": float(won), "imps": float(1 - won)}


@pytest.mark.parametrize(
    ("variant", "hours", "chance"),
    [("basic", 6, 0.060107), ("basic", 8, 0.831963), ("magic", 8, 0.506431)],
)
def test_solo_cinderella_has_the_odds_of_the_best_play(variant, hours, chance):
    odds = taletable.odds(" Cinderella ", 1, variant=variant, hours=hours)
    assert odds == pytest.approx({"players": chance, "clock": 1 - chance}, abs=1e-6)


@pytest.mark.parametrize(
    ("players", "options"),
    [(7, {}), (8, {}), (6, {"ending": "last_victim", "reveal": "all", "spared": [0, 1]})],
)
def test_random_play_lands_on_the_exact_odds_within_its_interval(players, options):
    setup = lab.set_up("rumplestiltskin", players, "random", roles=[], **options)
    rate = lab.simulate([setup], 500, seed=1, jobs=1)[0].rate("characters")
    exact = taletable.odds("rumplestiltskin", players, roles=[], **options)["characters"]
    assert rate.low < exact < rate.high


@pytest.mark.parametrize(
    ("game", "players", "options", "cause"),
    [
        ("cinderella", 2, {}, "2 players"),
        ("rumplestiltskin", 9, {}, "special cards"),
        ("rumplestiltskin", 9, {"roles": [], "must_burn": False}, "no burning"),
    ],
)
def test_a_table_with_no_exact_odds_says_why_and_points_to_simulate(game, players, options, cause):
    with pytest.raises(NoExactOdds, match=f"{cause}.*taletable simulate {game}"):
        taletable.odds(game, players, **options)


@pytest.mark.parametrize(("players", "options"), [(4, {}), ("x", {}), (7, {"imps": 3})])
def test_a_table_that_cannot_be_dealt_has_no_odds(players, options):
    with pytest.raises(InvalidOptions):
        taletable.odds("rumplestiltskin", players, roles=[], **options)
