"""Plays `best` Imps against many kinds of table, and rewrites cunning.csv with what they learn.

It goes on from the weights in the file. To try a new trait or mood, give it a row or a column of
zeros there.
"""

import argparse
import csv
from collections import defaultdict
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean

import numpy as np

from scripts.cunning.lesson import Pupil, surprises
from scripts.cunning.practice import SITTINGS, at_one_table
from taletable.games.rumplestiltskin.bots.best.wicked import cunning

FILE = Path(cunning.__file__).with_suffix(".csv")

Pupils = dict[str, Pupil]


def _named(pupils: Pupils) -> cunning.Weights:
    return {
        matter: {
            trait: dict(zip(moods, row, strict=True))
            for (trait, moods), row in zip(
                traits.items(), pupils[matter].weights.tolist(), strict=True
            )
        }
        for matter, traits in cunning.learned().items()
    }


def _write(pupils: Pupils, path: Path) -> None:
    rows = [
        {"matter": matter, "trait": trait}
        | {mood: f"{round(w, 1) + 0:g}" for mood, w in row.items()}
        for matter, traits in _named(pupils).items()
        for trait, row in traits.items()
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0]], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def _lesson(pupils: Pupils, seeds: list[str], pool: Executor) -> None:
    decisions, wins = [], defaultdict(list)
    for name, won, made in pool.map(partial(at_one_table, _named(pupils)), seeds):
        decisions += made
        wins[name].append(won)
    print(", ".join(f"{name} {mean(wins[name]):.0%}" for name in sorted(wins)), flush=True)
    surprise = surprises(decisions)
    for matter, pupil in pupils.items():
        if own := [n for n, decision in enumerate(decisions) if decision.matter == matter]:
            pupil.learn([decisions[n] for n in own], surprise[own])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, default=40)
    parser.add_argument("--tables", type=int, default=250, help=f"a lesson, {SITTINGS} games each")
    parser.add_argument("--seed", default="cunning")
    parser.add_argument("--out", type=Path, default=FILE)
    args = parser.parse_args()
    if min(args.lessons, args.tables) < 1:
        parser.error("--lessons and --tables must be at least 1")
    pupils = {
        matter: Pupil(np.array([[*row.values()] for row in traits.values()]))
        for matter, traits in cunning.learned().items()
    }
    with ProcessPoolExecutor() as pool:
        for lesson in range(args.lessons):
            print(f"{lesson + 1} of {args.lessons}, the Imps win against: ", end="", flush=True)
            _lesson(pupils, [f"{args.seed} {lesson} {n}" for n in range(args.tables)], pool)
            _write(pupils, args.out)


if __name__ == "__main__":
    main()
