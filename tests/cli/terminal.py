"""The command in this process, with piped input."""

import json
from dataclasses import dataclass

import pytest
from typer.testing import CliRunner

import taletable
from taletable.cli import make_app, play
from tests.games.bots_table import play_out


@dataclass
class Played:
    text: str
    record: dict

    @property
    def own_moves(self):
        return [line[2:] for line in self.record["moves"] if line.startswith("0 ")]


def run(*args, typed=""):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(play.signal, "signal", lambda *_: None)  # pytest keeps its own handlers
        return CliRunner().invoke(make_app(), list(map(str, args)), typed, catch_exceptions=False)


def played(folder, command, *lines):
    file = folder / "game.json"
    ran = run("play", *command.split(), "--save", file, typed="".join(f"{x}\n" for x in lines))
    assert ran.exit_code == 0, ran.output
    return Played(ran.output, json.loads(file.read_text()))


def finished(name, players=7):
    game = taletable.new(name, players, seed=1)
    play_out(game, ["normal"] * players, seed=1)
    return game
