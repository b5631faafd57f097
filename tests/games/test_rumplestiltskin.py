"""The rules of Rumplestiltskin that no scenario shows. Cards are listed from seat 0."""

import math

import pytest

import taletable
from tests.games.tables import ROLES, play, rumplestiltskin, texts

ALL = "imp imp godmother sheriff witch child villain cursed"
TALK = "* next, * next,"
VOTE = TALK + "* next,"


def notes(game, seat, kind):
    return [note for note in game.view(seat).notes if note.kind == kind]


def chances(game):
    return {str(move): chance for move, chance in game.chances().items()}


def targets(game, seat, verb):
    return [move.arg for move in game.legal(seat) if move.verb == verb]


@pytest.mark.parametrize(("players", "imps"), [(5, 1), (6, 1), (7, 2), (30, 2)])
def test_the_default_deck_has_two_imps_from_seven_players(players, imps):
    deck = taletable.new("rumplestiltskin", players).view().deck
    assert deck == {"imp": imps, "godmother": 1, "sheriff": 1, "character": players - imps - 2}


def test_every_seating_of_the_deck_is_equally_likely():
    for seed in range(5):
        game = taletable.new("rumplestiltskin", 12, seed, imps=3, roles=ROLES)
        cards = game.record()["deal"]["cards"]
        odds = (game.rules.next_draw(12, game.options, cards[:n])[cards[n]] for n in range(12))
        assert math.isclose(math.prod(odds), math.factorial(3) ** 2 / math.factorial(12))


@pytest.mark.parametrize("villain_knows", [False, True])
def test_imps_know_each_other_and_the_villain_knows_them_only_if_told(villain_knows):
    game = rumplestiltskin(ALL, villain_knows=villain_knows)
    known = {seat: note.imps for seat in range(9) for note in game.view(seat).notes}
    assert known == dict.fromkeys((0, 1, 6) if villain_knows else (0, 1), (0, 1))
    assert 6 in targets(game, 0, "kill")


def test_only_the_imps_see_each_others_picks():
    game = rumplestiltskin(ALL, "1 kill 5, 0 kill 4, 1 kill 3, 2 protect 3", villain_knows=True)
    assert [game.view(seat).picks for seat in range(9)] == [[[0, 4], [1, 3]]] * 2 + [[]] * 7


def test_a_secret_move_leaves_the_step_and_the_public_game_as_they_were():
    game = rumplestiltskin(ALL)
    for secret in (
        "0 kill 8, 2 protect 2, 3 investigate 0, 5 peek, 8 dream 0",
        "4 revive 8, 0 pass",
    ):
        before = game.rules.step, game.view(), game.history()
        play(game, secret)
        assert (game.rules.step, game.view(), game.history()) == before
        play(game, "* next")


@pytest.mark.parametrize(
    ("picks", "victim"),
    [
        ("0 kill 5, 1 kill 5, 2 kill 6", 5),
        ("0 kill 5, 1 kill 6, 2 kill 7", 7),
        ("0 kill 5, 1 kill 6, 0 kill 5", 5),
        ("0 kill 5, 1 kill 5, 2 kill 6, 0 kill 6", 6),
    ],
)
def test_the_victim_is_the_most_picked_and_among_equals_the_last(picks, victim):
    game = rumplestiltskin("imp imp imp", f"{picks}, {TALK}")
    assert [death.seat for death in game.view().deaths] == [victim]


@pytest.mark.parametrize("seat", [0, 2, 4, 5, 6, 7, 8])
def test_at_dawn_the_sheriff_hears_yes_for_an_imp_or_the_cursed_even_if_dying(seat):
    game = rumplestiltskin(ALL, f"0 kill 3, 3 investigate 1, 3 investigate {seat}")
    assert game.view(3).notes == []
    (answer,) = play(game, "* next").view(3).notes
    assert (answer.seat, answer.imp) == (seat, seat in (0, 7))


def test_a_dying_witch_sees_what_she_would_if_nobody_were_dying():
    dying = rumplestiltskin(ALL, "0 kill 4, 5 peek, * caught")
    quiet = rumplestiltskin(ALL, "* next")
    assert (dying.view(4), dying.history(4)) == (quiet.view(4), quiet.history(4))
    assert texts(dying.legal(4)) == ["pass"]


def test_the_witch_learns_of_both_dying_and_revives_one():
    game = rumplestiltskin(ALL, "0 kill 8, 5 peek, * caught")
    assert notes(game, 4, "dying")[0].seats == (5, 8)
    play(game, "4 revive 8, 4 revive 5, * next")
    assert [(event.kind, event.seat) for event in game.history()[2:4]] == [
        ("revived", 5),
        ("died", 8),
    ]


def test_a_witch_who_changes_her_mind_keeps_the_potion():
    game = rumplestiltskin(ALL, "0 kill 8, * next, 4 revive 8, 4 pass, * next")
    assert game.view(4).potions == ["revive", "poison"] and 8 not in game.view().alive


def test_a_witch_without_the_potion_learns_nothing():
    game = rumplestiltskin(ALL, f"0 kill 8, * next, 4 revive 8, {VOTE} 0 kill 7, * next")
    assert game.view().phase == "dawn"
    assert [note.day for note in notes(game, 4, "dying")] == [1]


def test_the_morning_tells_who_was_saved():
    game = rumplestiltskin(ALL, f"0 kill 8, 2 protect 8, {TALK}")
    assert [event.seat for event in game.history() if event.kind == "saved"] == [8]


@pytest.mark.parametrize(
    ("odds", "expected"),
    [
        (0, {"next": 1}),
        (0.2, {"caught": 0.2, "glimpse 0": 0.1, "glimpse 1": 0.1, "next": 0.6}),
        (0.5, {"caught": 0.5, "glimpse 0": 0.25, "glimpse 1": 0.25}),
    ],
)
def test_a_peek_is_as_likely_to_be_caught_as_to_glimpse(odds, expected):
    assert chances(rumplestiltskin(ALL, "5 peek", peek_odds=odds)) == expected


def test_the_child_glimpses_only_a_living_imp():
    game = rumplestiltskin(ALL, TALK + "* burn 0, 5 peek")
    assert chances(game) == {"caught": 0.2, "glimpse 1": 0.2, "next": 0.6}
    assert notes(play(game, "* glimpse 1"), 5, "glimpsed")[0].imp == 1


def test_living_imps_learn_of_a_caught_child_and_the_child_does_not():
    caught, unseen = (
        rumplestiltskin(ALL, f"{TALK} * burn 0, 5 peek, * {x}") for x in ("caught", "next")
    )
    assert [seat for seat in range(9) if caught.view(seat) != unseen.view(seat)] == [1, 4]
    assert notes(caught, 1, "caught")[0].seat == 5


@pytest.mark.parametrize(
    ("reveal", "cards"), [("imps", [None, None, "imp"]), ("all", ["sheriff", "cursed", "imp"])]
)
def test_a_death_shows_an_imp_and_other_cards_only_with_reveal_all(reveal, cards):
    game = rumplestiltskin(ALL, f"0 kill 3, {TALK} 4 poison 7, * burn 0", reveal=reveal)
    deaths = game.view().deaths
    assert [death.card for death in deaths] == cards
    assert [(death.cause, death.imp) for death in deaths] == [
        ("night", False),
        ("poison", False),
        ("stake", True),
    ]


def test_a_dead_imp_sees_no_more_picks():
    game = rumplestiltskin(ALL, TALK + "* burn 0")
    before = game.view(0), game.history(0)
    play(game, "1 kill 8")
    assert (game.view(0), game.history(0)) == before


def test_statements_and_poison_are_not_the_seats_choice_and_talk_goes_on():
    game = rumplestiltskin(ALL, TALK + "0 pass, 4 accuse 0, 4 poison 8")
    assert (game.view().phase, game.waiting_for) == ("talk", [1, 2, 3, 4, 5, 6, 7])


def test_the_witch_may_poison_herself():
    assert 4 not in rumplestiltskin(ALL, TALK + "4 poison 4").view().alive


def test_poison_in_a_runoff_starts_a_fresh_vote():
    game = rumplestiltskin(ALL, VOTE + "0 vote 2, 2 vote 0, * next, 3 vote 0")
    step = game.rules.step
    view = play(game, "4 poison 8").view()
    assert (view.phase, view.candidates, view.chosen) == ("vote", [], [])
    assert game.rules.step > step


def test_six_statements_last_through_a_day_and_come_back_on_the_next():
    game = rumplestiltskin(ALL, TALK + "0 accuse 1," * 3 + "* next," + "0 claim witch," * 3)
    assert targets(game, 0, "accuse") == []
    assert play(game, "* next," + TALK).view(0).statements_left == 6


def test_only_a_check_can_be_claimed_of_the_dead():
    game = rumplestiltskin(ALL, "0 kill 8," + TALK)
    assert targets(game, 0, "accuse") == targets(game, 0, "vouch") == [*range(1, 8)]
    assert targets(game, 0, "expose") == targets(game, 0, "clear") == [*range(1, 9)]


@pytest.mark.parametrize(
    ("votes", "burned"), [("", []), ("0 vote 8, 0 unvote", []), ("0 vote 8, 1 vote 8", [8])]
)
def test_at_time_up_no_votes_burn_nobody_and_all_the_votes_burn_their_seat(votes, burned):
    view = rumplestiltskin(ALL, f"{VOTE} {votes}, * next").view()
    assert (view.phase, [death.seat for death in view.deaths]) == ("night", burned)


def test_a_runoff_holds_the_top_two_and_all_who_tie_with_them():
    votes = "0 vote 8, 1 vote 8, 2 vote 8, 3 vote 7, 4 vote 7, 5 vote 6, 7 vote 6, 8 vote 0"
    game = rumplestiltskin(ALL, f"{VOTE} {votes}, * next")
    assert game.view().candidates == [6, 7, 8] and targets(game, 7, "vote") == [6, 8]


def test_a_runoff_with_no_votes_is_settled_by_lot_among_the_candidates():
    game = rumplestiltskin(ALL, VOTE + "0 vote 2, 2 vote 0, * next")
    assert chances(game) == {"lot 0": 0.5, "lot 2": 0.5}
    assert chances(play(game, "5 vote 2")) == {"next": 1}
    assert 2 not in play(game, "* next").view().alive


def test_a_pass_in_the_vote_can_be_taken_back():
    game = rumplestiltskin(ALL, VOTE + "0 pass", must_burn=False)
    assert 0 not in game.waiting_for and 0 in play(game, "0 unvote").waiting_for


def test_burning_by_hands_is_never_drawn():
    game = rumplestiltskin(ALL, TALK)
    assert chances(game) == {"next": 1} and targets(game, "*", "burn") == [*range(9)]


def test_imps_who_outnumber_the_rest_win_though_the_witch_holds_the_apple():
    game = rumplestiltskin("imp imp witch", f"0 kill 5, {TALK} * burn 4", players=6)
    assert game.outcome is None
    assert play(game, "0 kill 3," + TALK).outcome == taletable.Outcome("imps", [0, 1])


def test_all_cards_show_at_the_end_and_not_before():
    game = rumplestiltskin(ALL, TALK + "4 poison 0")
    assert game.view().cards is None
    assert play(game, "* burn 1").view().cards == [*ALL.split(), "character"]


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("", "8 kill 0", "The phase is `night`. Legal now: dream"),
        ("", "0 kill 9", "The seats are 0 to 8"),
        ("", "3 investigate 3", "must name another seat"),
        ("", "* caught", "The moderator cannot"),
        (f"0 kill 8, {TALK}", "8 pass", "The dead have no moves"),
        (f"0 kill 8, {VOTE}", "0 vote 8", "Seat 8 is dead"),
        (TALK, "0 claim wizard", "not in this deck"),
        (TALK + "4 poison 8", "4 poison 7", "once a game"),
        (TALK + "0 vouch 1," * 6, "0 vouch 1", "6 statements a day"),
        (TALK + "4 poison 0, * burn 1", "2 dream 3", "The game is over"),
    ],
)
def test_a_refusal_names_its_cause(lines, line, cause):
    with pytest.raises(taletable.IllegalMove, match=cause):
        rumplestiltskin(ALL, lines).play_line(line)
