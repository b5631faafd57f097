"""The 24 tiles and the die."""

#: By colour, in the order in which `advanced` wants them.
GROUPS = {
    "purple": (("mouse", "mouse"), ("horse", "horse")),
    "pink": (("slipper", "slipper"), ("gown", "gloves")),
    "yellow": (("rat", "coachman"), ("pumpkin", "carriage")),
}
PAIRS = tuple(pair for pairs in GROUPS.values() for pair in pairs)
BASIC = tuple(face for pair in PAIRS for face in pair)
PARTNER = {one: other for pair in PAIRS for one, other in (pair, pair[::-1])}
COLOUR = {face: colour for colour, pairs in GROUPS.items() for pair in pairs for face in pair}
#: A pair goes by the name of its first face.
PAIR_NAME = {face: pair[0] for pair in PAIRS for face in pair}

#: Each special tile, and the roll on which it can be used.
SPECIAL_ROLL = {
    "mirror": "hourglass",
    "cauldron": "cauldron",
    "hourglass": "hourglass",
    "wand": "wand",
}
SPECIALS = tuple(SPECIAL_ROLL) * 3
FACES = tuple(dict.fromkeys(BASIC + SPECIALS))

DIE = {"wand": 1 / 6, "cauldron": 2 / 6, "hourglass": 3 / 6}
