"""Many games between bots, and what they add up to."""

from taletable.lab.playing import MOST_MOVES, Result, play
from taletable.lab.recipes import Level, Recipe
from taletable.lab.running import results, simulate
from taletable.lab.setups import Setup, set_up
from taletable.lab.tally import Rate, Tally

__all__ = [
    "MOST_MOVES",
    "Level",
    "Rate",
    "Recipe",
    "Result",
    "Setup",
    "Tally",
    "play",
    "results",
    "set_up",
    "simulate",
]
