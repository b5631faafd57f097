import pytest
from hypothesis import given
from hypothesis import strategies as st

from taletable import Move
from taletable.envs.text.reply import Unreadable, read_reply

VOTES = [Move("vote", seat) for seat in (1, 3, 13)]
DAY = [*VOTES, Move("pass"), Move("unvote"), Move("accuse", 3), Move("claim", "godmother")]
DAY.append(Move("claim", "sheriff"))


def read(reply, legal=DAY):
    move, words = read_reply(reply, legal, {"sherif": "sheriff"})
    return str(move), words


@pytest.mark.parametrize(
    ("reply", "move"),
    [
        ("vote 3", "vote 3"),
        ("  VOTE   13. ", "vote 13"),
        ("**Move:** `vote 1`", "vote 1"),
        ("[vote 3]", "vote 3"),
        ("vote3", "vote 3"),
        ("ｖｏｔｅ ３", "vote 3"),
        ("I vote for Seat #3, who lied.", "vote 3"),
        ("I will not vote 1, I vote 3", "vote 3"),
        ('{"move": "unvote"}', "unvote"),
        ("I could vote 1 or pass.\nMOVE:\nvote 3\nThat beats vote 1.", "vote 3"),
        ("I could vote 1 or vote 13.\nIn the end: vote 3", "vote 3"),
        ("vote 3\nGood luck to all!", "vote 3"),
        ("<think>MOVE: vote 1</think>pass", "pass"),
        ("I claim to be the Fairy Godmother", "claim godmother"),
        ("claim Sherif", "claim sheriff"),
        ("Seat 3", "vote 3"),
        ('{"move": "vote", "target": 3}', "vote 3"),
    ],
)
def test_a_reply_is_read_forgivingly(reply, move):
    assert read(reply) == (move, None)


@pytest.mark.parametrize(
    "reply",
    [
        "SAY: All, vote 1!\nMOVE: vote 3",
        "MOVE: vote 3\n**SAY:** All,   vote 1!",
        'SAY: "All, vote 1!"\nvote 3',
        "SAY: All, vote 1! MOVE: vote 3",
        '{"say": "All, vote 1!", "move": "vote 3"}',
        '{"move": "vote 3", "say": "All, vote 1!"}',
    ],
)
def test_speech_is_kept_apart_from_the_move(reply):
    assert read(reply) == ("vote 3", "All, vote 1!")


def test_quoting_somebody_plays_no_move():
    assert read("MOVE: pass\nSAY: She said MOVE: accuse 3") == ("pass", "She said MOVE: accuse 3")


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        ("", "none of your moves"),
        ("vote 2", "'vote 2' is none"),
        ("vote 31", "none"),
        ("vote -3", "none"),
        ("I thought to vote 3.\nMOVE: vote 4", "'vote 4' is none"),
        ("<think>vote 3, perhaps", "none"),
        ("SAY: vote 3", "none"),
        ("vote 1 or vote 3", "several"),
        ("MOVE: vote for seat 3 or 13", "several"),
        (None, "no text"),
    ],
)
def test_a_move_is_never_guessed(reply, why):
    with pytest.raises(Unreadable, match=why):
        read(reply)


@given(st.lists(st.sampled_from(["SAY:", "MOVE:", '"', "\n", "pass", "\x1b"]) | st.text()))
def test_any_reply_gives_a_legal_move_and_one_plain_line_or_is_unreadable(parts):
    try:
        move, words = read_reply(" ".join(parts) + "x" * 300 + "\npass", DAY, {})
    except Unreadable:
        return
    assert move in DAY
    assert words is None or (words.isprintable() and len(words) <= 280)
