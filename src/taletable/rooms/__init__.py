"""Rooms: members, seats, pace and bots around a game, all kept as a log of entries."""
