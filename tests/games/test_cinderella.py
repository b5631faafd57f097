"""The rules of Cinderella that no scenario shows. Tiles lie as in `TILES`."""

import math
from collections import Counter
from fractions import Fraction

import pytest

import taletable
from tests.games.tables import TILES, cinderella, play, texts


def search(seat, one, other):
    return f"{seat} roll, * die hourglass, {seat} flip {one}, {seat} peek {other},"


def midnight(**options):
    """Six searches of six hours have missed."""
    lines = "".join(search(turn % 2, 0, 2) for turn in range(6))
    return cinderella(lines, hours=6, last_chance=True, **options)


def faces(game, seat):
    return {tile: face for tile, face in enumerate(game.view(seat).tiles) if face}


def test_the_die_has_one_wand_two_cauldrons_and_three_hourglasses():
    game = cinderella("0 roll")
    sixths = {str(move): chance * 6 for move, chance in game.chances().items()}
    assert sixths == {"die wand": 1, "die cauldron": 2, "die hourglass": 3}
    assert game.waiting_for == []


def test_the_first_seat_starts_and_the_figure_goes_round():
    game = cinderella(players=3, first=2)
    assert game.waiting_for == [2]
    assert play(game, "2 roll, * die wand, 2 flip 0").waiting_for == [0]


def test_everyone_sees_a_flip_until_the_next_roll():
    game = cinderella("0 roll, * die wand, 0 flip 6")
    assert [faces(game, seat) for seat in (0, 1, None)] == [{6: "gown"}] * 3
    play(game, "1 roll")
    assert [faces(game, seat) for seat in (0, 1, None)] == [{}] * 3
    assert [event.face for event in game.history(1) if event.fleeting] == ["gown"]


@pytest.mark.parametrize("open_peeks", [False, True])
def test_all_see_which_tile_is_peeked_at_and_its_face_only_with_open_peeks(open_peeks):
    game = cinderella("0 roll, * die cauldron, 0 peek 8", open_peeks=open_peeks)
    assert faces(game, 0) == {8: "rat"}
    for seat in (1, None):
        assert [look.tile for look in game.view(seat).looks] == [8]
        assert faces(game, seat) == ({8: "rat"} if open_peeks else {})
        assert any(event.kind == "saw" for event in game.history(seat)) == open_peeks


def test_won_pairs_stay_face_up_and_cannot_be_touched():
    game = cinderella(search(0, 9, 8) + "1 roll, * die hourglass, 1 flip 0")
    assert faces(game, None) == {0: "mouse", 8: "rat", 9: "coachman"}
    for seat in (0, 1):
        assert {move.arg for move in game.legal(seat)} - {None} == {*range(12)} - {0, 8, 9}


def test_pointers_are_awaited_until_they_answer_and_may_change_their_answer():
    game = cinderella("0 roll, * die hourglass, 0 flip 0", players=3)
    assert game.waiting_for == [1, 2]
    assert play(game, "2 point 5").waiting_for == [1]
    assert play(game, "1 point 1, 2 pass, 1 point 3").waiting_for == [0]
    assert [(finger.seat, finger.tile) for finger in game.view().fingers] == [(1, 3), (2, None)]


def test_pointing_closes_at_the_first_peek_of_a_mirror():
    game = cinderella("0 roll, * die hourglass, 0 use, 0 flip 0, 0 peek 2", "mirror wand")
    assert (game.legal(1), game.waiting_for) == ([], [0])
    assert play(game, "0 pass").view().hours_left == 11


@pytest.mark.parametrize("special", ["mirror", "cauldron", "hourglass", "wand"])
@pytest.mark.parametrize("die", ["cauldron", "hourglass", "wand"])
def test_a_special_tile_works_once_on_its_own_roll(special, die):
    game = cinderella(hands=special)
    assert "use" not in texts(game.legal(0))
    fits = die == {"mirror": "hourglass"}.get(special, special)
    assert ("use" in texts(play(game, f"0 roll, * die {die}").legal(0))) == fits
    if fits:
        assert play(game, "0 use").view().hands == [None]
        assert "use" not in texts(game.legal(0))


def test_the_sixth_pair_ends_the_game_before_the_mirror_and_the_clock():
    lines = "".join(search(0, tile, tile + 1) for tile in range(0, 10, 2))
    game = cinderella(lines + "0 roll, * die hourglass, 0 use, 0 flip 10, 0 peek 11", "mirror")
    assert game.outcome == taletable.Outcome("players", [0])
    assert game.view().hours_left == 7


def test_in_advanced_the_colour_due_goes_from_purple_to_pink_to_yellow():
    game, due = cinderella(hands="wand", variant="advanced"), []
    for tile in (2, 0, 6, 4, 10, 8):
        due.append(game.view().due)
        play(game, search(0, tile, tile + 1))
    assert due == ["purple", "purple", "pink", "pink", "yellow", "yellow"]
    assert game.outcome.side == "players"


def test_in_the_last_chance_named_tiles_stay_down_until_they_prove_a_pair():
    game = midnight()
    assert faces(game, 1) == {0: "mouse", 2: "horse"}
    play(game, "0 name 4")
    assert (faces(game, 0), faces(game, 1), game.waiting_for) == ({}, {}, [1])
    play(game, "1 point 5, 0 name 5")
    assert (faces(game, None), game.waiting_for) == ({4: "slipper", 5: "slipper"}, [1])


def test_when_the_clock_wins_nobody_does_and_all_tiles_show():
    game = play(midnight(), "0 name 0, 0 name 2")
    assert game.outcome == taletable.Outcome("clock", [])
    assert game.view().tiles == TILES[:12]


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("", "1 roll", "It is seat 0's turn"),
        ("0 roll, * die wand", "0 flip 16", "The tiles are 0 to 15"),
        ("0 roll, * die wand", "0 use", "on a roll of the hourglass, before the peek"),
        ("0 roll, * die hourglass, 0 flip 3", "0 peek 3", "Tile 3 has been touched"),
        ("0 roll, * die hourglass, 0 flip 3", "1 point 3", "Tile 3 has been touched"),
        ("0 roll, * die hourglass, 0 use", "0 use", "holds no special tile"),
        (search(0, 0, 1) + "1 roll, * die wand", "1 flip 0", "Tile 0 is already won"),
    ],
)
def test_a_refusal_names_its_cause(lines, line, cause):
    with pytest.raises(taletable.IllegalMove, match=cause):
        cinderella(lines, "mirror wand").play_line(line)


def test_special_tiles_cannot_be_used_in_the_last_chance():
    with pytest.raises(taletable.IllegalMove, match="cannot be used in the last chance"):
        midnight(hands="mirror hourglass").play(0, "use")


@pytest.mark.parametrize(
    ("players", "variant", "decoys"), [(2, "basic", 4), (3, "magic", 4), (4, "advanced", 8)]
)
def test_a_deal_has_the_chance_that_shuffling_real_tiles_gives_it(players, variant, decoys):
    for seed in range(5):
        game = taletable.new("cinderella", players, seed, variant=variant, decoys=decoys)
        deal = game.record()["deal"]
        drawn = deal["hands"] + deal["tiles"]
        specials = Counter(drawn) - Counter(TILES[:12])
        assert specials.total() == (0 if variant == "basic" else players + decoys)
        # Three of the pairs are twins, and the decoys can be drawn in any order.
        ways = 2**3 * math.prod(math.perm(3, count) for count in specials.values())
        ways *= math.factorial(len(deal["tiles"]) - 12)
        shuffles = math.perm(12, specials.total()) * math.factorial(len(deal["tiles"]))
        odds = [game.rules.next_draw(players, game.options, drawn[:n]) for n in range(len(drawn))]
        assert all(math.isclose(sum(each.values()), 1) for each in odds)
        chance = math.prod(each[face] for each, face in zip(odds, drawn, strict=True))
        assert math.isclose(chance, Fraction(ways, shuffles))
