front-tagline = Two fairy tales to play around one table.
front-code = Got a room code?
front-no-code = Type the code that your host shows.
front-join = Join
front-return = Back to room { $code }
front-host = Or start a game
front-open = Open the room
front-open-unseated = Host without playing
