"""Phrases become sentences, and every option and card has its words."""

from collections import Counter

import pytest
from fluent.syntax import ast

from taletable.core.options import Choice
from taletable.games import boxes
from taletable.games.cinderella.tiles import FACES
from taletable.games.rumplestiltskin.roles import ROLES
from taletable.words import Who, say
from taletable.words.catalog import Voice, closest_language, languages, resources


@pytest.mark.parametrize("language", languages())
def test_a_catalog_parses_and_defines_each_message_once(language):
    entries = [entry for resource in resources(language) for entry in resource.body]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    keys = Counter(entry.id.name for entry in entries if isinstance(entry, ast.Message))
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_option_choice_tile_and_card_has_its_words():
    keys = [f"cinderella-tile-{face}" for face in FACES]
    keys += [f"rumplestiltskin-{part}-{card}" for card in ROLES for part in ("card", "power")]
    for box in boxes():
        for name, kind in box.kinds.items():
            ends = ["help", *(kind.choices if isinstance(kind, Choice) else ())]
            stem = f"{box.name}-option-{name}"
            keys += [stem, *(f"{stem}-{end}" for end in ends)]
    assert all(Voice()(say(key)) for key in keys)


def known(*seats):
    return say("rumplestiltskin-known-imps", names=[*map(Who, seats)], count=len(seats))


def test_seats_go_by_name_or_else_by_number():
    assert Voice(names=["Ada", "Bo", "Cy"])(known(0, 2)) == "The Imps are Ada and Cy."
    assert Voice()(known(1)) == "The only Imp is Seat 1."


def test_a_name_is_never_read_as_a_pattern():
    assert Voice(names=["{ $count } {0}"])(known(0)) == "The only Imp is { $count } {0}."


def test_a_right_to_left_name_is_kept_from_reordering_its_sentence():
    assert Voice(names=["שרה"])(known(0)) == "The only Imp is \u2068שרה\u2069."


def test_a_tone_has_its_own_form_or_else_the_plain_one():
    gentle, witch = Voice(tone="gentle"), say("rumplestiltskin-power-witch")
    assert "poison" in Voice()(witch) and "poison" not in gentle(witch)
    assert gentle(known(1)) == Voice()(known(1))


@pytest.mark.parametrize("tag", ["en", " EN_gb ", "tlh", ""])
def test_an_unknown_language_falls_back_to_english(tag):
    assert closest_language(tag) == "en"


@pytest.mark.parametrize("key", ["no-such-message", "seat-number"])
def test_a_missing_message_or_argument_is_an_error_and_not_a_garbled_sentence(key):
    with pytest.raises(LookupError, match=key):
        Voice()(say(key))
