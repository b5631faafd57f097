"""Bots at a table, asked in the ways that a room asks them."""

from random import Random

import taletable

SEEDS = range(12)


def seen_by(game, seat):
    return game.view(seat), game.history(seat), game.legal(seat)


def choice(game, seat, seed, level="normal"):
    return str(taletable.bot(game.name, level, seed).choose(*seen_by(game, seat)))


def choices(game, seat, level="normal"):
    """All that differently seeded bots choose here."""
    return {choice(game, seat, seed, level) for seed in SEEDS}


def reactions(game, seat, level="normal"):
    bots = (taletable.bot(game.name, level, seed) for seed in SEEDS)
    return {str(bot.react(*seen_by(game, seat))) for bot in bots}


def dealt(name, players, deal, moves, **options):
    record = {"format": 1, "game": name, "players": players, "options": options}
    return taletable.replay(record | {"deal": deal, "moves": lines(moves)}, seed=0)


def lines(moves):
    return [line.strip() for line in moves.split(",") if line.strip()]


def go_on(game, moves):
    for line in lines(moves):
        game.play_line(line)


def play_out(game, levels, seed):
    """To the end, with `choose` alone. Returns the side that wins."""
    bots = [taletable.bot(game.name, level, f"{seed} {n}") for n, level in enumerate(levels)]
    rng = Random(seed)
    for _ in range(5000):
        if game.outcome:
            return game.outcome.side
        if game.waiting_for:
            seat = rng.choice(game.waiting_for)
            game.play(seat, bots[seat].choose(*seen_by(game, seat)))
        else:
            game.moderate()
    raise AssertionError("The game does not end.")


def play_roughly(game, seed, level="normal"):
    """To the end, with new bots at every move, reactions, narrowed moves and strangers' moves."""
    rng = Random(seed)
    while not game.outcome:
        if not game.waiting_for or (game.chances() and rng.random() < 0.01):
            game.moderate()
            continue
        seat = rng.choice(game.waiting_for if rng.random() < 0.7 else range(game.players))
        view, history, legal = seen_by(game, seat)
        if legal and rng.random() < 0.2:
            legal = rng.sample(legal, rng.randint(1, min(4, len(legal))))
        bot = taletable.bot(game.name, "random" if rng.random() < 0.2 else level, seed)
        awaited = seat in game.waiting_for
        move = (bot.choose if awaited else bot.react)(view, history, legal)
        if awaited or move is not None:
            assert move in legal
            game.play(seat, move)
