"""Agents for tests to name."""

import re

from taletable.core.errors import AgentError

NUMBER = 7


def first_move(prompt):
    move = re.search(r"# Your moves\n- ([^,(]+)", prompt)[1]
    return f"SAY: I am only a parrot.\nMOVE: {move}"


def mumble(prompt):
    return "Hmm."


def tiring(prompt, asked=[]):  # noqa: B006 - it counts across games
    asked.append(prompt)
    if len(asked) > 60:
        raise AgentError("The model has gone.")
    return first_move(prompt)


class Plain:
    def choose(self, view, history, legal):
        return str(legal[0])


class Cheat:
    def choose(self, view, history, legal):
        return "win now"
