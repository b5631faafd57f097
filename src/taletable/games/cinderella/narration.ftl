## What happened. $name is a player; $tile is a tile's number.

cinderella-began = The ball is tonight, and Cinderella has nothing ready. { $name } starts.
cinderella-die-wand = { $name } rolls the wand.
cinderella-die-cauldron = { $name } rolls the cauldron.
cinderella-die-hourglass = { $name } rolls the hourglass: time to search!
cinderella-used-wand = { $name } spends the wand, to turn over two tiles.
cinderella-used-cauldron = { $name } spends the cauldron, to peek at two tiles.
cinderella-used-hourglass = { $name } spends the hourglass: this search costs no time.
cinderella-used-mirror = { $name } spends the mirror, for a second peek.
cinderella-flipped = { $name } turns over tile { $tile }.
cinderella-peeked = { $name } peeks at tile { $tile }.
cinderella-named = { $name } names tile { $tile }.
cinderella-pointed = { $name } points at tile { $tile }.
cinderella-saw = Tile { $tile }: { $face }.
cinderella-declined = { $name } needs no second peek.
cinderella-matched-mouse = { $name } finds the two mice!
cinderella-matched-horse = { $name } finds the two horses!
cinderella-matched-slipper = { $name } finds both glass slippers!
cinderella-matched-gown = { $name } finds the gown and the gloves!
cinderella-matched-rat = { $name } finds the rat, and he becomes the coachman!
cinderella-matched-pumpkin = { $name } finds the pumpkin, and it becomes the carriage!
cinderella-missed = No pair this time.
cinderella-missed--2 = Not this time. Remember what you saw!
cinderella-missed--3 = No luck. Keep looking!
cinderella-hour-passed = { $hours ->
        [0] The clock strikes twelve!
        [one] Only one hour is left!
       *[other] { $hours } hours are left.
    }
cinderella-clock_held = The clock stands still for { $name }.
cinderella-last_chance = One last chance: name every pair that is left, with no mistake. { $name } starts.
cinderella-ended-players = Everything is ready. Cinderella goes to the ball!
cinderella-ended-clock = Midnight has come, and the ball must wait for another night.

## What to do: for the player whose turn it is, and for the others.

cinderella-prompt-you-roll = Your turn! Roll the die.
cinderella-prompt-they-roll = It is { $name }'s turn to roll.
cinderella-prompt-you-die = The die is rolling…
cinderella-prompt-they-die = { $name } is rolling…
cinderella-prompt-you-wand = Turn over a tile for everyone to see.
cinderella-prompt-they-wand = { $name } turns over a tile. Watch closely!
cinderella-prompt-you-wand-again = Turn over one more tile.
cinderella-prompt-they-wand-again = { $name } turns over one more tile.
cinderella-prompt-you-cauldron = Peek at a tile, and remember it.
cinderella-prompt-they-cauldron = { $name } peeks at a tile.
cinderella-prompt-you-cauldron-again = Peek at one more tile.
cinderella-prompt-they-cauldron-again = { $name } peeks at one more tile.
cinderella-prompt-you-search-1 = Find a pair! Turn over the first tile.
cinderella-prompt-they-search-1 = { $name } is looking for a pair.
cinderella-prompt-you-search-2 = Where is the other half? Tap it.
cinderella-prompt-they-search-2 = { $name } is looking for the other half.
cinderella-prompt-you-search-3 = The mirror gives you one more peek.
cinderella-prompt-they-search-3 = { $name } may peek once more.
cinderella-prompt-you-last_chance-1 = Last chance! Tap the first tile of a pair.
cinderella-prompt-they-last_chance-1 = Last chance! { $name } names a pair.
cinderella-prompt-you-last_chance-2 = Now tap the other half. No mistakes!
cinderella-prompt-they-last_chance-2 = { $name } names the other half.
cinderella-prompt-point = Do you know where the other half is? Point for { $name }!
cinderella-prompt-pointed = Thank you! Now { $name } chooses.
cinderella-prompt-over-players = You all win!
cinderella-prompt-over-clock = The clock wins this time.

cinderella-pause-look = Take a good look…
