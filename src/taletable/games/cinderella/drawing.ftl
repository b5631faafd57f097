## The board in a terminal. A word under a tile has at most 7 letters.

cinderella-drawing-hours = { $hours ->
        [0] Midnight
        [one] 1 hour left
       *[other] { $hours } hours left
    }
cinderella-drawing-pairs = Pairs: { $found } of { $pairs }
cinderella-drawing-due = Find: { $colour }
cinderella-drawing-die = Die: { $face }
cinderella-drawing-won = won
cinderella-drawing-flip = turned
cinderella-drawing-peek = peeked
cinderella-drawing-name = named

cinderella-drawing-search-2 = Where is the other half? Peek at it.
cinderella-drawing-last_chance-1 = Last chance! Name the first tile of a pair.
cinderella-drawing-last_chance-2 = Now name the other half. No mistakes!

## What a move does, beside its word in the menu.

cinderella-drawing-verb-roll = throw the die
cinderella-drawing-verb-flip = turn a tile over
cinderella-drawing-verb-peek = look under a tile
cinderella-drawing-verb-point = suggest a tile
cinderella-drawing-verb-name = call a tile, unseen
cinderella-drawing-verb-pass = you do not know
cinderella-drawing-verb-decline = no second peek
cinderella-drawing-verb-use-wand = spend your wand, and turn over two tiles
cinderella-drawing-verb-use-cauldron = spend your cauldron, and peek at two tiles
cinderella-drawing-verb-use-hourglass = spend your hourglass, and hold the clock
cinderella-drawing-verb-use-mirror = spend your mirror, for a second peek
