import pytest

from taletable import TaletableError
from tests.cli.terminal import run


def rows(*args):
    ran = run("odds", *args)
    assert ran.exit_code == 0, ran.output
    return [line.split() for line in ran.stdout.splitlines()]


@pytest.mark.parametrize("players", ["7-8", " 8 , 7 ", "8..7", "7 – 8", "７,8,8"])
def test_a_range_of_players_has_a_row_each(players):
    assert rows("Rumplestiltskin", "--players", players, "--roles", "none")[:3] == [
        ["seats", "characters", "imps"],
        ["7", "0.083333", "0.916667"],
        ["8", "0.228571", "0.771429"],
    ]


def test_the_odds_follow_the_options_and_say_what_they_assume():
    _, figures, note = rows("cinderella", "--players", 1, "--hours", 8)
    assert figures == ["1", "0.831963", "0.168037"]
    assert "perfect memory" in " ".join(note)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--players", "9"], "taletable simulate rumplestiltskin --players 9"),
        (["--players", "seven"], "--players cannot be 'seven'"),
        (["--players", ""], "--players cannot be"),
        (["--players", "7-999999999"], "30"),
        (["--players", "7-9", "--roles", "none", "--imps", "3"], "With 7 players"),
    ],
)
def test_a_refusal_names_its_cause(flags, cause):
    with pytest.raises(TaletableError, match=cause):
        run("odds", "rumplestiltskin", *flags)
