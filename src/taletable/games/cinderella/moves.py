from taletable.core.moves import Move, numbered
from taletable.games.cinderella.tiles import BASIC, DIE, SPECIALS

_MOST_TILES = len(BASIC) + len(SPECIALS)

ROLL, USE, PASS = Move("roll"), Move("use"), Move("pass")
FLIP, PEEK, POINT, NAME = (numbered(v, _MOST_TILES) for v in ("flip", "peek", "point", "name"))
DIE_CHANCES = {Move("die", face): chance for face, chance in DIE.items()}
