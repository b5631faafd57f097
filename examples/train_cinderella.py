"""Learn solo Cinderella by policy gradient, with NumPy and the PettingZoo environment.

The policy starts as random play. It is not told which faces belong together, nor what to look at.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import taletable
from taletable.envs.pettingzoo import env

Array = NDArray[Any]
BATCH, LEARNING_RATE, DISCOUNT, DECAY = 32, 0.12, 0.6, 0.05


class Decision(NamedTuple):
    """A choice between tiles, with a row of `faces` and of `context` for each."""

    #: The phase, and whether a tile has been flipped in it.
    kind: tuple[int, int]
    faces: Array
    context: Array
    #: Hours left, tiles won and tiles seen.
    standing: tuple[int, int, int]


def decision_of(fields: dict[str, Array], tiles: list[int]) -> Decision:
    # One more face stands for a tile that has not been seen.
    faces = np.column_stack([fields["faces"], 1 - fields["faces"].sum(axis=1)])
    flipped, won, choices = fields["touched"][0], fields["won"], faces[tiles]
    # A first tile is judged beside the other faces in play, and a second beside the first.
    beside = flipped @ faces if flipped.any() else np.minimum((1 - won) @ faces - choices, 1)
    context = np.ones((len(tiles), faces.shape[1] + 1))
    context[:, 1:] = beside
    kind = int(fields["phase"].argmax()), int(flipped.any())
    hours, seen = int(fields["hours_left"].sum()), int(fields["faces"].sum())
    return Decision(kind, choices, context, (hours, int(won.sum()), seen))


class Policy:
    """For each kind of decision, a weight for each face beside each other face."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.weights: dict[tuple[int, int], Array] = {}
        self.squares: dict[tuple[int, int], Array] = {}
        self.expected: dict[object, float] = defaultdict(float)
        self.taken: list[tuple[Decision, Array]] = []
        self.gradients: dict[tuple[int, int], Any] = defaultdict(float)

    def scores(self, decision: Decision) -> Array:
        if decision.kind not in self.weights:
            shape = decision.faces.shape[1], decision.context.shape[1]
            self.weights[decision.kind] = np.zeros(shape)
            self.squares[decision.kind] = np.zeros(shape)
        scores: Array = (decision.faces @ self.weights[decision.kind] * decision.context).sum(1)
        return scores

    def best(self, decision: Decision) -> int:
        return int(self.scores(decision).argmax())

    def explore(self, decision: Decision) -> int:
        scores = self.scores(decision)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        choice = int(np.argmax(scores + self.rng.gumbel(size=len(scores))))
        # The slope of the choice's log chance, by each tile's score.
        slope = -chances
        slope[choice] += 1
        self.taken.append((decision, slope))
        return choice

    def review(self, reward: float, won: int) -> None:
        """Credit the game's choices with what followed. Wins start out rare, so pairs count too."""
        gain = reward
        for decision, slope in reversed(self.taken):
            gain = DISCOUNT * gain + (won - decision.standing[1]) / 2
            won, situation = decision.standing[1], (decision.kind, decision.standing)
            surprise = gain - self.expected[situation]
            self.expected[situation] += 0.05 * surprise
            step = (decision.faces.T * slope) @ decision.context
            self.gradients[decision.kind] += surprise * step
        self.taken.clear()

    def improve(self, rate: float) -> None:
        """A step of RMSProp. Weights decay, so that no choice is written off too early."""
        for kind, gradient in self.gradients.items():
            self.squares[kind] += 0.05 * (gradient**2 - self.squares[kind])
            step = gradient / (np.sqrt(self.squares[kind]) + 1e-8)
            self.weights[kind] += rate * (step - DECAY * self.weights[kind])
        self.gradients.clear()


def play(table: Any, choose: Callable[[Decision], int], seed: int) -> tuple[float, int]:
    """One game: its reward, and how many tiles were won."""
    table.reset(seed=seed)
    moves, unpack = table.moves, table.fields
    while True:
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            return reward, int(unpack(seen["observation"])["won"].sum())
        actions, choice = np.flatnonzero(seen["action_mask"]), 0
        if len(actions) > 1:
            tiles = [moves[action].target for action in actions]
            choice = choose(decision_of(unpack(seen["observation"]), tiles))
        table.step(actions[choice])


def train(table: Any, policy: Policy, seeds: range) -> None:
    wins = 0
    for number, seed in enumerate(seeds, 1):
        reward, won = play(table, policy.explore, seed)
        policy.review(reward, won)
        wins += reward > 0
        if number % BATCH == 0:
            policy.improve(LEARNING_RATE * (1 - number / len(seeds)))
        if number % 2000 == 0:
            print(f"{number:6} games: won {wins / 2000:.1%} of the last 2000", flush=True)
            wins = 0


def win_rate(table: Any, choose: Callable[[Decision], int], seeds: range) -> str:
    rate = np.mean([play(table, choose, seed)[0] > 0 for seed in seeds])
    return f"{rate:6.1%} ± {1.96 * np.sqrt(rate * (1 - rate) / len(seeds)):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=8, help="on the clock (default: 8)")
    parser.add_argument("--games", type=int, default=24000, help="to learn from (default: 24000)")
    parser.add_argument("--trials", type=int, default=8000, help="to judge by (default: 8000)")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if min(args.games, args.trials) < 1 or args.seed < 0:
        parser.error("--games and --trials must be at least 1, and --seed at least 0")
    try:
        table = env("cinderella", 1, hours=args.hours)
    except taletable.InvalidOptions as error:
        parser.error(str(error))
    rng = np.random.default_rng(args.seed)
    policy, first = Policy(rng), int(rng.integers(2**62))
    train(table, policy, range(first, first + args.games))
    print(f"Trained after {process_time():.0f} s of CPU. Wins on {args.trials} new deals:")
    new = range(first - args.trials, first)
    print("random play   ", win_rate(table, lambda d: int(rng.integers(len(d.faces))), new))
    print("learned policy", win_rate(table, policy.best, new))
    print(f"exact optimum  {taletable.odds('cinderella', 1, hours=args.hours)['players']:6.1%}")


if __name__ == "__main__":
    main()
