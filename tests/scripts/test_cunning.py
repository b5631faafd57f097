"""The Imps' weights, and the script that learns them."""

import csv
import subprocess
import sys
from collections import Counter, defaultdict
from math import e
from pathlib import Path
from random import Random

import numpy as np
import pytest

from scripts.cunning.lesson import TEMPERATURE, Pupil
from scripts.cunning.practice import Decision
from taletable.games.rumplestiltskin.bots.best.wicked.cunning import Cunning, learned
from tests.games.bots_table import play_out
from tests.games.test_rumplestiltskin_bots import any_table

ROOT = Path(__file__).parents[2]


def test_the_table_has_a_row_for_every_trait_and_no_other(monkeypatch):
    seen, moods_seen, worths = defaultdict(set), set(), Cunning.worths

    def noted(self, matter, moods, choices):
        seen[matter].update(*choices.values())
        moods_seen.update(moods)
        return worths(self, matter, moods, choices)

    monkeypatch.setattr(Cunning, "worths", noted)
    for seed in range(40):
        play_out(any_table(10, seed), ["best"] * 10, seed)
    assert seen == {matter: set(traits) for matter, traits in learned().items()}
    assert moods_seen == set(learned()["vote"]["friend"])


def test_a_choice_worth_one_more_is_made_e_times_as_often_in_its_mood():
    cunning, dice = Cunning({"m": {"bold": {"always": 0, "late": 1}}}, {"m": 1}), Random(0)
    choices = {"bluff": {"bold": True}, "wait": {}}
    for moods, odds in ((["always"], 1), (["always", "late"], e)):
        picks = Counter(cunning.pick("m", moods, choices, dice) for _ in range(4000))
        assert picks["bluff"] / picks["wait"] == pytest.approx(odds, rel=0.1)


def test_a_pupil_finds_the_trait_that_wins_and_the_mood_in_which_it_does():
    rng, pupil = np.random.default_rng(0), Pupil(np.zeros((2, 2)))
    for _ in range(60):
        surplus, late = rng.choice([-0.5, 0.5], (500, 2)), rng.integers(2, size=500)
        won = rng.random(500) < 0.5 + 0.3 * surplus[:, 0] * late
        made = [
            Decision("m", s, np.array([1, m]), (0, 0), [])
            for s, m in zip(surplus, late, strict=True)
        ]
        pupil.learn(made, won - 0.5)
    effects = pupil.weights * TEMPERATURE
    assert effects[0, 1] > 0.15 and abs(effects[1]).max() < 0.03


def test_a_lesson_writes_a_table_of_the_same_shape(tmp_path):
    out = tmp_path / "cunning.csv"
    command = [sys.executable, "-m", "scripts.cunning", "--lessons=1", "--tables=2", f"--out={out}"]
    subprocess.run(command, cwd=ROOT, check=True)
    with out.open(encoding="utf-8") as file:
        rows = {(row.pop("matter"), row.pop("trait")): row for row in csv.DictReader(file)}
    before = {(matter, t): row for matter, traits in learned().items() for t, row in traits.items()}
    after = {key: {mood: float(cell) for mood, cell in row.items()} for key, row in rows.items()}
    assert list(after) == list(before) and after != before
