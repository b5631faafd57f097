"""The worked cases: replay a record, then check the view and what may be played next."""

import copy
import json
from pathlib import Path

import msgspec
import pytest

import taletable

SCENARIOS = [
    pytest.param(scenario, id=scenario["about"])
    for path in sorted((Path(__file__).parent / "scenarios").glob("*.json"))
    for scenario in json.loads(path.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario):
    game = taletable.replay(scenario["record"])
    facts = msgspec.to_builtins(game.view(None)) | {"waiting_for": game.waiting_for}
    assert {key: facts[key] for key in scenario["expect"]} == scenario["expect"]
    for line in scenario["allowed"]:
        copy.copy(game).play_line(line)
    for line in scenario["refused"]:
        with pytest.raises(taletable.IllegalMove):
            game.play_line(line)
    assert game.record()["moves"] == scenario["record"]["moves"]
