import csv
import io
import json
import re
import sys
from itertools import islice

import pytest

from taletable import TaletableError, lab
from tests.cli.terminal import run


def simulate(*flags):
    return run("simulate", "rumplestiltskin", "--players", "5-6", "--games", 8, "--jobs", 1, *flags)


def test_the_table_and_the_files_hold_the_librarys_figures(tmp_path):
    saved, sheet, chart = (tmp_path / name for name in ("a.json", "a.csv", "a.SVG"))
    files = ["--json", saved, "--csv", sheet, "--plot", chart]
    ran = simulate("--seed", 3, "--roles", "witch", "--bots", "Imps = random", *files)
    setups = [lab.set_up("rumplestiltskin", n, {"imps": "random"}, roles=["witch"]) for n in (5, 6)]
    rates = [tally.rate("imps") for tally in lab.simulate(setups, 8, seed=3, jobs=1)]
    tables = json.loads(saved.read_text())["tables"]
    assert [lab.Rate(**table["sides"]["imps"]) for table in tables] == rates
    rows = csv.DictReader(io.StringIO(sheet.read_text()))
    assert [(int(r["imps_wins"]), r["roles"]) for r in rows] == [(r.wins, "witch") for r in rates]
    assert f"{rates[0].rate:.1%} ({100 * rates[0].low:.1f}-" in ran.stdout
    assert "Rumplestiltskin: normal characters, random imps" in chart.read_text()
    assert "Played 16 of 16 games" in ran.stderr


def test_the_seed_that_is_printed_gives_the_same_games_again():
    first = simulate().stdout
    assert simulate("--seed", re.search(r"--seed (\d+)", first)[1]).stdout == first


def test_standard_output_holds_only_the_file_and_a_seed_is_no_formula():
    rows = list(csv.DictReader(io.StringIO(simulate("--csv", "-", "--seed", "=1+1").stdout)))
    assert [(row["players"], row["seed"]) for row in rows] == [("5", "'=1+1"), ("6", "'=1+1")]


def test_an_interrupted_run_keeps_what_it_has(monkeypatch):
    def interrupted(*args, real=lab.results):
        yield from islice(real(*args), 3)
        raise KeyboardInterrupt

    monkeypatch.setattr(lab, "results", interrupted)
    ran = simulate("--json", "-")
    report = json.loads(ran.stdout)
    assert (ran.exit_code, report["complete"]) == (130, False)
    assert [table["games"] for table in report["tables"]] == [3]


def test_unfinished_games_are_shown_as_such():
    assert "stopped after 3 moves" in simulate("--max-moves", 3).stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots genius", "genius"),
        ("--bots wolves=best", "characters, imps"),
        ("--bots easy,best", "two levels"),
        ("--json nowhere/a.json", "Cannot write"),
        ("--json a --csv ./a", "cannot both write"),
        ("--plot a.gif", ".png"),
        ("--plot a.png", "extra `plot`"),
    ],
)
def test_a_bad_flag_is_refused_before_any_game(flags, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    monkeypatch.delattr(lab, "results")
    with pytest.raises(TaletableError, match=cause):
        simulate(*flags.split())
    assert list(tmp_path.iterdir()) == []


def test_an_agent_plays_one_side_on_the_bots_deals_and_its_records_are_saved(tmp_path):
    agent = "--agent", "tests.envs.agents:mumble", "--side", "IMPS", "--records", tmp_path / "all"
    ran = simulate(*agent, "--seed", 3, "--json", "-", "--csv", tmp_path / "a.csv")
    report, alone = json.loads(ran.stdout), json.loads(simulate("--seed=3", "--json=-").stdout)
    assert report["bots"] == {"characters": "normal", "imps": "tests.envs.agents:mumble"}
    assert report["baseline"]["tables"] == alone["tables"]
    assert "Unreadable replies: 100.0%" in ran.stderr
    rows = csv.DictReader(io.StringIO((tmp_path / "a.csv").read_text()))
    assert [row["replies_unreadable_rate"] for row in rows] == ["1.0", "1.0", "", ""]
    assert len(list((tmp_path / "all").iterdir())) == 16
    saved = json.loads((tmp_path / "all" / "6-seats-game-2.json").read_text())
    assert saved["deal"] == lab.play(lab.set_up("rumplestiltskin", 6), 3, 2).record()["deal"]
    assert saved["seats"][saved["deal"]["cards"].index("imp")] == "tests.envs.agents:mumble"
    with pytest.raises(TaletableError, match="another run's records"):
        simulate(*agent)


def test_a_model_that_fails_does_not_cost_the_games_before(tmp_path):
    with pytest.raises(TaletableError, match="The model has gone"):
        simulate("--agent", "tests.envs.agents:tiring", "--seed", 1, "--json", tmp_path / "a.json")
    report = json.loads((tmp_path / "a.json").read_text())
    assert not report["complete"] and report["tables"][0]["games"] >= 1
