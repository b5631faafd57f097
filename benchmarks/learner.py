"""The learner's loop beside TextArena and OpenSpiel, and the time to import. A miss fails it.

A step is what a seat sees, its legal moves and a random one of them. Deals and chance are in the
time, and not in the count. The peers come from `pip install -r benchmarks/requirements.txt`.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Any

try:
    import pyspiel
    import textarena
except ImportError as error:
    sys.exit(f"The peer {error.name} is missing: pip install -r benchmarks/requirements.txt")

import taletable
import taletable.envs.openspiel
from taletable.envs.pettingzoo import env

#: Plays one game, and says how many steps it took.
Loop = Callable[[Random], int]
ROUND_SECONDS = 0.2


def ours(name: str, players: int, rng: Random) -> int:
    game, steps = taletable.new(name, players, seed=rng.getrandbits(32)), 0
    while not game.outcome:
        if waiting := game.waiting_for:
            seat = waiting[0]
            game.view(seat)
            game.play(seat, rng.choice(game.legal(seat)))
            steps += 1
        else:
            game.moderate()
    return steps


def mafia(table: Any, rng: Random) -> int:
    """TextArena lists no moves, so the seats that can be named are read from its state."""
    table.reset(num_players=7, seed=rng.getrandbits(32))
    steps, done = 0, False
    while not done:
        table.get_observation()
        done, _ = table.step(f"[{rng.choice(table.state.game_state['alive_players'])}]")
        steps += 1
    return steps


def spiel(game: Any, rng: Random) -> int:
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            draws, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(draws, odds)[0])
        else:
            state.observation_string(state.current_player())
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
    return steps


def zoo(table: Any, rng: Random) -> int:
    table.reset(seed=rng.getrandbits(32))
    steps = 0
    while True:
        seen, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            return steps
        table.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))
        steps += 1


SEVEN, TWENTY = "Rumplestiltskin, 7 seats", "Rumplestiltskin, 20 seats"
MAFIA, SPIEL = "TextArena SecretMafia-v0-raw, 7 seats", "OpenSpiel social_deduction, 7 seats"


def loops() -> dict[str, Loop]:
    return {
        SEVEN: partial(ours, "rumplestiltskin", 7),
        MAFIA: partial(mafia, textarena.make("SecretMafia-v0-raw")),
        SPIEL: partial(spiel, pyspiel.load_game("social_deduction(players=7,imposters=2)")),
        TWENTY: partial(ours, "rumplestiltskin", 20),
        "Cinderella, 4 seats": partial(ours, "cinderella", 4),
        f"{SEVEN}, through PettingZoo": partial(zoo, env("rumplestiltskin", 7)),
        f"{SEVEN}, through OpenSpiel": partial(
            spiel, pyspiel.load_game("taletable_rumplestiltskin(players=7)")
        ),
    }


def steps_a_second(loop: Loop, rng: Random) -> float:
    start, steps = process_time(), 0
    while (spent := process_time() - start) < ROUND_SECONDS:
        steps += loop(rng)
    return steps / spent


def import_milliseconds() -> float:
    code = "from time import process_time as now; t = now(); import taletable; print(now() - t)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", code]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21, help="turns for each loop (default: 21)")
    count = parser.parse_args().rounds
    if count < 1:
        parser.error(f"--rounds must be at least 1, not {count}")
    rng, all_loops = Random(0), loops()
    # The loops take turns, so that a busy spell of the machine slows them all alike.
    rounds = [{n: steps_a_second(loop, rng) for n, loop in all_loops.items()} for _ in range(count)]
    print(f"CPU time, the median of {count} rounds.")
    for name in all_loops:
        speed = median(each[name] for each in rounds)
        print(f"{name:48}{speed:9,.0f} steps/s {1e6 / speed:6.1f} µs")

    textarena_ratio, openspiel_ratio, seats_ratio = (
        median(each[SEVEN] / each[other] for each in rounds) for other in (MAFIA, SPIEL, TWENTY)
    )
    loading = median(import_milliseconds() for _ in range(count))
    targets = [
        ("our speed over TextArena's", textarena_ratio, "at least 1", textarena_ratio >= 1),
        ("a step at 20 seats over one at 7", seats_ratio, "at most 3", seats_ratio <= 3),
        ("import taletable, in ms", loading, "under 100", loading < 100),
    ]
    print(f"\n{'our speed over that of OpenSpiel':48}{openspiel_ratio:9.2f}")
    for what, figure, target, met in targets:
        print(f"{what:48}{figure:9.2f} {target:12}{'ok' if met else 'MISSED'}")
    return 0 if all(met for *_, met in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
