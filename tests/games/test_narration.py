"""Whatever happens can be put into words, in every language and tone."""

from random import Random

import pytest

import taletable
from taletable.words.catalog import TONES, Voice, languages
from tests.games.tables import random_table


def phrases(name, seed):
    rng = Random(seed)
    players, options = random_table(name, rng, most=10)
    game = taletable.new(name, players, seed=seed, **options)
    narrator = game.box.narrator
    while True:
        for seat in (None, *game.waiting_for[:1], rng.randrange(players)):
            yield narrator.prompt(game.view(seat), seat in game.waiting_for)
            yield narrator.whisper(game.view(seat))
        if game.outcome:
            break
        if game.waiting_for:
            game.play(game.waiting_for[0], rng.choice(game.legal(game.waiting_for[0])))
        else:
            game.moderate()
    yield from (narrator.event(event) for _, event in game.rules.log)


@pytest.mark.parametrize("name", taletable.names())
def test_every_moment_has_its_sentence(name):
    voices = [Voice(language, tone) for language in languages() for tone in TONES]
    for seed in range(12):
        for phrase in filter(None, phrases(name, seed)):
            assert all("{" not in voice(phrase) for voice in voices)
