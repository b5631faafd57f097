cinderella-odds-assume = Exact for one player with a perfect memory and the best play.

## The lobby's forecast.

cinderella-balance-easy = An easy table
cinderella-balance-kind = A good chance
cinderella-balance-close = A close race with the clock
cinderella-balance-hard = A hard table
cinderella-balance-steep = A very hard table
cinderella-balance-chance = The players win about { $percent }% of games.
