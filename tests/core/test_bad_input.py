"""Bad options, seats, moves and records get an error that names the cause, and change nothing."""

import pickle
import re
from contextlib import suppress

import pytest

import taletable
from taletable import IllegalMove, InvalidOptions, InvalidRecord, Move, NoSuchSeat
from taletable.core.options import Choice, Fraction, Seat, Several, Toggle, Whole
from tests.games.tables import ROLES, TILES, cinderella, everything, rumplestiltskin


class Array:
    """Like NumPy's, it has no answer to whether it equals something."""

    __hash__ = None

    def __eq__(self, other):
        raise ValueError("ambiguous")


#: Values that are right for no option, seat or move.
JUNK = [-1, 10**5000, 1.5, float("nan"), float("inf"), 1j, b"roll", object(), Array()]
JUNK += ["", "\ud800", "\x1b[2J", "x" * 10_000, "9" * 5000, "{ $x }"]
JUNK += [[[]], [None], [10**5000], {"a": 1}, {1: 2}, range(-1, 10**12)]
each_junk = pytest.mark.parametrize("junk", JUNK, ids=map(str, range(len(JUNK))))


def refusal(kind, call, *args, **keywords):
    """The message, once it is seen to be fit to print and to cross between processes."""
    with pytest.raises(kind) as caught:
        call(*args, **keywords)
    message = str(caught.value)
    assert message.isprintable() and len(message) < 600
    assert str(pickle.loads(pickle.dumps(caught.value))) == message
    return message


@pytest.mark.parametrize(
    ("game", "players", "options", "cause"),
    [
        ("cinderella", 0, {}, "at least one player"),
        ("cinderella", 9, {}, "at most 8 players, not 9"),
        ("cinderella", "2", {}, "whole number, not '2'"),
        ("cinderella", True, {}, "whole number, not True"),
        ("cinderella", 2, {"imps": 1}, "no option 'imps'. Its options are variant"),
        ("cinderella", 2, {"variant": "hard"}, "basic, magic, and advanced"),
        ("cinderella", 2, {"hours": 5}, "from 6 to 12, not 5"),
        ("cinderella", 2, {"hours": 13}, "from 6 to 12, not 13"),
        ("cinderella", 2, {"first": 2}, "seat from 0 to 1"),
        ("cinderella", 2, {"decoys": True}, "`decoys` must be a whole number"),
        ("cinderella", 2, {"last_chance": 1}, "true or false"),
        ("cinderella", 8, {"variant": "magic", "decoys": 5}, "at most 7 players; use fewer"),
        ("rumplestiltskin", 4, {}, "at least 5 players: 1 more"),
        ("rumplestiltskin", 31, {}, "at most 30"),
        ("rumplestiltskin", 7, {"imps": 0}, "`imps` must be"),
        ("rumplestiltskin", 7, {"imps": 3}, "3 Imps need at least 8 players"),
        ("rumplestiltskin", 7, {"roles": ROLES}, "8 cards for 7 players"),
        ("rumplestiltskin", 7, {"roles": "witch"}, "must be a list"),
        ("rumplestiltskin", 7, {"roles": ["imp"]}, "cannot be 'imp'"),
        ("rumplestiltskin", 7, {"roles": ["sheriff", "Sherif"]}, "'sheriff' twice"),
        ("rumplestiltskin", 7, {"peek_odds": 0.51}, "from 0 to 0.5"),
        ("rumplestiltskin", 7, {"spared": [7]}, "seat from 0 to 6"),
        ("rumplestiltskin", 7, {"spared": range(5)}, "At most 4 seats"),
    ],
)
def test_bad_options_are_refused_with_their_cause(game, players, options, cause):
    assert cause in refusal(InvalidOptions, taletable.new, game, players, **options)


@each_junk
def test_junk_is_no_game_level_player_count_or_option(junk):
    assert "The games are" in refusal(taletable.UnknownGame, taletable.new, junk, 7)
    assert "The levels are" in refusal(taletable.UnknownBot, taletable.bot, "cinderella", junk)
    for name in taletable.names():
        assert "player" in refusal(InvalidOptions, taletable.new, name, junk)
        for option in taletable.new(name, 7).box.kinds:
            assert option in refusal(InvalidOptions, taletable.new, name, 7, **{option: junk})


@pytest.mark.parametrize("seed", [1.5, True, b"x", [1]])
def test_a_seed_is_a_whole_number_or_a_text(seed):
    assert "`seed`" in refusal(InvalidOptions, taletable.new, "cinderella", 2, seed)
    assert "`seed`" in refusal(InvalidOptions, taletable.replay, cinderella().record(), seed)
    assert "`seed`" in refusal(InvalidOptions, taletable.bot, "cinderella", "random", seed)


@pytest.mark.parametrize("junk", [*JUNK, True, 1.0, 99], ids=map(str, range(len(JUNK) + 3)))
def test_junk_is_no_seat_and_no_move(junk):
    for game, verb in (
        (cinderella("0 roll, * die wand"), "flip"),
        (rumplestiltskin("imp"), "kill"),
    ):
        before = everything(game)
        for ask in (game.view, game.history, game.legal):
            assert "seats are 0 to" in refusal(NoSuchSeat, ask, junk)
        refusal(NoSuchSeat, game.play, junk, f"{verb} 1")
        refusal(NoSuchSeat, game.play_line, junk)
        for by in (0, "*"):
            for move in (junk, Move(junk), Move(junk, 1), Move(verb, junk)):
                refusal(IllegalMove, game.play, by, move)
        assert everything(game) == before


@pytest.mark.parametrize("move", [None, "flip", "flip 1 2", "flip -1", "flip ²", "0 flip 1"])
def test_a_malformed_move_is_refused(move):
    message = refusal(IllegalMove, cinderella("0 roll, * die wand").play, 0, move)
    assert re.search(r"is not a move|Legal now: flip 0\|1", message)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "upgrade"),
        ({"format": 0}, "`format` is 0"),
        ({"format": True}, "format"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": 9}, "at most 8"),
        ({"options": {"seed": 1}}, "no option 'seed'"),
        ({"options": {"variant": "magic"}}, "`deal.hands` must hold 2"),
        ({"deal": {"tiles": TILES[:11]}}, "must hold 12 at this table, not 11"),
        ({"deal": {"tiles": ["mouse"] * 12}}, "`deal.tiles[2]` cannot be 'mouse'"),
        ({"deal": {"tiles": ["wand", *TILES[1:12]]}}, "`deal.tiles[0]` cannot be 'wand'"),
        ({"deal": {"cards": []}}, "no 'cards'"),
        ({"moves": ["0 roll", "1 roll"]}, "at move 2"),
        ({"moves": ["roll"]}, "starts with a seat"),
        ({"moves": ["2 roll"]}, "no seat 2"),
        ({"moves": [["0", "roll"]]}, "moves[0]"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, cause):
    assert cause in refusal(InvalidRecord, taletable.replay, cinderella().record() | change)


def test_a_deal_cannot_hold_a_fourth_special_tile_or_another_deck():
    refusal(InvalidRecord, cinderella, hands="wand wand wand")
    record = rumplestiltskin("imp imp witch").record()
    for options in ({"imps": 1, "roles": ["witch"]}, {"roles": ["child"]}):
        assert "deal.cards" in refusal(
            InvalidRecord, taletable.replay, record | {"options": options}
        )


@pytest.mark.parametrize("field", ["format", "game", "players", "deal", "moves"])
def test_a_record_needs_its_fields(field):
    record = cinderella().record()
    del record[field]
    assert field in refusal(InvalidRecord, taletable.replay, record)


@each_junk
def test_junk_is_no_record_and_no_part_of_one(junk):
    refusal(InvalidRecord, taletable.replay, junk)
    record = cinderella().record()
    changes = [{field: junk} for field in record]
    changes += [{"moves": [junk]}, {"deal": {"tiles": [junk] * 12}}, {"options": {"hours": junk}}]
    with suppress(TypeError):  # not all junk can be a key
        changes += [{"options": {junk: 1}}, {"deal": {junk: []}}]
    for change in changes:
        refusal(InvalidRecord, taletable.replay, record | change)


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (Toggle(), " Yes", True),
        (Toggle(), "OFF", False),
        (Toggle(), "maybe", "maybe"),
        (Whole(0, 9), " 7 ", 7),
        (Whole(0, 9), "seven", "seven"),
        (Fraction(0, 1), "0,25", 0.25),
        (Fraction(0, 1), "half", "half"),
        (Several(Seat()), "0, 3", [0, 3]),
        (Several(Choice(ROLES)), "witch+child", ["witch", "child"]),
        (Several(Choice(ROLES)), "None", []),
    ],
)
def test_typed_options_are_understood_and_nonsense_is_left_to_be_refused(kind, text, value):
    assert kind.from_text(text) == value
